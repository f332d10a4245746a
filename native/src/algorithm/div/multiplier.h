// The two partial products that division needs, by an operand that serves several of them. Large products
// wrap around and share that operand's transform; small ones compute only the columns that matter.
#ifndef LM_ALGORITHM_DIV_MULTIPLIER_H
#define LM_ALGORITHM_DIV_MULTIPLIER_H

#include "algorithm/mul/factor.h"

typedef struct {
  lm_mul_plan plan;
  lm_factor factor;
} lm_multiplier;

// m, for results of up to `reach` limbs and other operands of about `other` limbs. The multiplier points to
// m, and lives in scratch.
lm_multiplier lm_multiplier_of(const lm_context *cx, const lm_limb *m, size_t mn, size_t reach, size_t other);

// floor(a m / B^from), or 1 less but never below zero, in an + mn - from limbs of scratch.
// Needs: an >= 1; from < an + mn <= reach.
lm_limb *lm_high_product(const lm_context *cx, const lm_limb *a, size_t an, const lm_multiplier *m,
                         size_t from);

// The low rn limbs of u become u - a m.
// Needs:   an >= 1; 0 <= u - a m < B^rn - 1; rn is at most un, an + mn and reach.
// Overlap: u is apart from a and m.
void lm_subtract_product(const lm_context *cx, lm_limb *u, size_t un, size_t rn, const lm_limb *a, size_t an,
                         const lm_multiplier *m);

#endif
