// The methods of reducing a product modulo m. Their time depends on the values.
#ifndef LM_ALGORITHM_REDUCE_METHODS_H
#define LM_ALGORITHM_REDUCE_METHODS_H

#include "algorithm/bounded.h"

typedef enum {
  LM_REDUCE_DIVISION,
  LM_REDUCE_BARRETT,
  LM_REDUCE_MONTGOMERY,  // word by word
  LM_REDUCE_RECURSIVE_MONTGOMERY,
} lm_reduction;

// r = t / B^n mod m, below B^n, by two half products.
// Needs:   t has 2n limbs; inverse = 1 / m mod B^n.
// Overlap: r is apart from the rest.
void lm_reduce_recursive_montgomery(const lm_context *cx, lm_limb *r, const lm_limb *t, const lm_limb *m,
                                    const lm_limb *inverse, size_t n);

#endif
