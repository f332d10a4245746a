// The kernels of the back end on AVX-512 IFMA. See vector/backend.h.
#ifndef LM_VECTOR_ARCH_IFMA_IFMA_H
#define LM_VECTOR_ARCH_IFMA_IFMA_H

#include "vector/backend.h"

lm_mul_kernel lm_ifma_mul;
lm_sqr_kernel lm_ifma_sqr;
lm_band_kernel lm_ifma_mul_band;
lm_word_product_kernel lm_ifma_word_product;
lm_divide_kernel lm_ifma_divide;
lm_sqrt_kernel lm_ifma_sqrt;
lm_form_chooser lm_ifma_fold_form;  // one or two values, each across the lanes
lm_form_chooser lm_ifma_lane_form;  // Needs: eight ways, which go one in each lane.
lm_square_form_chooser lm_ifma_fold_square_form;
lm_square_form_chooser lm_ifma_lane_square_form;
lm_apply_kernel lm_ifma_apply, lm_ifma_apply_ct;
extern const lm_ntt_kernels lm_ifma_ntt;

#endif
