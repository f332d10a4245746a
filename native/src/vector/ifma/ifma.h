// The back end on AVX-512 IFMA. The contracts are those of vector/kernels.h; its rows are the adx back end's.
#ifndef LM_VECTOR_IFMA_IFMA_H
#define LM_VECTOR_IFMA_IFMA_H

#include "vector/form.h"

extern const lm_kernels lm_ifma_kernels;

lm_mul_kernel lm_ifma_mul;
lm_sqr_kernel lm_ifma_sqr;
lm_band_kernel lm_ifma_mul_band;

// Completes form, whose bits, limbs and ways are set; see lm_form_for.
bool lm_ifma_form(lm_form *form);

// The same for two of the forms that it chooses from: one or two values in digits, and eight values in lanes.
bool lm_ifma_fold_form(lm_form *form);
bool lm_ifma_lane_form(lm_form *form);

#endif
