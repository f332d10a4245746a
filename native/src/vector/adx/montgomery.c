// Montgomery products on mulx: a schoolbook product, then the reduction of vector/limb_form.h.
#include "vector/adx/adx.h"
#include "vector/adx/rows.h"
#include "vector/limb_form.h"
#include "vector/wide.h"

static void reduce(const lm_form *form, lm_limb *r) {
  lm_reduce_by_rows(form, r, lm_pass_addmul_1, lm_pass_add, lm_adx_submul_1);
}

static void mul(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b) {
  lm_adx_mul(NULL, form->work, a, form->limbs, b, form->limbs);
  reduce(form, r);
}

static void sqr(const lm_form *form, lm_limb *r, const lm_limb *a, size_t times) {
  for (; times > 0; times--, a = r) {
    lm_adx_sqr(NULL, form->work, a, form->limbs);
    reduce(form, r);
  }
}

static void select_entry(const lm_form *form, lm_limb *r, const lm_limb *table, size_t count,
                         const lm_limb *index) {
  lm_select_by_packs_ct(r, form->width, table, form->width, count, (lm_pack){0} + *index);
}

bool lm_adx_form(lm_form *form) {
  static const lm_form_kernel KERNEL = {lm_limb_form_prepare, lm_limb_form_load, lm_limb_form_store, mul, sqr,
                                        select_entry};
  lm_limb_form_describe(form, &KERNEL);
  return true;
}
