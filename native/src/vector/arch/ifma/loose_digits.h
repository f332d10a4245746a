// Numbers in the base b = 2^50, eight digits to a vector, for vector/arch/ifma/fold.h.
//
// IFMA multiplies 52 bits, so this base leaves two to spare. Digits may therefore be loose, which is below
// b + 2^14: a carry moves one lane up and never ripples. And the sum of two digits is still a factor. The
// price is that the high half of a product weighs 4b, not b.
#ifndef LM_VECTOR_ARCH_IFMA_LOOSE_DIGITS_H
#define LM_VECTOR_ARCH_IFMA_LOOSE_DIGITS_H

#include "vector/arch/ifma/digits.h"

enum { LM_LOOSE_BITS = 50, LM_HIGH_SHIFT = LM_DIGIT_BITS - LM_LOOSE_BITS };
#define LM_LOOSE_MASK (((lm_limb)1 << LM_LOOSE_BITS) - 1)

LM_INLINE lm_vec lm_loose_digit(lm_vec x) { return _mm512_and_si512(x, lm_vec_all(LM_LOOSE_MASK)); }

// A sum of high halves, in units of b.
LM_INLINE lm_vec lm_loose_high(lm_vec high) { return _mm512_slli_epi64(high, LM_HIGH_SHIFT); }

// x moved up one lane, as the next vector of a number. *below is the vector before, and becomes x.
LM_INLINE lm_vec lm_move_up(lm_vec *below, lm_vec x) {
  lm_vec moved = lm_lanes(x, *below, LM_LANES - 1);
  *below = x;
  return moved;
}

// The next vector of a number's columns, as loose digits. *excess starts as zero.
LM_INLINE lm_vec lm_loosen(lm_vec *excess, lm_vec x) {
  return lm_vec_add(lm_loose_digit(x), lm_move_up(excess, _mm512_srli_epi64(x, LM_LOOSE_BITS)));
}

// What lm_loosen carried out of its last vector, as the next one.
LM_INLINE lm_vec lm_carried_out(lm_vec excess) { return lm_move_up(&excess, lm_vec_zero()); }

// Makes the first `count` columns of p digits.
LM_INLINE void lm_loosen_columns(lm_limb *p, size_t count) {
  lm_vec excess = lm_vec_zero();
  for (const lm_limb *end = p + count; p < end; p += LM_LANES)
    lm_vec_store(p, lm_loosen(&excess, lm_vec_load(p)));
  lm_vec_store(p, lm_vec_add(lm_vec_load(p), lm_carried_out(excess)));
}

// Eight digits fill 50 bytes. Digit k starts in byte 50k / 8, at this bit.
LM_INLINE lm_pack lm_loose_offsets(void) { return (lm_pack){0, 2, 4, 6, 0, 2, 4, 6}; }

LM_INLINE __mmask64 lm_loose_bytes_within(size_t bytes, size_t at) {
  return _bzhi_u64(LM_LIMB_MAX, (unsigned)lm_min(bytes - at, LM_LOOSE_BITS));
}

// Vector v of the exact digits of a, which is zero beyond its n limbs.
LM_INLINE lm_vec lm_loose_of_limbs(const lm_limb *a, size_t n, size_t v) {
  const lm_pack spread = (lm_pack){0, 6, 12, 18, 25, 31, 37, 43} * 0x0101010101010101 + 0x0706050403020100;
  size_t at = lm_min(v * LM_LOOSE_BITS, n * sizeof *a);
  lm_vec bytes = _mm512_maskz_loadu_epi8(lm_loose_bytes_within(n * sizeof *a, at), (const char *)a + at);
  return lm_loose_digit(
      _mm512_srlv_epi64(_mm512_permutexvar_epi8((lm_vec)spread, bytes), (lm_vec)lm_loose_offsets()));
}

// Writes the exact digits x as vector v of r, as far as r's n limbs reach. Each digit first takes the bits
// that share its lowest byte from the digit below, and then owns 6 or 7 whole bytes.
LM_INLINE void lm_loose_to_limbs(lm_limb *r, size_t n, size_t v, lm_vec x) {
  static const unsigned char GATHER[64] = {0,  1,  2,  3,  4,  5,  8,  9,  10, 11, 12, 13, 16, 17, 18, 19, 20,
                                           21, 24, 25, 26, 27, 28, 29, 30, 32, 33, 34, 35, 36, 37, 40, 41, 42,
                                           43, 44, 45, 48, 49, 50, 51, 52, 53, 56, 57, 58, 59, 60, 61, 62};
  lm_vec own = _mm512_sllv_epi64(x, (lm_vec)lm_loose_offsets());
  lm_vec shared =
      _mm512_srlv_epi64(lm_lanes(x, x, LM_LANES - 1), (lm_vec)(LM_LOOSE_BITS - lm_loose_offsets()));
  lm_vec bytes = _mm512_permutexvar_epi8(_mm512_loadu_si512(GATHER), _mm512_or_si512(own, shared));
  size_t at = lm_min(v * LM_LOOSE_BITS, n * sizeof *r);
  _mm512_mask_storeu_epi8((char *)r + at, lm_loose_bytes_within(n * sizeof *r, at), bytes);
}

#endif
