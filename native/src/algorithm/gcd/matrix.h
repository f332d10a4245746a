// Products with a 2 x 2 matrix of long numbers.
#ifndef LM_ALGORITHM_GCD_MATRIX_H
#define LM_ALGORITHM_GCD_MATRIX_H

#include "algorithm/gcd/reduction.h"

// Takes the steps of a matrix m of determinant 1: M = M m, and (a, b) = m^-1 (a, b), where the limbs of a and
// b from `low` up have been through m^-1 already.
// Needs: low >= 1; the entries of m are shorter than those top parts.
void lm_take_long_steps(const lm_context *cx, lm_gcd_state *state, const lm_pair m[2], size_t low);

// r = m column, for the rows of m that are kept. The other numbers of r stay as they are.
// Needs: the results fit r's room, and r is zero.
void lm_matrix_times_column(const lm_context *cx, lm_pair *r, const lm_pair m[2], const lm_pair *column);

#endif
