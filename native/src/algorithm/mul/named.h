// Threshold tables that make lm_mul, lm_sqr and lm_mul_low run one algorithm.
#ifndef LM_ALGORITHM_MUL_NAMED_H
#define LM_ALGORITHM_MUL_NAMED_H

#include "vector/thresholds.h"

// From the plainest to the most advanced.
typedef enum { LM_MUL_SCHOOLBOOK, LM_MUL_COMBA, LM_MUL_KARATSUBA, LM_MUL_TOOM3, LM_MUL_NTT } lm_mul_algorithm;

// table, changed so that a product whose shorter operand has this many limbs, or a low half of that length,
// starts with the algorithm. Its smaller products take nothing more advanced, and otherwise follow the table.
//
// Karatsuba needs 2 limbs, and Toom-3 needs 5. Both take an operand that is too long for the other in pieces.
// Needs: shorter >= 1.
lm_thresholds lm_thresholds_for_mul(lm_thresholds table, lm_mul_algorithm algorithm, size_t shorter);

#endif
