// What named algorithms need beside limber.h. Each is forced by a table of thresholds, which its family
// makes.
#ifndef LM_INTEGER_NAMED_H
#define LM_INTEGER_NAMED_H

#include "algorithm/reduce/reducer.h"
#include "limber.h"

typedef enum { LM_FAMILY_MUL, LM_FAMILY_DIV, LM_FAMILY_GCD, LM_FAMILY_REDUCTION } lm_family;

typedef enum {
  LM_POW_LEFT_TO_RIGHT,
  LM_POW_RIGHT_TO_LEFT,
  LM_POW_FIXED_WINDOW,
  LM_POW_SLIDING_WINDOW,
} lm_exponentiation;

// table, changed to run one algorithm of a family on a shorter factor, or a divisor, of this many limbs.
// Needs: algorithm is a constant of that family's enum; limbs >= 1.
lm_thresholds lm_thresholds_forcing(lm_thresholds table, lm_family family, unsigned algorithm, size_t limbs);

// a b mod 2^bits, which is never negative.
// Needs: a, b != 0; bits >= 1.
lm_int lm_int_multiply_low(const lm_context *cx, lm_int a, lm_int b, size_t bits);

// base^|exponent| mod m.
// Needs: base >= 0; m > 0, and odd for Montgomery's methods.
lm_int lm_int_mod_pow_by(const lm_context *cx, lm_exponentiation method, lm_reduction reduction, lm_int base,
                         lm_int exponent, lm_int m);

#endif
