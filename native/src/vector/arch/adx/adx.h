// The kernels of the back end on mulx, adcx, adox, AVX2 and FMA. See vector/backend.h.
#ifndef LM_VECTOR_ARCH_ADX_ADX_H
#define LM_VECTOR_ARCH_ADX_ADX_H

#include "vector/backend.h"

lm_sum_kernel lm_adx_add, lm_adx_sub;
lm_row_kernel lm_adx_mul_1, lm_adx_addmul_1, lm_adx_submul_1;
lm_shift_kernel lm_adx_shift_left, lm_adx_shift_right;

// Products on mulx. The first two take no scratch, and accept null for it.
lm_mul_kernel lm_adx_mul;
lm_sqr_kernel lm_adx_sqr;
lm_band_kernel lm_adx_mul_band;

// Products on doubles. They hand short operands to those above.
lm_mul_kernel lm_adx_long_mul;
lm_sqr_kernel lm_adx_long_sqr;
lm_band_kernel lm_adx_long_mul_band;

lm_form_chooser lm_adx_form;       // picks one of the next two
lm_form_chooser lm_adx_limb_form;  // Needs: one way of up to 8 limbs.
lm_form_chooser lm_adx_float_form;
lm_short_power_kernel lm_adx_short_power;

lm_reverse_kernel lm_adx_reverse_words;
lm_apply_kernel lm_adx_apply;
lm_binary_steps_kernel lm_adx_binary_steps;
extern const lm_fft_kernels lm_adx_fft;
extern const lm_ntt_kernels lm_adx_ntt;

#endif
