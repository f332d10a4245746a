// Products, by whichever algorithm the thresholds choose. Their time may depend on the values.
#ifndef LM_ALGORITHM_MUL_MUL_H
#define LM_ALGORITHM_MUL_MUL_H

#include "algorithm/context.h"

// r = a b.
// Needs:   an, bn >= 1, in either order; r has an + bn limbs.
// Overlap: r is apart from a and b; a may be b.
void lm_mul(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b, size_t bn);

// r = a^2.
// Needs:   n >= 1; r has 2n limbs.
// Overlap: r is apart from a.
void lm_sqr(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t n);

// r = a b mod B^n.
// Needs:   n >= 1; r, a and b have n limbs.
// Overlap: r is apart from a and b; a may be b.
void lm_mul_low(const lm_context *cx, lm_limb *r, const lm_limb *a, const lm_limb *b, size_t n);

#endif
