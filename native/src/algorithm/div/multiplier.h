// An operand that serves several of a division's products. Large products share its transform, and small
// ones compute only the columns that matter.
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

#endif
