// Euclid's algorithm on the top words of two numbers.
#ifndef LM_ALGORITHM_GCD_LEHMER_H
#define LM_ALGORITHM_GCD_LEHMER_H

#include "algorithm/gcd/jacobi.h"
#include "vector/gcd/pair.h"

// Reduces tops to m^-1 tops, by about 30 bits for each of 1 or 2 words, and records the steps in jacobi
// unless it is null. Both tops stay at 2^65 + floor or above, if they start there, so m's entries stay below
// 2^63. Returns false if m is the identity.
// Needs: floor < 2^127.
bool lm_lehmer_matrix(lm_limb_matrix *m, lm_wide tops[2], lm_wide floor, unsigned words,
                      lm_jacobi_state *jacobi);

#endif
