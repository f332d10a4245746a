// The algorithms behind lm_sqrtrem.
//
// When a root S grows by a digit q, the remainder loses 2 S q + q^2. These functions keep half the remainder,
// which loses S q + q^2 / 2, so that the divisor is S itself, with its top bit set and no bit more. A lowest
// limb holds the fraction.
#ifndef LM_ALGORITHM_ROOT_SQRT_H
#define LM_ALGORITHM_ROOT_SQRT_H

#include "algorithm/context.h"

// s = floor(sqrt(a)), given half = a B / 2. The low n + 1 limbs of half become (a - s^2) B / 2, and the
// others become undefined.
// Needs: s has n >= 1 limbs, and half has 2n + 1; B^2n / 4 <= a < B^2n, and a may have a fraction.
typedef void lm_square_root(const lm_context *cx, lm_limb *s, lm_limb *half, size_t n);

// By whichever of the next three the thresholds choose.
lm_square_root lm_sqrt_normalised;

lm_square_root lm_sqrt_schoolbook;

// Needs: the back end has an lm_sqrt_kernel that takes 2n limbs.
lm_square_root lm_sqrt_vector;

// Needs: n >= 2.
lm_square_root lm_sqrt_karatsuba;

// The same without the remainder, and sooner: all of half becomes undefined.
// Needs: n >= 3.
lm_square_root lm_sqrt_karatsuba_alone;

// As lm_sqrtrem, which then need not scale the number.
// Needs: the back end has an lm_sqrt_kernel that takes n limbs.
void lm_sqrtrem_vector(const lm_context *cx, lm_limb *s, lm_limb *r, const lm_limb *a, size_t n);

// Takes 1 from the n limbs of a root that was too large, and gives s + 1/2 back to the n + 1 limbs of its
// half remainder. Returns the carry.
static inline lm_limb lm_lower_root(const lm_context *cx, lm_limb *s, lm_limb *half, size_t n) {
  (void)lm_decrease(s, n, 1);
  lm_limb carry = cx->kernels->add(half + 1, half + 1, s, n);
  return carry + lm_increase(half, n + 1, (lm_limb)1 << (LM_LIMB_BITS - 1));
}

#endif
