// The square root by divide and conquer, after Zimmermann, "Karatsuba square root" (1999). The upper half of
// the number gives the upper half S of the root. Its remainder divided by S gives the lower half, or 1 more.
#include "algorithm/div/div.h"
#include "algorithm/mul/mul.h"
#include "algorithm/root/sqrt.h"

// Given the root and remainder of the top 2 (n - low) limbs, finds those of all 2n.
// Needs: 1 <= low <= n / 2.
static void extend_root(const lm_context *cx, lm_limb *s, lm_limb *half, size_t n, size_t low) {
  size_t high = n - low;
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *work = lm_take(cx, 2 * low + 1);
  lm_limb *rest = half + low + 1;
  lm_divrem(cx, work, rest, rest, n, s + low, high);
  lm_limb sign = 0;  // limb n + 1 of the remainder
  if (work[low] != 0) {
    // The quotient is B^low, and the upper half is known not to grow.
    (void)lm_decrease(work, low, 1);
    sign = cx->kernels->add(rest, rest, s + low, high);
  }
  lm_copy(s, work, low);
  lm_sqr(cx, work, s, low);
  work[2 * low] = cx->kernels->shift_left(work, work, 2 * low, LM_LIMB_BITS - 1);
  sign -= lm_sub_from(cx, half, n + 1, work, 2 * low + 1);
  if (sign != 0) (void)lm_lower_root(cx, s, half, n);
  lm_release(cx, mark);
}

void lm_sqrt_karatsuba(const lm_context *cx, lm_limb *s, lm_limb *half, size_t n) {
  size_t low = n / 2;
  lm_sqrt_normalised(cx, s + low, half + 2 * low, n - low);
  extend_root(cx, s, half, n, low);
}

// When the upper half is the longer, the quotient exceeds the true root by less than 1 / B. One more limb of
// quotient then shows the root, unless that limb is zero.
void lm_sqrt_karatsuba_alone(const lm_context *cx, lm_limb *s, lm_limb *half, size_t n) {
  size_t low = (n - 1) / 2;
  lm_sqrt_normalised(cx, s + low, half + 2 * low, n - low);
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *quotient = lm_take(cx, low + 2);
  lm_divrem(cx, quotient, NULL, half + low, n + 1, s + low, n - low);
  if (quotient[0] != 0) {
    lm_copy(s, quotient + 1, low);
  } else {
    extend_root(cx, s, half, n, low);
  }
  lm_release(cx, mark);
}
