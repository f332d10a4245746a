// This back end's part of vector/doubles.h, on four lanes.
#ifndef LM_VECTOR_ARCH_ADX_DOUBLES_H
#define LM_VECTOR_ARCH_ADX_DOUBLES_H

#include <immintrin.h>

#include "vector/doubles.h"

LM_INLINE lm_doubles lm_plus_product(lm_doubles c, lm_doubles a, lm_doubles b) {
  return _mm256_fmadd_pd(a, b, c);
}
LM_INLINE lm_doubles lm_minus_product(lm_doubles c, lm_doubles a, lm_doubles b) {
  return _mm256_fnmadd_pd(a, b, c);
}

LM_INLINE void lm_transpose(lm_doubles *rows) {
  lm_doubles even_low = _mm256_unpacklo_pd(rows[0], rows[1]);
  lm_doubles odd_low = _mm256_unpackhi_pd(rows[0], rows[1]);
  lm_doubles even_high = _mm256_unpacklo_pd(rows[2], rows[3]);
  lm_doubles odd_high = _mm256_unpackhi_pd(rows[2], rows[3]);
  rows[0] = _mm256_insertf128_pd(even_low, _mm256_castpd256_pd128(even_high), 1);
  rows[1] = _mm256_insertf128_pd(odd_low, _mm256_castpd256_pd128(odd_high), 1);
  rows[2] = _mm256_permute2f128_pd(even_low, even_high, 0x31);
  rows[3] = _mm256_permute2f128_pd(odd_low, odd_high, 0x31);
}

LM_INLINE lm_doubles lm_raise(lm_doubles x, lm_doubles below, size_t lanes) {
  if (lanes == LM_DOUBLE_LANES) return below;
  lm_doubles by_two = _mm256_permute2f128_pd(below, x, 0x21);
  if (lanes == 2) return by_two;
  return lanes == 1 ? _mm256_shuffle_pd(by_two, x, 5) : _mm256_shuffle_pd(below, by_two, 5);
}

LM_INLINE lm_doubles lm_repeat(const lm_float *a, size_t count) {
  if (count == 1) return lm_all(*a);
  return count == 2 ? _mm256_broadcast_pd((const __m128d *)a) : lm_doubles_load(a);
}

#endif
