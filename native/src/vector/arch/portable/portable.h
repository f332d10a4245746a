// The kernels of the back end in plain C11, which any other may borrow. See vector/backend.h.
#ifndef LM_VECTOR_ARCH_PORTABLE_PORTABLE_H
#define LM_VECTOR_ARCH_PORTABLE_PORTABLE_H

#include "vector/backend.h"

lm_sum_kernel lm_portable_add, lm_portable_sub;
lm_row_kernel lm_portable_mul_1, lm_portable_addmul_1, lm_portable_submul_1;
lm_shift_kernel lm_portable_shift_left, lm_portable_shift_right;
lm_mul_kernel lm_portable_mul;
lm_sqr_kernel lm_portable_sqr;
lm_band_kernel lm_portable_mul_band;
lm_reverse_kernel lm_portable_reverse_words;
lm_form_chooser lm_portable_form;
lm_apply_kernel lm_portable_apply;
lm_binary_steps_kernel lm_portable_binary_steps;
extern const lm_fft_kernels lm_portable_fft;
extern const lm_ntt_kernels lm_portable_ntt;

#endif
