// Long division (Knuth, TAOCP 4.3.1) in base W^7, where W = 2^52.
//
// The remainder is a window of whole vectors, and the divisor D is shifted to lie in [1/4, 1/2) of it. Each
// step multiplies the top vector by an inverse of D, which gives seven digits of the quotient over one guard
// digit. It then slides the window seven digits along the dividend, and adds those digits times the
// complement of D, since IFMA cannot subtract. What that adds above the window is dropped.
//
// Nothing is carried but the top vector. A lane gains 14 half products a step, which makes under 4,096 before
// it leaves a window of LM_DIVIDE_KERNEL_LIMBS.
#include "vector/arch/ifma/fraction.h"
#include "vector/arch/ifma/ifma.h"
#include "vector/limbs.h"

enum {
  STEP_DIGITS = LM_LANES - 1,
  STEP_BITS = STEP_DIGITS * LM_DIGIT_BITS,
  // An estimate is never over, and its guard digit lacks less than this: 2^24 from the inverse, and 2^14 from
  // the carries that the top vector has not received.
  GUARD_ERROR = 1 << 25,
};

typedef struct {
  lm_limb *window;
  const lm_limb *complement;  // W^(8 vectors) - D, after a vector of zeros
  size_t vectors;
} division;

// 1 / 4D, less than 2^24 units short, by Goldschmidt's x (1 + e) (1 + e^2) (1 + e^4), where e = 1 - 4 D x.
// leading is the top 64 bits of D, and top is its top vector.
LM_INLINE lm_vec invert(lm_limb leading, lm_vec top) {
  // Rounding moves this quotient by 2 at most, so 2^-52 < e < 2^-49.
  lm_vec first = lm_vec_all((lm_limb)(0x1p115 / (double)leading) - 2);
  lm_vec product = lm_add_low(lm_vec_zero(), lm_lanes(lm_vec_zero(), top, 1), first);
  product = _mm512_slli_epi64(lm_add_high(product, top, first), 2);
  // The digits that were dropped, of D and of the product, add less than 8 units to it.
  product = lm_fraction_carry(lm_vec_add(product, _mm512_maskz_set1_epi64(1, 8)));
  lm_vec error = _mm512_xor_si512(product, lm_vec_all(LM_DIGIT_MAX));
  lm_vec x = _mm512_maskz_mov_epi64(0x80, first);
  LM_UNROLL
  for (int step = 0; step < 3; step++) {
    lm_fraction_factor factor = lm_fraction_factor_of(error);
    if (step < 2) error = lm_fraction_carry(lm_fraction_mul_add(lm_vec_zero(), error, &factor));
    x = lm_fraction_carry(lm_fraction_mul_add(x, x, &factor));
  }
  return x;
}

// Digits below the lowest that is not zero stay zero, that one is negated, and the others are inverted.
LM_INLINE void store_complement(lm_limb *r, size_t vectors, const lm_limb *d, size_t dn, ptrdiff_t bit) {
  unsigned all_zeros = 0xff;
  for (size_t v = 0; v < vectors; v++, bit += LM_VEC_BITS) {
    lm_vec x = lm_digits_at(d, dn, bit);
    unsigned nonzero = _mm512_test_epi64_mask(x, x);
    x = _mm512_xor_si512(x, lm_vec_all(LM_DIGIT_MAX));
    x = _mm512_mask_add_epi64(x, (__mmask8)(_blsmsk_u32(nonzero) & all_zeros), x, lm_vec_all(1));
    lm_vec_store(r + v * LM_LANES, lm_vec_digit(x));
    all_zeros = nonzero == 0 ? all_zeros : 0;
  }
}

// sum + the vector at this place of q times the complement, where q is lanes 1 to 7 of an estimate.
LM_INLINE lm_vec add_multiple(lm_vec sum, const lm_limb *complement, const lm_fraction_factor *q,
                              size_t chains) {
  lm_vec sums[4] = {sum, lm_vec_zero(), lm_vec_zero(), lm_vec_zero()};
  LM_UNROLL
  for (size_t k = 0; k <= STEP_DIGITS; k++) {
    lm_vec moved = lm_vec_load_once(complement - k);
    size_t chain = 2 * k % chains;
    if (k < STEP_DIGITS) sums[chain + 1] = lm_add_low(sums[chain + 1], moved, q->digit[k + 1]);
    if (k > 0) sums[chain] = lm_add_high(sums[chain], moved, q->digit[k]);
  }
  return lm_vec_add(lm_vec_add(sums[0], sums[1]), lm_vec_add(sums[2], sums[3]));
}

// Slides the window, whose top vector is `top`, over lanes 1 to 7 of `incoming`, and takes off the estimated
// multiple of D. Returns the new top vector, which comes first because the next estimate waits for it.
LM_INLINE lm_vec slide(division state, lm_vec top, lm_vec incoming, lm_vec estimate) {
  lm_fraction_factor q = lm_fraction_factor_of(estimate);
  lm_vec_store(state.window - LM_LANES, incoming);
  size_t at = (state.vectors - 1) * LM_LANES;
  lm_vec below = lm_vec_load(state.window + at - LM_LANES);
  top = add_multiple(lm_lanes(top, below, 1), state.complement + at, &q, 4);
  lm_vec_store(state.window + at, top);
  while (at > 0) {
    at -= LM_LANES;
    lm_vec here = below;
    below = lm_vec_load(state.window + at - LM_LANES);
    lm_vec_store(state.window + at, add_multiple(lm_lanes(here, below, 1), state.complement + at, &q, 2));
  }
  return top;
}

