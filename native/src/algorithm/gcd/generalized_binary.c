// The generalized binary gcd (Jebelean, "A generalization of the binary GCD algorithm", 1993; Weber, "The
// accelerated integer GCD algorithm", 1995), which shortens odd a and b from the low end.
//
// Euclid's algorithm on 2^k and a / b mod 2^k, stopped half way, gives small s and t with s a + t b = 0 mod
// 2^k. Then (s a + t b) / 2^k is about k / 2 bits shorter than a. Its last two rows together have the
// determinant 2^k, so using both lets no false factor into the gcd (Sedjelmaci, "Jebelean-Weber's algorithm
// without spurious factors", 2007).
#include "algorithm/gcd/lehmer.h"
#include "algorithm/gcd/reduction.h"

// 2^k and the ratio are scaled up to 2^127, so that Lehmer's matrix stops where the remainders fit a limb.
enum { K = 116, SCALE = 127 - K };

// a / b mod 2^128, for an odd b.
static lm_wide low_ratio(const lm_limb *a, const lm_limb *b) {
  return lm_join(a[1], a[0]) * lm_inverse_mod_wide(lm_join(b[1], b[0]));
}

// Makes both numbers multiples of 2^k. Returns false if a large quotient leaves a factor too long for a limb.
// Needs: both are odd; the room has a spare limb.
static bool cancel_low_bits(const lm_context *cx, lm_pair *pair) {
  lm_wide remainders[2] = {(lm_wide)1 << 127, low_ratio(pair->of[0], pair->of[1]) << (SCALE + 1) >> 1};
  lm_limb_matrix m;
  (void)lm_lehmer_matrix(&m, remainders, 0, 2, NULL);
  if ((remainders[0] | remainders[1]) >> (SCALE + 62) != 0) return false;
  int64_t first = (int64_t)(remainders[0] >> SCALE);
  int64_t second = (int64_t)(remainders[1] >> SCALE);
  lm_limb_matrix rows = {{{m.at[0][1], first}, {m.at[0][0], -second}}};
  size_t n = pair->n + 1;
  cx->kernels->apply(pair->of[0], pair->of[1], n, &rows);
  if (pair->of[1][n - 1] >> (LM_LIMB_BITS - 1) != 0) lm_negate(pair->of[1], pair->of[1], n);
  lm_pair_trim(pair, n);
  return true;
}

void lm_generalized_binary_gcd(const lm_context *cx, lm_gcd_state *state) {
  lm_scratch_mark mark = lm_save(cx);
  lm_pair *result = &state->rest;
  size_t n = result->n;
  size_t common_zeros = lm_min(lm_lowest_bit(result->of[0]), lm_lowest_bit(result->of[1]));
  lm_gcd_state odd = {.rest = lm_pair_of(cx, n + 1, result->of[0], n, result->of[1], n)};
  lm_pair *pair = &odd.rest;
  // Only the second number can become zero. Numbers of unequal length take a division, which sheds more.
  while (lm_pair_length(pair, 1) > 0) {
    lm_pair_halve(cx, pair, 0, lm_lowest_bit(pair->of[0]));
    lm_pair_halve(cx, pair, 1, lm_lowest_bit(pair->of[1]));
    if (!(lm_pair_is_balanced(pair) && cancel_low_bits(cx, pair)) && !lm_euclid_step(cx, &odd, 0)) break;
  }
  lm_pair_halve(cx, pair, 0, lm_lowest_bit(pair->of[0]));
  lm_pair_double(cx, pair, 0, common_zeros);
  lm_pair_set_both(result, pair->of[0]);
  lm_release(cx, mark);
}
