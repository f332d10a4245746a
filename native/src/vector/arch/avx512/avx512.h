// The kernels of the back end on AVX-512 F, DQ, BW and VL, which Skylake's servers have. See
// vector/backend.h.
#ifndef LM_VECTOR_ARCH_AVX512_AVX512_H
#define LM_VECTOR_ARCH_AVX512_AVX512_H

#include "vector/backend.h"

lm_form_chooser lm_avx512_float_form;
lm_reverse_kernel lm_avx512_reverse_words;
extern const lm_transposed_table_kernels lm_avx512_transposed_table;
extern const lm_fft_kernels lm_avx512_fft;
extern const lm_ntt_kernels lm_avx512_ntt;

#endif
