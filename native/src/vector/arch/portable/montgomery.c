// Montgomery products in plain C: a schoolbook product, then the reduction of vector/form/limb_form.h.
#include "vector/arch/portable/portable.h"
#include "vector/form/limb_form.h"

static void reduce(const lm_form *form, lm_limb *r) {
  lm_reduce_by_rows(form, r, lm_portable_addmul_1, lm_portable_add, lm_portable_submul_1);
}

static void mul(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b) {
  lm_portable_mul(NULL, form->work, a, form->limbs, b, form->limbs);
  reduce(form, r);
}

static void sqr(const lm_form *form, lm_limb *r, const lm_limb *a, size_t times) {
  for (; times > 0; times--, a = r) {
    lm_portable_sqr(NULL, form->work, a, form->limbs);
    reduce(form, r);
  }
}

bool lm_portable_form(lm_form *form) {
  static const lm_form_kernel KERNEL =
      LM_LIMB_FORM_KERNEL(lm_limb_form_prepare, mul, sqr, lm_limb_form_select);
  lm_limb_form_describe(form, &KERNEL);
  return form->ways == 1;
}
