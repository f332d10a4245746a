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

// r = a + b or a - b, with b under a mask. Returns the carry or borrow.
LM_INLINE lm_limb pass(lm_limb *r, const lm_limb *a, const lm_limb *b, lm_limb mask, size_t n,
                       bool subtract) {
  lm_limb carry = 0;
  for (size_t i = 0; i < n; i++)
    r[i] = subtract ? lm_sub_borrow(a[i], b[i] & mask, &carry) : lm_add_carry(a[i], b[i] & mask, &carry);
  return carry;
}

// A sum overshoots the range by less than R, and the multiple is at least R / 2. So it takes two steps at
// most to undo the carry or the borrow.
LM_INLINE void sum(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b, bool subtract) {
  size_t n = form->limbs;
  lm_limb outside = pass(r, a, b, LM_LIMB_MAX, n, subtract);
  for (int step = 0; step < 2; step++)
    outside -= pass(r, r, form->multiple, lm_mask_from_bit(outside), n, !subtract);
  LM_ASSERT(outside == 0);
}

void lm_limb_form_add(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b) {
  sum(form, r, a, b, false);
}

void lm_limb_form_sub(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b) {
  sum(form, r, a, b, true);
}

void lm_limb_form_negate(const lm_form *form, lm_limb *r, const lm_limb *a) {
  lm_limb_form_sub(form, r, form->multiple, a);
}

void lm_limb_form_describe(lm_form *form, const lm_form_kernel *kernel) {
  size_t n = form->limbs;
  form->kernel = kernel;
  form->load_bits = n * LM_LIMB_BITS;
  form->digits = n;
  form->width = lm_ceil_div(n, 4) * 4;
  form->radix_bits = n * LM_LIMB_BITS;
  form->constant_limbs = LM_INVERSE_LIMBS + n;
  form->work_limbs = 2 * n;
  form->product_cycles = 2 * n * n + 5 * n + 17;
  form->read_cycles = 1 + n / 8;
}
