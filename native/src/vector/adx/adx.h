// The back end on mulx, adcx and adox. The contracts are those of vector/kernels.h.
#ifndef LM_VECTOR_ADX_ADX_H
#define LM_VECTOR_ADX_ADX_H

#include "vector/form.h"

extern const lm_kernels lm_adx_kernels;

lm_sum_kernel lm_adx_add, lm_adx_sub;
lm_row_kernel lm_adx_mul_1, lm_adx_addmul_1, lm_adx_submul_1;
lm_shift_kernel lm_adx_shift_left, lm_adx_shift_right;
lm_band_kernel lm_adx_mul_band;

// These two take no scratch, and accept null for it.
lm_mul_kernel lm_adx_mul;
lm_sqr_kernel lm_adx_sqr;

// The products of the kernel table. They hand short operands to those above.
lm_mul_kernel lm_adx_long_mul;
lm_sqr_kernel lm_adx_long_sqr;
lm_band_kernel lm_adx_long_mul_band;

lm_short_power_kernel lm_adx_short_power;

// These complete form, whose bits, limbs and ways are set; see lm_form_for. The first picks one of the
// others.
bool lm_adx_form(lm_form *form);
bool lm_adx_limb_form(lm_form *form);  // for one way of up to 8 limbs
bool lm_adx_float_form(lm_form *form);

#endif
