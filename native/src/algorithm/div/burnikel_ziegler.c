// Long division whose digits are half as long as the divisor, after Burnikel and Ziegler, "Fast recursive
// division" (1998). Each digit is estimated by a division of half the size, and checked by one product.
#include "algorithm/div/algorithms.h"
#include "algorithm/mul/mul.h"

// An lm_division for qn < dn. The top qn limbs of d give a quotient that is at most 2 too large.
static void divide_block(const lm_context *cx, lm_limb *q, size_t qn, lm_limb *u, const lm_limb *d,
                         size_t dn) {
  const lm_kernels *kernels = cx->kernels;
  size_t low = dn - qn;
  lm_limb sign = 0;  // the remainder's limb dn: zero, or negative
  if (lm_compare(u + dn, d + low, qn) < 0) {
    lm_divide_normalised(cx, q, qn, u + low, d + low, qn);
  } else {
    // The top limbs of u equal those of d, so the estimate is capped at B^qn - 1. Subtracting that multiple
    // of d's top limbs cancels u's, and adds them once to the limbs below.
    memset(q, 0xff, qn * sizeof *q);
    sign = kernels->add(u + low, u + low, d + low, qn);
  }
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *product = lm_take(cx, dn);
  lm_mul(cx, product, d, low, q, qn);
  sign -= kernels->sub(u, u, product, dn);
  for (int corrections = 0; sign != 0; corrections++) {
    LM_ASSERT(corrections < 2);
    sign += kernels->add(u, u, d, dn);
    (void)lm_decrease(q, qn, 1);
  }
  lm_release(cx, mark);
}

void lm_divide_burnikel_ziegler(const lm_context *cx, lm_limb *q, size_t qn, lm_limb *u, const lm_limb *d,
                                size_t dn) {
  for (size_t blocks = lm_ceil_div(qn, lm_ceil_div(dn, 2)); blocks > 0; blocks--) {
    size_t length = qn / blocks;
    qn -= length;
    divide_block(cx, q + qn, length, u + qn, d, dn);
  }
}
