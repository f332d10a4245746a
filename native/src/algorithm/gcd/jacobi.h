// The Jacobi symbol of a pair (x0, x1), followed through the steps of a gcd from the low bits alone. The rule
// for even remainders is Schonhage's, as in Moller, "Efficient computation of the Jacobi symbol" (2019).
#ifndef LM_ALGORITHM_GCD_JACOBI_H
#define LM_ALGORITHM_GCD_JACOBI_H

#include "word/word.h"

// The symbol sought is that of the other number over x[denominator], negated if bit 1 of flips is set.
typedef struct {
  lm_limb low[2];       // x0 and x1 mod 4, with garbage above
  lm_limb denominator;  // the index of an odd number
  lm_limb flips;
} lm_jacobi_state;

// Records that q times the other number was subtracted from x[i], which stayed positive.
//
// That leaves the symbol alone if x[i] is the numerator. If it is not and the other number is odd,
// reciprocity makes it so, with a flip if both are 3 mod 4. If the other number is 0 mod 4, nothing flips; if
// it is 2 mod 4, each single subtraction from a number that is 3 mod 4 flips, and those come by turns.
LM_INLINE void lm_jacobi_subtract(lm_jacobi_state *state, size_t i, lm_limb q) {
  lm_limb from = state->low[i];
  lm_limb other = state->low[1 - i];
  lm_limb other_odd = 0 - (other & 1);
  lm_limb from_denominator = (state->denominator ^ i) - 1;
  state->flips ^= from_denominator & other & lm_choose(other_odd, from, q + (from >> 1 & 1));
  state->denominator = i ^ (other & 1);
  state->low[i] = from - q * other;
}

#endif
