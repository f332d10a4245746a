// Numbers as 52-bit digits, eight to a vector, which is what the IFMA instructions multiply.
//
// A lane has 12 bits to spare, so it can sum 4,096 half products before its carry must move on. IFMA reads
// only the low 52 bits of a factor, so the spare bits of a carried digit may hold anything.
#ifndef LM_VECTOR_ARCH_IFMA_DIGITS_H
#define LM_VECTOR_ARCH_IFMA_DIGITS_H

#include "vector/arch/avx512/lanes.h"
#include "vector/wide.h"

typedef __m512i lm_vec;

enum {
  LM_DIGIT_BITS = 52,
  LM_LANES = 8,
  LM_VEC_BITS = LM_DIGIT_BITS * LM_LANES,
  LM_VEC_BYTES = LM_VEC_BITS / 8,
};
#define LM_DIGIT_MAX (((lm_limb)1 << LM_DIGIT_BITS) - 1)

LM_INLINE size_t lm_vectors_for(size_t digits) { return lm_ceil_div(digits, LM_LANES); }

LM_INLINE lm_vec lm_vec_zero(void) { return _mm512_setzero_si512(); }
LM_INLINE lm_vec lm_vec_all(lm_limb x) { return _mm512_set1_epi64((long long)x); }
LM_INLINE lm_vec lm_vec_load(const lm_limb *a) { return _mm512_loadu_si512(a); }
LM_INLINE void lm_vec_store(lm_limb *r, lm_vec x) { _mm512_storeu_si512(r, x); }
LM_INLINE lm_vec lm_vec_add(lm_vec a, lm_vec b) { return _mm512_add_epi64(a, b); }
LM_INLINE lm_vec lm_vec_sub(lm_vec a, lm_vec b) { return _mm512_sub_epi64(a, b); }
LM_INLINE lm_vec lm_vec_digit(lm_vec x) { return _mm512_and_si512(x, lm_vec_all(LM_DIGIT_MAX)); }
LM_INLINE lm_vec lm_vec_excess(lm_vec x) { return _mm512_srli_epi64(x, LM_DIGIT_BITS); }

// sum + the low or the high 52 bits of a b, in each lane.
LM_INLINE lm_vec lm_add_low(lm_vec sum, lm_vec a, lm_vec b) { return _mm512_madd52lo_epu64(sum, a, b); }
LM_INLINE lm_vec lm_add_high(lm_vec sum, lm_vec a, lm_vec b) { return _mm512_madd52hi_epu64(sum, a, b); }

// A load that stays one load, however many instructions use it.
LM_INLINE lm_vec lm_vec_load_once(const lm_limb *a) { return (lm_vec)lm_pack_opaque(lm_pack_load(a)); }

// What passes from one vector to the next while a number is carried, lowest vector first.
typedef struct {
  lm_vec excess;
  unsigned ripple;
} lm_carrier;

LM_INLINE lm_carrier lm_carrier_new(void) { return (lm_carrier){lm_vec_zero(), 0}; }

// The next vector, with every digit exact in its low `bits` bits. Once each lane has handed its excess up, it
// can overflow by 1 at most. That ripples through lanes of all ones just as a carry does through the bits of
// a sum, so one addition of lane masks finds the lanes that gain 1.
LM_INLINE lm_vec lm_carry_in_base(lm_carrier *carrier, lm_vec x, unsigned bits) {
  const lm_vec most = lm_vec_all(((lm_limb)1 << bits) - 1);
  lm_vec excess = _mm512_srli_epi64(x, bits);
  x = lm_vec_add(_mm512_and_si512(x, most), lm_lanes(excess, carrier->excess, LM_LANES - 1));
  unsigned over = _mm512_cmpgt_epu64_mask(x, most);
  unsigned full = _mm512_cmpeq_epu64_mask(x, most);
  unsigned sum = 2 * over + full + carrier->ripple;
  *carrier = (lm_carrier){excess, sum >> LM_LANES};
  return _mm512_mask_sub_epi64(x, (__mmask8)(sum ^ full), x, lm_vec_all(LM_LIMB_MAX));
}

LM_INLINE lm_vec lm_carry(lm_carrier *carrier, lm_vec x) {
  return lm_carry_in_base(carrier, x, LM_DIGIT_BITS);
}

