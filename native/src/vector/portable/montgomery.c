// Montgomery products in plain C: a schoolbook product, then the reduction of vector/limb_form.h.
#include "vector/limb_form.h"
#include "vector/portable/portable.h"
#include "vector/wide.h"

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

void lm_portable_select(const lm_form *form, lm_limb *r, const lm_limb *table, size_t count,
                        const lm_limb *index) {
  lm_select_by_packs_ct(r, form->width, table, form->width, count, (lm_pack){0} + *index);
}

bool lm_portable_form(lm_form *form) {
  static const lm_form_kernel KERNEL = {lm_limb_form_prepare, lm_limb_form_load, lm_limb_form_store, mul, sqr,
                                        lm_portable_select};
  lm_limb_form_describe(form, &KERNEL);
  return true;
}
