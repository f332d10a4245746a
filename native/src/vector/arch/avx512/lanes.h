// Moves between the lanes of vectors of eight limbs.
#ifndef LM_VECTOR_ARCH_AVX512_LANES_H
#define LM_VECTOR_ARCH_AVX512_LANES_H

#include <immintrin.h>

#include "word/word.h"

// Lanes [from, from + 8) of the sixteen in (high:low). Needs: from is a constant from 0 to 8.
LM_INLINE __m512i lm_lanes(__m512i high, __m512i low, size_t from) {
  if (from == 1) return _mm512_alignr_epi64(high, low, 1);
  if (from == 2) return _mm512_alignr_epi64(high, low, 2);
  if (from == 3) return _mm512_alignr_epi64(high, low, 3);
  if (from == 4) return _mm512_alignr_epi64(high, low, 4);
  if (from == 5) return _mm512_alignr_epi64(high, low, 5);
  if (from == 6) return _mm512_alignr_epi64(high, low, 6);
  if (from == 7) return _mm512_alignr_epi64(high, low, 7);
  return from == 0 ? low : high;
}

// The sixteen 32-bit words of x, last first.
LM_INLINE __m512i lm_reversed_words(__m512i x) {
  return _mm512_permutexvar_epi32(_mm512_set_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), x);
}

// Transposes eight vectors.
LM_INLINE void lm_transpose_lanes(__m512i *rows) {
  __m512i pairs[8];
  LM_UNROLL
  for (size_t i = 0; i < 8; i += 2) {
    pairs[i / 2] = _mm512_unpacklo_epi64(rows[i], rows[i + 1]);
    pairs[i / 2 + 4] = _mm512_unpackhi_epi64(rows[i], rows[i + 1]);
  }
  LM_UNROLL
  for (size_t odd = 0; odd < 2; odd++) {
    const __m512i *from = pairs + 4 * odd;
    __m512i quads[4] = {
        _mm512_shuffle_i64x2(from[0], from[1], 0x88), _mm512_shuffle_i64x2(from[2], from[3], 0x88),
        _mm512_shuffle_i64x2(from[0], from[1], 0xdd), _mm512_shuffle_i64x2(from[2], from[3], 0xdd)};
    rows[odd] = _mm512_shuffle_i64x2(quads[0], quads[1], 0x88);
    rows[odd + 4] = _mm512_shuffle_i64x2(quads[0], quads[1], 0xdd);
    rows[odd + 2] = _mm512_shuffle_i64x2(quads[2], quads[3], 0x88);
    rows[odd + 6] = _mm512_shuffle_i64x2(quads[2], quads[3], 0xdd);
  }
}

#endif
