// Powers in a ring. In each, r may be x.
#ifndef LM_ALGORITHM_POWER_POWER_H
#define LM_ALGORITHM_POWER_POWER_H

#include "algorithm/ring/ring.h"

// r = x^exponent by fixed windows, with an exponent for each way.
// Timing: depends on the exponents' bounds alone.
void lm_pow_fixed_window_ct(const lm_ring *ring, lm_limb *r, const lm_limb *x, const lm_bounded *exponents);

// r = x^exponent by sliding windows, with one exponent for all ways.
// Timing: depends on the exponent, but not on x.
void lm_pow_sliding_window(const lm_ring *ring, lm_limb *r, const lm_limb *x, lm_bounded exponent);

// r = x^exponent from the lowest bit up, with a product for every bit. Only callers who name it get it.
// Needs:  the ring has one way.
// Timing: depends on the exponent's bound alone.
void lm_pow_right_to_left_ct(const lm_ring *ring, lm_limb *r, const lm_limb *x, lm_bounded exponent);

#endif
