// A column of a product: the sum of those products of two vectors that land at one place.
//
// Digit s of one vector, times the whole of the other, belongs s lanes further up than it lands, and its high
// half s + 1. So a column keeps one sum for each distance, and each sum is moved once, at the end.
#ifndef LM_VECTOR_ARCH_IFMA_COLUMN_H
#define LM_VECTOR_ARCH_IFMA_COLUMN_H

#include "vector/arch/ifma/digits.h"

typedef struct {
  lm_vec at[LM_LANES + 1];
} lm_column;

// Adds x times the eight digits at y.
LM_INLINE void lm_add_term(lm_column *column, lm_vec x, const lm_limb *y) {
  lm_vec digits[LM_LANES];
  LM_UNROLL
  for (size_t s = 0; s < LM_LANES; s++) {
    digits[s] = lm_vec_all(y[s]);
    column->at[s] = lm_add_low(column->at[s], x, digits[s]);
  }
  LM_UNROLL
  for (size_t s = 0; s < LM_LANES; s++) column->at[s + 1] = lm_add_high(column->at[s + 1], x, digits[s]);
}

// A square takes each product of two different vectors once, with one of them doubled. This is the vector of
// twice a number, given its own vector x and the one below. Needs: their spare bits are zero.
LM_INLINE lm_vec lm_doubled(lm_vec x, lm_vec below) {
  return lm_vec_add(lm_vec_add(x, x), _mm512_srli_epi64(lm_lanes(x, below, LM_LANES - 1), LM_DIGIT_BITS - 1));
}

// y times the bit that doubling moves out of the vector at x.
LM_INLINE lm_vec lm_times_top_bit(lm_vec y, const lm_limb *x) {
  lm_vec top = _mm512_slli_epi64(lm_vec_all(x[LM_LANES - 1]), LM_LIMB_BITS - LM_DIGIT_BITS);
  // The mask is opaque, so that no compiler makes a branch of it.
  return _mm512_and_si512(y, (lm_vec)lm_pack_opaque((lm_pack)_mm512_srai_epi64(top, LM_LIMB_BITS - 1)));
}

#endif
