// The complex transform, on whatever the compiler makes of a vector of two doubles.
#include "vector/arch/portable/portable.h"
#include "vector/doubles.h"

LM_INLINE lm_doubles lm_plus_product(lm_doubles c, lm_doubles a, lm_doubles b) { return c + a * b; }
LM_INLINE lm_doubles lm_minus_product(lm_doubles c, lm_doubles a, lm_doubles b) { return c - a * b; }

LM_INLINE void lm_transpose(lm_doubles *rows) {
  const lm_float *old = (const lm_float *)rows;
  lm_doubles columns[LM_DOUBLE_LANES] = {0};
  LM_UNROLL
  for (size_t i = 0; i < (size_t)LM_DOUBLE_LANES * LM_DOUBLE_LANES; i++) {
    columns[i % LM_DOUBLE_LANES][i / LM_DOUBLE_LANES] = old[i];
  }
  memcpy(rows, columns, sizeof columns);
}

#include "vector/transform/fft_passes.h"

const lm_fft_kernels lm_portable_fft = LM_FFT_KERNELS;
