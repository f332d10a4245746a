// The square root from a back end's kernel, which gives no remainder. The root is squared only if the
// remainder is wanted, or if the kernel is not sure of its last unit.
#include "algorithm/mul/mul.h"
#include "algorithm/root/sqrt.h"

void lm_sqrtrem_vector(const lm_context *cx, lm_limb *s, lm_limb *r, const lm_limb *a, size_t n) {
  const lm_kernels *kernels = cx->kernels;
  size_t sn = lm_ceil_div(n, 2);
  bool may_be_short = kernels->sqrt(cx->scratch, s, a, n);
  if (r == NULL && !may_be_short) return;
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *square = lm_take(cx, 2 * sn);
  if (r == NULL) r = square;
  lm_sqr(cx, square, s, sn);
  (void)kernels->sub(r, a, square, sn + 1);
  if (may_be_short) {
    // The next square is 2s + 1 further on.
    lm_limb *step = lm_take(cx, sn + 1);
    step[sn] = kernels->shift_left(step, s, sn, 1);
    step[0] |= 1;
    if (lm_compare(r, step, sn + 1) >= 0) {
      (void)kernels->sub(r, r, step, sn + 1);
      (void)lm_increase(s, sn, 1);
    }
  }
  lm_release(cx, mark);
}

void lm_sqrt_vector(const lm_context *cx, lm_limb *s, lm_limb *half, size_t n) {
  const unsigned shift = LM_LIMB_BITS - 1;
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *a = lm_take(cx, 2 * n + 1);
  lm_limb fraction = cx->kernels->shift_right(a, half, 2 * n + 1, shift) >> 1;
  lm_sqrtrem_vector(cx, s, half, a, 2 * n);
  (void)cx->kernels->shift_left(half, half, n + 1, shift);
  half[0] |= fraction;
  lm_release(cx, mark);
}
