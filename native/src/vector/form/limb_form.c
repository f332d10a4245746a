#include "vector/form/limb_form.h"

#include "vector/limbs.h"
#include "vector/wide.h"

void lm_limb_form_prepare(const lm_form *form, lm_limb *constants, size_t way, const lm_limb *m) {
  (void)way;
  lm_wide inverse = 0 - lm_inverse_mod_wide(lm_join(form->limbs > 1 ? m[1] : 0, m[0]));
  constants[0] = lm_low(inverse);
  constants[1] = lm_high(inverse);
  lm_copy(constants + LM_INVERSE_LIMBS, m, form->limbs);
}

void lm_limb_form_load(const lm_form *form, lm_limb *x, size_t way, const lm_limb *a) {
  (void)way;
  lm_extend(x, form->width, a, form->limbs);
}

void lm_limb_form_store(const lm_form *form, lm_limb *r, const lm_limb *x, size_t way) {
  (void)way;
  lm_copy(r, x, form->limbs);
  r[form->limbs] = 0;
}

void lm_limb_form_select(const lm_form *form, lm_limb *r, const lm_limb *table, size_t count,
                         const lm_limb *index) {
  lm_select_by_packs_ct(r, form->width, table, form->width, count, (lm_pack){0} + *index);
}

void lm_limb_form_describe(lm_form *form, const lm_form_kernel *kernel) {
  size_t n = form->limbs;
  form->kernel = kernel;
  form->digits = n;
  form->width = lm_ceil_div(n, 4) * 4;
  form->radix_bits = n * LM_LIMB_BITS;
  form->constant_limbs = LM_INVERSE_LIMBS + n;
  form->work_limbs = 2 * n;
  form->product_cycles = 2 * n * n + 5 * n + 17;
  form->read_cycles = 1 + n / 8;
}