// The same sooner, in a time that depends on the values, and with the spare bits zero. Lane 7 of *excess is
// what passes between vectors. One round is nearly always enough, and the branch that checks it delays
// nothing.
LM_INLINE lm_vec lm_carry_public(lm_vec *excess, lm_vec x) {
  lm_vec from_below = *excess;
  *excess = lm_vec_excess(x);
  x = lm_vec_add(lm_vec_digit(x), lm_lanes(*excess, from_below, LM_LANES - 1));
  while (__builtin_expect(_mm512_cmpgt_epu64_mask(x, lm_vec_all(LM_DIGIT_MAX)) != 0, 0)) {
    *excess = lm_vec_add(*excess, lm_vec_excess(x));
    x = lm_vec_add(lm_vec_digit(x), lm_lanes(lm_vec_excess(x), lm_vec_zero(), LM_LANES - 1));
  }
  return x;
}

// The mask of those of a vector's 52 bytes that lie within `bytes`, when it starts at byte at <= bytes.
LM_INLINE __mmask64 lm_bytes_within(size_t bytes, size_t at) {
  return _bzhi_u64(LM_LIMB_MAX, (unsigned)lm_min(bytes - at, LM_VEC_BYTES));
}

// Eight digits from 52 bytes, where byte i lies at i ^ flip. Lane k starts in byte 6.5 k.
LM_INLINE lm_vec lm_digits_of_bytes(lm_vec bytes, lm_limb flip) {
  const lm_limb each = 0x0101010101010101;
  const lm_pack spread = (lm_pack){0, 6, 13, 19, 26, 32, 39, 45} * each + 0x0706050403020100;
  lm_vec lanes = _mm512_permutexvar_epi8((lm_vec)(spread ^ flip * each), bytes);
  return lm_vec_digit(_mm512_srlv_epi64(lanes, _mm512_set_epi64(4, 0, 4, 0, 4, 0, 4, 0)));
}

// The 52 bytes of eight carried digits, or the same with its 16 words in reverse order. Each pair of lanes
// first closes up into 13 bytes.
LM_INLINE lm_vec lm_bytes_of_digits(lm_vec x, bool reversed) {
  static const unsigned char GATHER[64] = {
      0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28,
      32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60};
  lm_vec gather = _mm512_loadu_si512(GATHER);
  lm_vec own = _mm512_srlv_epi64(lm_vec_digit(x), _mm512_set_epi64(12, 0, 12, 0, 12, 0, 12, 0));
  lm_vec next = _mm512_slli_epi64(_mm512_bsrli_epi128(x, 8), LM_DIGIT_BITS);
  return _mm512_permutexvar_epi8(reversed ? lm_reversed_words(gather) : gather, _mm512_or_si512(own, next));
}

// Vector v of the digits of a, which is zero beyond its n limbs.
LM_INLINE lm_vec lm_digits_of_limbs(const lm_limb *a, size_t n, size_t v) {
  size_t at = lm_min(v * LM_VEC_BYTES, n * sizeof *a);
  return lm_digits_of_bytes(_mm512_maskz_loadu_epi8(lm_bytes_within(n * sizeof *a, at), (const char *)a + at),
                            0);
}

// Writes x as vector v of the digits of r, as far as r's n limbs reach.
LM_INLINE void lm_digits_to_limbs(lm_limb *r, size_t n, size_t v, lm_vec x) {
  size_t at = lm_min(v * LM_VEC_BYTES, n * sizeof *r);
  _mm512_mask_storeu_epi8((char *)r + at, lm_bytes_within(n * sizeof *r, at), lm_bytes_of_digits(x, false));
}

// r = these vectors of uncarried digits, shifted right by less than a vector, in n limbs.
// Timing: depends on the values.
LM_INLINE void lm_shift_digits_to_limbs(lm_limb *r, size_t n, const lm_limb *digits, size_t vectors,
                                        size_t shift) {
  lm_vec index = (lm_vec)((lm_pack){0, 1, 2, 3, 4, 5, 6, 7} + shift / LM_DIGIT_BITS);
  lm_vec bits = lm_vec_all(shift % LM_DIGIT_BITS + LM_LIMB_BITS - LM_DIGIT_BITS);
  lm_vec excess = lm_vec_zero();
  lm_vec here = lm_carry_public(&excess, lm_vec_load(digits));
  for (size_t v = 0; v * LM_VEC_BYTES < n * sizeof *r; v++) {
    lm_vec above = lm_vec_zero();
    if (v + 1 < vectors) above = lm_carry_public(&excess, lm_vec_load(digits + (v + 1) * LM_LANES));
    lm_vec low =
        _mm512_slli_epi64(_mm512_permutex2var_epi64(here, index, above), LM_LIMB_BITS - LM_DIGIT_BITS);
    lm_vec high = _mm512_permutex2var_epi64(here, lm_vec_add(index, lm_vec_all(1)), above);
    lm_digits_to_limbs(r, n, v, _mm512_shrdv_epi64(low, high, bits));
    here = above;
  }
}

#endif
