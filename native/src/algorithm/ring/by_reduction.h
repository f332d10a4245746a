// Rings on a named method of reduction, over the general products. They serve moduli that are even or too
// long for a back end's own form. Their time depends on the values.
#ifndef LM_ALGORITHM_RING_BY_REDUCTION_H
#define LM_ALGORITHM_RING_BY_REDUCTION_H

#include "algorithm/reduce/methods.h"
#include "algorithm/ring/ring.h"

// A ring of one way, in scratch.
// Needs: the modulus's top limb is not zero; for Montgomery's methods it is odd.
lm_ring lm_ring_by(const lm_context *cx, lm_reduction method, lm_bounded modulus);

#endif
