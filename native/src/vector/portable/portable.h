// The back end in plain C11. The contracts are those of vector/kernels.h.
#ifndef LM_VECTOR_PORTABLE_PORTABLE_H
#define LM_VECTOR_PORTABLE_PORTABLE_H

#include "vector/form.h"

extern const lm_kernels lm_portable_kernels;

lm_sum_kernel lm_portable_add, lm_portable_sub;
lm_row_kernel lm_portable_mul_1, lm_portable_addmul_1, lm_portable_submul_1;
lm_shift_kernel lm_portable_shift_left, lm_portable_shift_right;
lm_mul_kernel lm_portable_mul;
lm_sqr_kernel lm_portable_sqr;
lm_band_kernel lm_portable_mul_band;

// Completes form, whose bits and limbs are set; see lm_form_for.
bool lm_portable_form(lm_form *form);

// lm_form_kernel's select, for the layout of vector/limb_form.h.
void lm_portable_select(const lm_form *form, lm_limb *r, const lm_limb *table, size_t count,
                        const lm_limb *index);

#endif
