// Knuth's long division (TAOCP 4.3.1, algorithm D) with its corrections made on every step, under masks.
#include "algorithm/reduce/remainder.h"

#include "word/reciprocal.h"

void lm_divisor_prepare_ct(const lm_context *cx, lm_divisor *divisor, const lm_limb *m, size_t n) {
  divisor->size = n;
  divisor->shift = lm_leading_zeros_ct(m[n - 1]);
  lm_copy(divisor->limbs, m, n);
  (void)cx->kernels->shift_left(divisor->limbs + n, m, n, (unsigned)divisor->shift);
  divisor->reciprocal = lm_reciprocal(divisor->limbs[2 * n - 1]);
}

// Reduces the n + 1 limbs of x, which are below B d, to n, and returns the quotient. The estimate from the
// top limbs is 2 over at most.
static lm_limb remove_top_limb(const lm_kernels *kernels, lm_limb *x, const lm_limb *d, size_t n,
                               lm_limb reciprocal) {
  lm_limb rest = 0;
  lm_limb quotient =
      lm_divide_2by1(&rest, x[n], x[n - 1], d[n - 1], reciprocal) | lm_mask_equal(x[n], d[n - 1]);
  lm_limb top = x[n] - kernels->submul_1(x, d, n, quotient);
  quotient -= top >> (LM_LIMB_BITS - 1);
  top += kernels->addmul_1(x, d, n, top >> (LM_LIMB_BITS - 1));
  (void)kernels->addmul_1(x, d, n, top >> (LM_LIMB_BITS - 1));
  LM_ASSERT(lm_compare(x, d, n) < 0);
  return quotient - (top >> (LM_LIMB_BITS - 1));
}

void lm_divide_ct(const lm_context *cx, lm_limb *q, lm_limb *r, const lm_limb *a, size_t an,
                  const lm_divisor *divisor) {
  size_t n = divisor->size;
  if (an < n) {
    lm_extend(r, n, a, an);
    return;
  }
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *x = lm_take(cx, an + 1);
  x[an] = cx->kernels->shift_left(x, a, an, (unsigned)divisor->shift);
  for (size_t i = an - n + 1; i-- > 0;) {
    lm_limb digit = remove_top_limb(cx->kernels, x + i, divisor->limbs + n, n, divisor->reciprocal);
    if (q != NULL) q[i] = digit;
  }
  (void)cx->kernels->shift_right(r, x, n, (unsigned)divisor->shift);
  lm_release(cx, mark);
}
