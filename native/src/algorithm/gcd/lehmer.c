// Lehmer's algorithm ("Euclid's algorithm for large numbers", 1938): the top words decide a run of quotients,
// and one pass over the long numbers applies them all. The double-digit form (Jebelean, "A double-digit
// Lehmer-Euclid algorithm for finding the GCD of long integers", 1995) gets twice as many into each pass.
//
// No quotient needs checking. If m^-1 takes the tops floor(a / 2^p), floor(b / 2^p) to x and y, it takes a
// and b to more than 2^p (x - m01) and 2^p (y - m10). So it is enough that x and y stay above the entries of
// m, which holds while they keep more than half their bits.
#include "algorithm/gcd/lehmer.h"

#include "algorithm/gcd/reduction.h"

// Reduces x[i] by the other word, unless the remainder would be below the bound.
LM_INLINE bool divide(lm_limb_matrix *m, lm_limb x[2], size_t i, lm_limb bound, lm_jacobi_state *jacobi) {
  lm_limb q = x[i] / x[1 - i];
  x[i] %= x[1 - i];
  if (x[i] < bound) return false;
  m->at[0][1 - i] += (int64_t)q * m->at[0][i];
  m->at[1][1 - i] += (int64_t)q * m->at[1][i];
  if (jacobi != NULL) lm_jacobi_subtract(jacobi, i, q);
  return true;
}

// Extends m by the steps that the highest 64 bits of the tops decide, keeping the tops above floor.
LM_INLINE void single_digit(lm_limb_matrix *m, const lm_wide tops[2], lm_wide floor,
                            lm_jacobi_state *jacobi) {
  unsigned zeros = lm_leading_zeros(lm_high(tops[0] | tops[1]) | 1);
  lm_limb x[2] = {lm_high(tops[0] << zeros), lm_high(tops[1] << zeros)};
  lm_wide bound = (floor >> (LM_LIMB_BITS - zeros)) + 1 + ((lm_limb)1 << 32);
  if (x[0] < bound || x[1] < bound) return;
  while (divide(m, x, 0, lm_low(bound), jacobi) && divide(m, x, 1, lm_low(bound), jacobi)) {
  }
}

LM_INLINE void apply_inverse(lm_wide r[2], const lm_limb_matrix *m, const lm_wide tops[2]) {
  r[0] = tops[0] * (lm_limb)m->at[1][1] - tops[1] * (lm_limb)m->at[0][1];
  r[1] = tops[1] * (lm_limb)m->at[0][0] - tops[0] * (lm_limb)m->at[1][0];
}

LM_INLINE lm_limb_matrix find_steps(lm_wide tops[2], lm_wide floor, unsigned words, lm_jacobi_state *jacobi) {
  lm_limb_matrix m = {{{1, 0}, {0, 1}}};
  const lm_wide start[2] = {tops[0], tops[1]};
  floor += (lm_wide)1 << 65;
  single_digit(&m, start, floor, jacobi);
  if (words == 2) {
    apply_inverse(tops, &m, start);
    single_digit(&m, tops, floor, jacobi);
  }
  apply_inverse(tops, &m, start);
  return m;
}

bool lm_lehmer_matrix(lm_limb_matrix *m, lm_wide tops[2], lm_wide floor, unsigned words,
                      lm_jacobi_state *jacobi) {
  if (jacobi == NULL) {
    *m = find_steps(tops, floor, words, NULL);
  } else {
    lm_jacobi_state in_registers = *jacobi;
    *m = find_steps(tops, floor, words, &in_registers);
    *jacobi = in_registers;
  }
  return (m->at[0][1] | m->at[1][0]) != 0;
}

// The top 128 bits of a 2^zeros, for an a of n limbs.
static lm_wide top_of(const lm_limb *a, size_t n, unsigned zeros) {
  lm_limb third = n >= 3 ? a[n - 3] : 0;
  return lm_join(a[n - 1], n >= 2 ? a[n - 2] : 0) << zeros | third >> 1 >> (LM_LIMB_BITS - 1 - zeros);
}

bool lm_lehmer_step(const lm_context *cx, lm_gcd_state *state, size_t floor, unsigned words) {
  lm_pair *rest = &state->rest;
  size_t bits = lm_pair_bits(rest);
  if (bits < floor * LM_LIMB_BITS + 2) return false;
  size_t spare_bits = bits - floor * LM_LIMB_BITS;
  unsigned zeros = (unsigned)(rest->n * LM_LIMB_BITS - bits);
  lm_wide tops[2] = {top_of(rest->of[0], rest->n, zeros), top_of(rest->of[1], rest->n, zeros)};
  lm_wide top_floor = spare_bits < 128 ? (lm_wide)1 << (128 - spare_bits) : 1;
  lm_limb_matrix m;
  if (!lm_lehmer_matrix(&m, tops, top_floor, words, state->jacobi)) return false;
  lm_take_steps(cx, state, &m);
  lm_pair_trim(rest, rest->n);
  return true;
}
