// Exact sums of products of doubles, by fused multiply-adds (Dekker, "A floating-point technique for
// extending the available precision", 1971). Include it after a back end's part of vector/doubles.h.
#ifndef LM_VECTOR_EXACT_SUM_H
#define LM_VECTOR_EXACT_SUM_H

#include "vector/doubles.h"

// `high` starts at a bias that fixes its exponent, and so the unit to which it rounds. `low` gathers what
// those roundings drop, which is at most half a unit each.
typedef struct {
  lm_doubles high;
  lm_doubles low;
} lm_exact_sum;

// Adds a b. It is exact if high keeps its exponent, and low stays under 2^53 times the products' lowest bit.
LM_INLINE void lm_add_exact_product(lm_exact_sum *sum, lm_doubles a, lm_doubles b) {
  lm_doubles raised = lm_plus_product(sum->high, a, b);
  sum->low += lm_plus_product(sum->high - raised, a, b);
  sum->high = raised;
}

// For assertions: whether high is still in the binade that has this bias, 1.5 times a power of two, at its
// middle.
LM_INLINE bool lm_keeps_exponent(lm_exact_sum sum, double bias) {
  return lm_doubles_within(sum.high - bias, __builtin_fabs(bias) / 3);
}

#endif
