// This back end's part of vector/doubles.h, on eight lanes.
#ifndef LM_VECTOR_ARCH_AVX512_DOUBLES_H
#define LM_VECTOR_ARCH_AVX512_DOUBLES_H

#include "vector/arch/avx512/lanes.h"
#include "vector/doubles.h"

LM_INLINE lm_doubles lm_plus_product(lm_doubles c, lm_doubles a, lm_doubles b) {
  return _mm512_fmadd_pd(a, b, c);
}
LM_INLINE lm_doubles lm_minus_product(lm_doubles c, lm_doubles a, lm_doubles b) {
  return _mm512_fnmadd_pd(a, b, c);
}

LM_INLINE void lm_transpose(lm_doubles *rows) { lm_transpose_lanes((__m512i *)rows); }

LM_INLINE lm_doubles lm_raise(lm_doubles x, lm_doubles below, size_t lanes) {
  return (lm_doubles)lm_lanes((__m512i)x, (__m512i)below, LM_DOUBLE_LANES - lanes);
}

LM_INLINE lm_doubles lm_repeat(const lm_float *a, size_t count) {
  if (count == 1) return lm_all(*a);
  if (count == 2) return _mm512_broadcast_f64x2(_mm_loadu_pd(a));
  return count == 4 ? _mm512_broadcast_f64x4(_mm256_loadu_pd(a)) : lm_doubles_load(a);
}

#endif
