// The complex transform's arithmetic on AVX2 and FMA.
#include "vector/adx/doubles.h"

typedef __m256d quad;
typedef lm_limb quad_bits __attribute__((vector_size(sizeof(quad)), may_alias));

LM_INLINE quad plus_product(quad c, quad a, quad b) { return _mm256_fmadd_pd(a, b, c); }
LM_INLINE quad minus_product(quad c, quad a, quad b) { return _mm256_fnmadd_pd(a, b, c); }
LM_INLINE void transpose_quads(quad *a, quad *b, quad *c, quad *d) { lm_transpose(a, b, c, d); }

LM_INLINE quad_bits with_low_digits(quad_bits x, quad_bits limbs) {
  return (quad_bits)_mm256_blend_epi16((__m256i)x, (__m256i)limbs, 0x11);
}

#include "vector/fft_passes.h"

const lm_fft_kernels lm_adx_fft = {spread, forward, backward, multiply, gather};
