// The product of a strip of one number and the whole of another, in loose digits.
#ifndef LM_VECTOR_ARCH_IFMA_STRIP_H
#define LM_VECTOR_ARCH_IFMA_STRIP_H

#include "vector/arch/ifma/loose_digits.h"

enum {
  LM_STRIP_LEAST_VECTORS = 4,
  LM_STRIP_MOST_VECTORS = 11,
  LM_STRIP_WORK_LIMBS = (LM_STRIP_MOST_VECTORS + 1) * (LM_LANES + 2) * LM_LANES,
};

// Adds a b 2^shift to the a_vectors + b_vectors vectors of columns at p. Each gains under 2^(58 + shift).
// Needs: a_vectors is within the bounds above; b_vectors >= 1.
void lm_ifma_add_strip(lm_limb *p, const lm_limb *a, size_t a_vectors, const lm_limb *b, size_t b_vectors,
                       unsigned shift, lm_limb *work);

#endif
