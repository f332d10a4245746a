#include "vector/form/limb_form.h"

#ifdef __x86_64__
#include <x86intrin.h>
#endif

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

enum { UNROLLED_LIMBS = 6 };

// a + b + *carry, or a - b - *carry. Compilers keep the carry in the CPU's flag only through the intrinsics.
LM_INLINE lm_limb step(lm_limb a, lm_limb b, lm_limb *carry, bool subtract) {
#ifdef __x86_64__
  unsigned long long r = 0;
  unsigned char in = (unsigned char)*carry;
  *carry = subtract ? _subborrow_u64(in, a, b, &r) : _addcarry_u64(in, a, b, &r);
  return r;
#else
  return subtract ? lm_sub_borrow(a, b, carry) : lm_add_carry(a, b, carry);
#endif
}

// r = a + b or a - b, with b under a mask. Returns the carry or borrow.
LM_INLINE lm_limb pass(lm_limb *r, const lm_limb *a, const lm_limb *b, lm_limb mask, size_t n,
                       bool subtract) {
  lm_limb carry = 0;
  if (__builtin_constant_p(n)) {
    // Masking would overwrite the flag, so all of that comes first.
    lm_limb masked[UNROLLED_LIMBS];
    LM_UNROLL
    for (size_t i = 0; i < n; i++) masked[i] = lm_opaque(b[i] & mask);
    LM_UNROLL
    for (size_t i = 0; i < n; i++) r[i] = step(a[i], masked[i], &carry, subtract);
  } else {
    for (size_t i = 0; i < n; i++) r[i] = step(a[i], b[i] & mask, &carry, subtract);
  }
  return carry;
}

// A sum overshoots the range by less than R, and the multiple is at least R / 2. So it takes two steps at
// most to undo the carry or the borrow.
LM_INLINE void sum_of_length(lm_limb *r, const lm_limb *a, const lm_limb *b, const lm_limb *multiple,
                             size_t n, bool subtract) {
  lm_limb outside = pass(r, a, b, LM_LIMB_MAX, n, subtract);
  outside -= pass(r, r, multiple, lm_mask_from_bit(outside), n, !subtract);
  outside -= pass(r, r, multiple, lm_mask_from_bit(outside), n, !subtract);
  LM_ASSERT(outside == 0);
  (void)outside;
}

// The lengths of the common curves are unrolled.
LM_INLINE void sum(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b, bool subtract) {
  if (form->limbs == 4) {
    sum_of_length(r, a, b, form->multiple, 4, subtract);
  } else if (form->limbs == 6) {
    sum_of_length(r, a, b, form->multiple, 6, subtract);
  } else {
    sum_of_length(r, a, b, form->multiple, form->limbs, subtract);
  }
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
