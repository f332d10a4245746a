// The square root one limb at a time, as it is done by hand: a long division whose divisor is the root so
// far.
#include "algorithm/div/estimate.h"
#include "algorithm/root/sqrt.h"

// floor(sqrt(a)), for a >= B^2 / 4. The floating-point steps only guess; the loops at the end decide.
static lm_limb sqrt_of_two_limbs(lm_wide a) {
  // The line is within 9% of 1 / sqrt(x) on [1/4, 1], and four of Newton's steps make that 47 bits.
  double x = (double)(int64_t)(lm_high(a) >> 1) * 0x1p-63;
  double inverse = 2.13 - 1.215 * x;
  for (int step = 0; step < 4; step++) inverse = 1.5 * inverse - 0.5 * x * inverse * (inverse * inverse);
  // Rounded well down, so that the rest is positive and below 2^86. Heron's step then adds rest / (2 root).
  lm_limb root = (lm_limb)(int64_t)(x * inverse * 0x1p62 - 0x1p14) << 2;
  int64_t rest = (int64_t)((a - lm_mul_wide(root, root)) >> 32);
  lm_limb step = (lm_limb)(int64_t)((double)rest * inverse * 0x1p-33);
  root += lm_min(step, ~root);
  while (lm_mul_wide(root, root) > a) root--;
  while (a - lm_mul_wide(root, root) > 2 * (lm_wide)root) root++;
  return root;
}

void lm_sqrt_schoolbook(const lm_context *cx, lm_limb *s, lm_limb *half, size_t n) {
  const unsigned top_bit = LM_LIMB_BITS - 1;
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *root = lm_take(cx, n + 1) + 1;  // with room for a fraction

  lm_limb *first = half + 2 * (n - 1);
  lm_wide a = lm_join(first[2], first[1]) << 1 | first[0] >> top_bit;
  lm_limb top = sqrt_of_two_limbs(a);
  lm_wide rest = a - lm_mul_wide(top, top);
  first[1] = lm_low(rest >> 1);
  first[0] ^= top << top_bit;
  root[n - 1] = top;

  lm_limb reciprocal = lm_public_reciprocal(top);
  lm_pair_divisor leading = {{top, 0}, reciprocal};
  for (size_t i = n - 1; i-- > 0;) {
    // The row is digit (S + digit / 2), and the digit is at most 2 too large.
    lm_limb *window = half + 2 * i;
    size_t length = n - i + 1;
    lm_two_limbs high = {window[length], window[length - 1]};
    lm_limb digit =
        lm_two_less(high, leading.value) ? lm_divide_3by2(&high, window[length - 2], leading) : LM_LIMB_MAX;
    lm_limb *row = root + i - 1;
    row[1] = digit >> 1;
    row[0] = digit << top_bit;
    lm_limb sign = window[length] - cx->kernels->submul_1(window, row, length, digit);
    root[i] = digit;
    while (sign != 0) sign += lm_lower_root(cx, root + i, window, n - i);
    if (i == n - 2) leading = lm_pair_divisor_of(top, root[i], reciprocal);
  }
  lm_copy(s, root, n);
  lm_release(cx, mark);
}
