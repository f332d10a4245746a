// The product of a strip of one number and the whole of another, in loose digits.
#ifndef LM_VECTOR_ARCH_IFMA_STRIP_H
#define LM_VECTOR_ARCH_IFMA_STRIP_H

#include "vector/arch/ifma/loose_digits.h"

enum {
  LM_STRIP_LEAST_VECTORS = 4,
  LM_STRIP_MOST_VECTORS = 11,
  LM_STRIP_WORK_LIMBS = 2 * LM_STRIP_MOST_VECTORS * LM_LANES,
};

// Adds a b 2^shift to the columns at p, which fill as many vectors as a and b together. Each gains under
// 2^(58 + shift). The vector after them may be rewritten as it is.
// Needs: a's vectors are within the bounds above; both numbers are padded with zeros to whole vectors.
void lm_ifma_add_strip(lm_limb *p, const lm_limb *a, size_t a_digits, const lm_limb *b, size_t b_digits,
                       unsigned shift, lm_limb *work);

#endif
