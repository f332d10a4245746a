// The dispatcher of the gcd family, with the gcd and the Jacobi symbol.
#include "algorithm/gcd/gcd.h"

#include "algorithm/gcd/reduction.h"

static lm_gcd_algorithm choose(const lm_thresholds *table, const lm_gcd_state *state) {
  // A row grows as the numbers shrink, and a pass over it costs as much as one over them.
  size_t row = lm_max(state->rows[0].n, state->rows[1].n);
  size_t n = state->rest.n + row;
  if (row == 0 && n >= table->gcd_half) return LM_GCD_HALF;
  if (n >= (row == 0 ? table->gcd_double_lehmer : table->gcd_extended_double_lehmer)) {
    return LM_GCD_DOUBLE_DIGIT_LEHMER;
  }
  if (row == 0 && state->jacobi == NULL && n >= table->gcd_generalized_binary)
    return LM_GCD_GENERALIZED_BINARY;
  if (n >= table->gcd_lehmer) return LM_GCD_LEHMER;
  return n >= table->gcd_binary ? LM_GCD_BINARY : LM_GCD_EUCLID;
}

void lm_reduce_to_gcd(const lm_context *cx, lm_gcd_state *state) {
  const lm_pair *rest = &state->rest;
  bool moved = false;
  do {
    // Between numbers of unlike length, a division is the best first step of every algorithm.
    lm_gcd_algorithm algorithm = lm_pair_is_balanced(rest) ? choose(cx->thresholds, state) : LM_GCD_EUCLID;
    switch (algorithm) {
      case LM_GCD_EUCLID:
        moved = false;
        break;
      case LM_GCD_BINARY:
        lm_binary_gcd(cx, state);
        return;
      case LM_GCD_GENERALIZED_BINARY:
        lm_generalized_binary_gcd(cx, state);
        return;
      case LM_GCD_LEHMER:
        moved = lm_lehmer_step(cx, state, 0, 1);
        break;
      case LM_GCD_DOUBLE_DIGIT_LEHMER:
        moved = lm_lehmer_step(cx, state, 0, 2);
        break;
      case LM_GCD_HALF:
        moved = lm_half_gcd_step(cx, state, lm_max(rest->n / 3, 3));
        break;
    }
  } while (moved || lm_euclid_step(cx, state, 0));
}

void lm_gcd_force(lm_thresholds *table, lm_gcd_algorithm algorithm) {
  bool half = algorithm == LM_GCD_HALF;
  table->gcd_binary = algorithm == LM_GCD_EUCLID ? LM_NEVER : 1;
  table->gcd_lehmer = algorithm == LM_GCD_LEHMER ? 1 : LM_NEVER;
  table->gcd_generalized_binary = algorithm == LM_GCD_GENERALIZED_BINARY ? 1 : LM_NEVER;
  table->gcd_double_lehmer = half || algorithm == LM_GCD_DOUBLE_DIGIT_LEHMER ? 1 : LM_NEVER;
  table->gcd_extended_double_lehmer = table->gcd_double_lehmer;
  table->gcd_half = half ? 4 : LM_NEVER;
  table->gcd_extended_half = table->gcd_half;
}

size_t lm_gcd(const lm_context *cx, lm_limb *g, const lm_limb *a, size_t an, const lm_limb *b, size_t bn) {
  an = lm_trim(a, an);
  bn = lm_trim(b, bn);
  if (an < bn) return lm_gcd(cx, g, b, bn, a, an);
  if (bn == 0) {
    lm_copy(g, a, an);
    return an;
  }
  lm_scratch_mark mark = lm_save(cx);
  lm_gcd_state state = {.rest = lm_pair_of_residue(cx, a, an, b, bn)};
  if (lm_pair_length(&state.rest, 0) > 0) lm_reduce_to_gcd(cx, &state);
  lm_copy(g, state.rest.of[1], state.rest.n);
  lm_release(cx, mark);
  return state.rest.n;
}

int lm_jacobi(const lm_context *cx, const lm_limb *a, size_t an, const lm_limb *m, size_t mn) {
  lm_scratch_mark mark = lm_save(cx);
  lm_pair rest = lm_pair_of_residue(cx, a, lm_trim(a, an), m, lm_trim(m, mn));
  lm_jacobi_state jacobi = {.low = {rest.of[0][0], m[0]}, .denominator = 1};
  lm_gcd_state state = {.rest = rest, .jacobi = &jacobi};
  if (lm_pair_length(&rest, 0) > 0) lm_reduce_to_gcd(cx, &state);
  bool coprime = lm_gcd_is_one(&state.rest);
  lm_release(cx, mark);
  return coprime ? 1 - (int)(jacobi.flips & 2) : 0;
}
