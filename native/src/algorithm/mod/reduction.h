// Rings on a named method of reduction, over the general products. They serve moduli that are even or too
// long for a back end's own form. Their time depends on the values.
#ifndef LM_ALGORITHM_MOD_REDUCTION_H
#define LM_ALGORITHM_MOD_REDUCTION_H

#include "algorithm/mod/ring.h"

typedef enum {
  LM_REDUCE_DIVISION,
  LM_REDUCE_BARRETT,
  LM_REDUCE_MONTGOMERY,  // word by word
  LM_REDUCE_RECURSIVE_MONTGOMERY,
} lm_reduction;

// A ring of one way, in scratch.
// Needs: the modulus's top limb is not zero; for Montgomery's methods it is odd.
lm_ring lm_ring_by(const lm_context *cx, lm_reduction method, lm_bounded modulus);

// r = t / B^n mod m, below B^n, by two half products.
// Needs:   t has 2n limbs; inverse = 1 / m mod B^n.
// Overlap: r is apart from the rest.
void lm_reduce_recursive_montgomery(const lm_context *cx, lm_limb *r, const lm_limb *t, const lm_limb *m,
                                    const lm_limb *inverse, size_t n);

#endif
