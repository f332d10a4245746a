// Fractions of eight digits in one vector, from which long division estimates its quotient. With W = 2^52,
// lane k weighs W^(k - 8), and a unit is W^-8. Everything here rounds down, and its time depends on the
// values.
#ifndef LM_VECTOR_ARCH_IFMA_FRACTION_H
#define LM_VECTOR_ARCH_IFMA_FRACTION_H

#include "vector/arch/ifma/digits.h"

// The eight digits of a from this bit up. a is zero beyond its n limbs, and below bit 0.
LM_INLINE lm_vec lm_digits_at(const lm_limb *a, size_t n, ptrdiff_t bit) {
  const ptrdiff_t lowest = -(LM_LANES - 1) * LM_LIMB_BITS;
  size_t first = lm_min(bit < 0 ? 0 : (size_t)bit / LM_LIMB_BITS, n);
  lm_vec limbs =
      _mm512_maskz_loadu_epi64((__mmask8)_bzhi_u32(0xff, (unsigned)lm_min(n - first, LM_LANES)), a + first);
  bit = bit < lowest ? lowest : bit - (ptrdiff_t)(first * LM_LIMB_BITS);
  lm_vec bits = (lm_vec)((lm_pack){0, 1, 2, 3, 4, 5, 6, 7} * LM_DIGIT_BITS + (lm_limb)bit);
  // A negative index picks from the second vector.
  lm_vec index = _mm512_srai_epi64(bits, 6);
  lm_vec low = _mm512_permutex2var_epi64(limbs, index, lm_vec_zero());
  lm_vec high = _mm512_permutex2var_epi64(limbs, lm_vec_add(index, lm_vec_all(1)), lm_vec_zero());
  return lm_vec_digit(_mm512_shrdv_epi64(low, high, bits));
}

// Lane k of x, in every lane.
LM_INLINE lm_vec lm_lane_to_all(lm_vec x, size_t k) { return _mm512_permutexvar_epi64(lm_vec_all(k), x); }

// x mod 1, with every digit exact in its low 52 bits. One step nearly always does that, and the branch that
// checks it, unlike the masks of lm_carry, delays nothing.
LM_INLINE lm_vec lm_fraction_carry(lm_vec x) {
  const __mmask8 below_top = 0x7f;
  do {
    x = lm_vec_add(lm_vec_digit(x), lm_lanes(lm_vec_excess(x), lm_vec_zero(), LM_LANES - 1));
  } while (__builtin_expect(_mm512_mask_cmpgt_epu64_mask(below_top, x, lm_vec_all(LM_DIGIT_MAX)) != 0, 0));
  return x;
}

// A factor, with each digit in a vector of its own.
typedef struct {
  lm_vec digit[LM_LANES];
} lm_fraction_factor;

LM_INLINE lm_fraction_factor lm_fraction_factor_of(lm_vec x) {
  lm_fraction_factor factor;
  LM_UNROLL
  for (size_t k = 0; k < LM_LANES; k++) factor.digit[k] = lm_lane_to_all(x, k);
  return factor;
}

// sum + a b, uncarried, and less than 16 units short. Four sums keep the chains of IFMA short.
// Needs: a and b are carried.
LM_INLINE lm_vec lm_fraction_mul_add(lm_vec sum, lm_vec a, const lm_fraction_factor *b) {
  lm_vec high[2] = {sum, lm_vec_zero()};
  lm_vec low[2] = {lm_vec_zero(), lm_vec_zero()};
  LM_UNROLL
  for (size_t k = 0; k < LM_LANES; k++) {
    lm_vec moved = lm_lanes(lm_vec_zero(), a, k);
    high[k % 2] = lm_add_high(high[k % 2], moved, b->digit[LM_LANES - 1 - k]);
    if (k > 0) low[k % 2] = lm_add_low(low[k % 2], moved, b->digit[LM_LANES - k]);
  }
  return lm_vec_add(lm_vec_add(high[0], low[0]), lm_vec_add(high[1], low[1]));
}

#endif
