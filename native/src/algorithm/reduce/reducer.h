// Remainders by a named method, with constants that are prepared once and hold no pointer. Their time depends
// on the values.
#ifndef LM_ALGORITHM_REDUCE_REDUCER_H
#define LM_ALGORITHM_REDUCE_REDUCER_H

#include "algorithm/reduce/methods.h"

// Changes table so that the functions below, and lm_ring_by, run this method at every length.
void lm_reduction_force(lm_thresholds *table, lm_reduction method);

// The room for the constants of a modulus of n limbs.
static inline size_t lm_reducer_limbs(size_t n) { return 2 * n + 3; }

// Needs: m[n - 1] != 0; for Montgomery's methods m is odd.
void lm_reducer_prepare(const lm_context *cx, lm_limb *constants, lm_reduction method, const lm_limb *m,
                        size_t n);

// r = a mod m, in n limbs.
// Overlap: r is apart from the rest.
void lm_reducer_apply(const lm_context *cx, lm_limb *r, lm_bounded a, const lm_limb *constants,
                      lm_reduction method, const lm_limb *m, size_t n);

#endif
