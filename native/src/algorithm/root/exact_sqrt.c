// An odd square has its root among the square roots modulo a power of two, which Newton's method finds from
// the low end with no division (Bernstein, "Detecting perfect powers in essentially linear time", 1998). Any
// other number takes the same steps to some other value, and squaring that tells the two apart.
#include "algorithm/root/exact_sqrt.h"

static void low_product(const lm_context *cx, lm_limb *r, const lm_limb *a, const lm_limb *b, size_t n) {
  cx->kernels->mul_band(cx->scratch, r, a, n, b, n, 0, n);
}

// Makes m y^2 = 1 mod 2^bits, if m = 1 mod 8. Where m y^2 = 1 - e, the step to y + y e / 2 leaves an error of
// 3 e^2 / 4 + e^3 / 4, so k good bits become 2k - 2.
// Needs: y is zero on entry; m, y and the two halves of `work` have room for the bits.
static void inverse_root(const lm_context *cx, lm_limb *y, const lm_limb *m, size_t bits, lm_limb *work) {
  if (bits <= LM_LIMB_BITS) {
    y[0] = 1;
    for (size_t good = 3; good < bits; good = 2 * good - 2) y[0] += y[0] * ((1 - m[0] * y[0] * y[0]) >> 1);
    return;
  }
  inverse_root(cx, y, m, (bits + 3) / 2, work);
  size_t n = lm_limbs_for_bits(bits);
  lm_limb *minus_e = work + n;
  low_product(cx, work, y, y, n);
  low_product(cx, minus_e, work, m, n);
  // m y^2 is odd, so the shift also takes 1 away.
  (void)cx->kernels->shift_right(minus_e, minus_e, n, 1);
  low_product(cx, work, minus_e, y, n);
  (void)cx->kernels->sub(y, y, work, n);
}

lm_limb lm_exact_sqrt_ct(const lm_context *cx, lm_bounded *root, lm_bounded m) {
  size_t bits = lm_ceil_div(m.bits, 2);
  size_t n = lm_limbs_for_bits(bits + 2);
  lm_limb *s = lm_take(cx, n);
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *padded = lm_take_copy(cx, 2 * n, m.limbs, lm_size(m));
  lm_limb *work = lm_take(cx, 2 * n);
  lm_limb *y = lm_take(cx, n);
  lm_zero(y, n);
  inverse_root(cx, y, padded, bits + 2, work);

  // m y is the root or its negative modulo 2^(bits + 1), and the top bit of those says which.
  low_product(cx, s, padded, y, n);
  lm_limb negative = lm_mask_from_bit(lm_bit_ct(lm_bounded_of(s, n), bits));
  size_t top = bits / LM_LIMB_BITS;
  for (size_t i = 0; i < n; i++) s[i] = i <= top ? (s[i] ^ negative) | (i == 0) : 0;
  s[top] &= ((lm_limb)1 << bits % LM_LIMB_BITS) - 1;
  cx->kernels->sqr(cx->scratch, work, s, n);
  lm_limb difference = 0;
  for (size_t i = 0; i < 2 * n; i++) difference |= work[i] ^ padded[i];
  lm_release(cx, mark);
  *root = (lm_bounded){s, bits};
  return lm_mask_zero(difference);
}
