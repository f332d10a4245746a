// The test for a perfect square, and its root, in constant time.
#ifndef LM_ALGORITHM_ROOT_EXACT_SQRT_H
#define LM_ALGORITHM_ROOT_EXACT_SQRT_H

#include "algorithm/bounded.h"

// Returns the mask of whether m is a square. If it is, *root is its root, in scratch and with half its bound.
// Needs: m is odd.
lm_limb lm_exact_sqrt_ct(const lm_context *cx, lm_bounded *root, lm_bounded m);

#endif