// Carries the whole window, and takes D off it if it is not below D. Returns whether it did.
static bool settle(division state) {
  size_t digits = state.vectors * LM_LANES;
  lm_carrier carrier = lm_carrier_new();
  lm_carrier with_complement = lm_carrier_new();
  for (size_t at = 0; at < digits; at += LM_LANES) {
    lm_vec x = lm_vec_digit(lm_carry(&carrier, lm_vec_load(state.window + at)));
    lm_vec_store(state.window + at, x);
    (void)lm_carry(&with_complement, lm_vec_add(x, lm_vec_load(state.complement + at)));
  }
  if (with_complement.ripple == 0 && ((lm_pack)with_complement.excess)[LM_LANES - 1] == 0) return false;
  carrier = lm_carrier_new();
  for (size_t at = 0; at < digits; at += LM_LANES) {
    lm_vec x = lm_vec_add(lm_vec_load(state.window + at), lm_vec_load(state.complement + at));
    lm_vec_store(state.window + at, lm_vec_digit(lm_carry(&carrier, x)));
  }
  return true;
}

void lm_ifma_divide(lm_scratch *scratch, lm_limb *q, size_t qn, lm_limb *r, const lm_limb *a, size_t an,
                    const lm_limb *d, size_t dn) {
  size_t divisor_bits = lm_bit_length(d, dn);
  size_t vectors = divisor_bits / LM_VEC_BITS + 1;
  size_t digits = vectors * LM_LANES;
  size_t shift = vectors * LM_VEC_BITS - 1 - divisor_bits;
  size_t steps = (lm_max(lm_bit_length(a, an), divisor_bits) - divisor_bits) / STEP_BITS + 1;

  lm_wide leading = lm_join(d[dn - 1], dn > 1 ? d[dn - 2] : 0) << lm_leading_zeros(d[dn - 1]);
  lm_vec divisor_top = lm_digits_at(d, dn, (ptrdiff_t)divisor_bits + 1 - LM_VEC_BITS);
  lm_fraction_factor inverse = lm_fraction_factor_of(invert(lm_high(leading), divisor_top));

  // Each array has a vector before it, and the quotient one of zeros after it.
  lm_scratch_mark mark = lm_scratch_save(scratch);
  lm_limb *complement = lm_scratch_take(scratch, 2 * digits + steps * STEP_DIGITS + 4 * LM_LANES) + LM_LANES;
  division state = {complement + digits + LM_LANES, complement, vectors};
  lm_limb *quotient = state.window + digits + LM_LANES;
  lm_vec_store(complement - LM_LANES, lm_vec_zero());
  store_complement(complement, vectors, d, dn, -(ptrdiff_t)shift);
  lm_vec_store(quotient + steps * STEP_DIGITS, lm_vec_zero());

  ptrdiff_t bit = (ptrdiff_t)(steps * STEP_BITS) - (ptrdiff_t)shift;
  lm_vec top = lm_vec_zero();
  for (size_t v = 0; v < vectors; v++) {
    top = lm_digits_at(a, an, bit + (ptrdiff_t)(v * LM_VEC_BITS));
    lm_vec_store(state.window + v * LM_LANES, top);
  }

  for (size_t step = steps; step-- > 0; bit -= STEP_BITS) {
    lm_vec estimate = lm_fraction_mul_add(lm_vec_zero(), lm_fraction_carry(top), &inverse);
    estimate = lm_fraction_carry(_mm512_slli_epi64(estimate, 2));
    // A guard digit far from wrapping around proves the estimate right, and the new remainder so far from
    // zero that the carries missing from its top vector cannot make that negative.
    bool is_sure = (((lm_pack)estimate)[0] + GUARD_ERROR) % (LM_DIGIT_MAX + 1) >= 2 * GUARD_ERROR;
    if (step > 0 || r != NULL || !is_sure)
      top = slide(state, top, lm_digits_at(a, an, bit - LM_VEC_BITS), estimate);
    if (__builtin_expect(!is_sure, 0)) {
      if (settle(state)) estimate = lm_fraction_carry(lm_vec_add(estimate, _mm512_maskz_set1_epi64(2, 1)));
      top = lm_vec_load(state.window + digits - LM_LANES);
    }
    // The next step overwrites the guard digit.
    lm_vec_store(quotient + step * STEP_DIGITS - 1, estimate);
  }

  if (r != NULL) lm_shift_digits_to_limbs(r, dn, state.window, vectors, shift);
  for (size_t v = 0; q != NULL && v * LM_VEC_BYTES < qn * sizeof *q; v++) {
    lm_digits_to_limbs(q, qn, v, lm_vec_load(quotient + lm_min(v * LM_LANES, steps * STEP_DIGITS)));
  }
  lm_scratch_release(scratch, mark);
}
