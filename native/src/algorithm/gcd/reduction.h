// What all the gcd algorithms share: a pair of positive numbers that shrinks, and the record of how.
//
// Every step keeps original (a, b) = M (a, b), for a matrix M with no negative entry. A remainder of zero is
// never formed, so the end is a = b = gcd. This is the view of Moller, "On Schonhage's algorithm and
// subquadratic integer gcd computation" (2008). B is 2^64.
#ifndef LM_ALGORITHM_GCD_REDUCTION_H
#define LM_ALGORITHM_GCD_REDUCTION_H

#include "algorithm/context.h"
#include "algorithm/gcd/jacobi.h"
#include "vector/gcd/pair.h"

// Two numbers of `room` limbs each. The larger has exactly n, and every limb above those is zero.
typedef struct {
  lm_limb *of[2];
  size_t n;
  size_t room;
} lm_pair;

typedef struct {
  lm_pair rest;             // (a, b)
  lm_pair rows[2];          // of M; a row with no room is not kept
  size_t halvings;          // M has the determinant 2^halvings
  lm_jacobi_state *jacobi;  // or null
  bool moved;               // false until the first step
} lm_gcd_state;

// Copies of a and b in scratch.
// Needs: room >= an, bn.
lm_pair lm_pair_of(const lm_context *cx, size_t room, const lm_limb *a, size_t an, const lm_limb *b,
                   size_t bn);

// The same, but an a that is longer than b is reduced modulo b, perhaps to zero.
// Needs: b[bn - 1] != 0.
lm_pair lm_pair_of_residue(const lm_context *cx, const lm_limb *a, size_t an, const lm_limb *b, size_t bn);

// Sets the pair's length, given that it is at most n.
LM_INLINE void lm_pair_trim(lm_pair *pair, size_t n) {
  while (n > 0 && (pair->of[0][n - 1] | pair->of[1][n - 1]) == 0) n--;
  pair->n = n;
}

// The length of one of the numbers.
LM_INLINE size_t lm_pair_length(const lm_pair *pair, size_t i) { return lm_trim(pair->of[i], pair->n); }

// The bit length of the larger number.
// Needs: it is not zero.
LM_INLINE size_t lm_pair_bits(const lm_pair *pair) {
  return pair->n * LM_LIMB_BITS - lm_leading_zeros(pair->of[0][pair->n - 1] | pair->of[1][pair->n - 1]);
}

// The sign of the first number minus the second.
LM_INLINE int lm_pair_order(const lm_pair *pair) { return lm_compare(pair->of[0], pair->of[1], pair->n); }

// Whether the numbers' lengths differ by a limb at most.
LM_INLINE bool lm_pair_is_balanced(const lm_pair *pair) {
  return lm_min(lm_pair_length(pair, 0), lm_pair_length(pair, 1)) + 1 >= pair->n;
}

// Whether a pair that has been reduced to its gcd shows 1.
LM_INLINE bool lm_gcd_is_one(const lm_pair *pair) { return pair->n == 1 && pair->of[1][0] == 1; }

// Sets both numbers to a, which has the pair's n limbs.
void lm_pair_set_both(lm_pair *pair, const lm_limb *a);

// Divides or multiplies number i by 2^bits.
// Needs: the result is exact, and fits the room with a limb to spare if it grows.
void lm_pair_halve(const lm_context *cx, lm_pair *pair, size_t i, size_t bits);
void lm_pair_double(const lm_context *cx, lm_pair *pair, size_t i, size_t bits);

// Starts to keep row i of M, in scratch.
// Needs: no step was taken; the row's entries will stay below B^limbs.
void lm_keep_row(const lm_context *cx, lm_gcd_state *state, size_t i, size_t limbs);

// Takes the steps of a matrix m without negative entries: M = M m, and (a, b) = det(m) m^-1 (a, b).
// The new a and b must be positive and fit the n limbs of state->rest, whose length the caller then trims.
void lm_take_steps(const lm_context *cx, lm_gcd_state *state, const lm_limb_matrix *m);

// Records in M and the Jacobi symbol that q times the other number was subtracted from number i.
// Needs: qn >= 1; q[qn - 1] != 0.
void lm_record_quotient(const lm_context *cx, lm_gcd_state *state, size_t i, const lm_limb *q, size_t qn);

// Each of these takes some steps that leave a and b at B^floor or above. It returns false if it took none.

// Subtracts the smaller number from the larger as often as it can. With floor 0 it fails only if a = b.
bool lm_euclid_step(const lm_context *cx, lm_gcd_state *state, size_t floor);

// Takes the steps that the top 1 or 2 words decide. It fails before a large quotient, and close to the floor.
bool lm_lehmer_step(const lm_context *cx, lm_gcd_state *state, size_t floor, unsigned words);

// Takes the steps that the highest `top` < n limbs decide. Its floor is n - ceil(top / 2).
bool lm_half_gcd_step(const lm_context *cx, lm_gcd_state *state, size_t top);

// Takes steps with the floor n / 2 + 1, until a and b are within a limb or two divisions of it.
// Needs: no step was taken. The entries of M then stay below B^(n - floor).
void lm_half_gcd(const lm_context *cx, lm_gcd_state *state);

// Each of these goes all the way, to a = b = gcd.

void lm_binary_gcd(const lm_context *cx, lm_gcd_state *state);

// Needs: neither a row nor the Jacobi symbol is kept.
void lm_generalized_binary_gcd(const lm_context *cx, lm_gcd_state *state);

// By the algorithms that the thresholds choose. While a row is kept, those are only the quadratic ones.
void lm_reduce_to_gcd(const lm_context *cx, lm_gcd_state *state);

#endif
