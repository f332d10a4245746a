// The plainest exponentiation, which only callers who name it get.
#ifndef LM_ALGORITHM_POWER_LEFT_TO_RIGHT_H
#define LM_ALGORITHM_POWER_LEFT_TO_RIGHT_H

#include "algorithm/ring/ring.h"

// r = x^exponent.
// Overlap: r may be x.
// Timing:  depends on the exponent.
void lm_pow_left_to_right(const lm_ring *ring, lm_limb *r, const lm_limb *x, lm_bounded exponent);

#endif
