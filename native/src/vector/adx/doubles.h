// What the kernels on vectors of four doubles share.
#ifndef LM_VECTOR_ADX_DOUBLES_H
#define LM_VECTOR_ADX_DOUBLES_H

#include <immintrin.h>

#include "vector/wide.h"

// The bits of a double in [2^52, 2^53) end in the integer that it exceeds 2^52 by.
#define LM_INTEGERS 0x1p52

// Adding this to a number under 2^51 in size rounds it to an integer.
#define LM_ROUNDER 0x1.8p52

LM_INLINE __m256d lm_all(double x) { return _mm256_set1_pd(x); }

// Adds a b to high + low, where low takes what rounding drops from high. It is exact if high keeps its
// exponent and low has room.
LM_INLINE void lm_add_exact_product(__m256d *high, __m256d *low, __m256d a, __m256d b) {
  __m256d raised = _mm256_fmadd_pd(a, b, *high);
  *low += _mm256_fmadd_pd(a, b, *high - raised);
  *high = raised;
}

LM_INLINE void lm_transpose(__m256d *a, __m256d *b, __m256d *c, __m256d *d) {
  __m256d even_low = _mm256_unpacklo_pd(*a, *b);
  __m256d odd_low = _mm256_unpackhi_pd(*a, *b);
  __m256d even_high = _mm256_unpacklo_pd(*c, *d);
  __m256d odd_high = _mm256_unpackhi_pd(*c, *d);
  *a = _mm256_insertf128_pd(even_low, _mm256_castpd256_pd128(even_high), 1);
  *b = _mm256_insertf128_pd(odd_low, _mm256_castpd256_pd128(odd_high), 1);
  *c = _mm256_permute2f128_pd(even_low, even_high, 0x31);
  *d = _mm256_permute2f128_pd(odd_low, odd_high, 0x31);
}

#endif
