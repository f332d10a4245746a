// The back end in plain C11. The contracts are those of vector/kernels.h.
#ifndef LM_VECTOR_PORTABLE_PORTABLE_H
#define LM_VECTOR_PORTABLE_PORTABLE_H

#include "vector/kernels.h"

lm_sum_kernel lm_portable_add, lm_portable_sub;
lm_row_kernel lm_portable_mul_1, lm_portable_addmul_1, lm_portable_submul_1;
lm_shift_kernel lm_portable_shift_left, lm_portable_shift_right;
lm_mul_kernel lm_portable_mul;
lm_sqr_kernel lm_portable_sqr;
lm_band_kernel lm_portable_mul_band;

#endif
