// Products, powers, square roots and traces in GF(2^m).
#include "algorithm/gf2/field.h"

#include "algorithm/power/power.h"
#include "vector/form/limb_form.h"

void lm_gf2_open(const lm_context *cx, lm_gf2_field *field, const lm_limb *constants, size_t degree,
                 const lm_carryless_kernels *kernels) {
  size_t n = lm_limbs_for_bits(degree);
  // Member by member, since copying the whole structure would take as long as a short product.
  lm_form *form = &field->form;
  form->bits = n * LM_LIMB_BITS;
  form->limbs = n;
  form->ways = 1;
  lm_limb_form_describe(form, &kernels->form);
  form->radix_bits = 0;
  form->digits = lm_trim(constants, n);
  form->product_cycles = 20 + (n * (n + 1) / 2 + n * form->digits) * kernels->limb_product_cycles;
  form->constants = constants;
  form->work = lm_take(cx, LM_CARRYLESS_WORK * n);
  field->cx = cx;
  field->degree = degree;
  field->kernels = kernels;
}

// With P = x^s F, the remainder of x^s a b modulo P is x^s times that of a b modulo F.
void lm_gf2_multiply_ct(const lm_gf2_field *field, lm_limb *r, const lm_limb *a, const lm_limb *b) {
  const lm_context *cx = field->cx;
  size_t n = field->form.limbs;
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *shifted = lm_take(cx, n);
  (void)cx->kernels->shift_left(shifted, a, n, lm_gf2_shift(field->degree));
  field->form.kernel->mul(&field->form, shifted, shifted, b);
  (void)cx->kernels->shift_right(r, shifted, n, lm_gf2_shift(field->degree));
  lm_release(cx, mark);
}

void lm_gf2_pow_ct(const lm_gf2_field *field, lm_limb *r, const lm_limb *a, lm_bounded exponent) {
  const lm_context *cx = field->cx;
  const lm_form *form = &field->form;
  lm_scratch_mark mark = lm_save(cx);
  const lm_limb *one = lm_take_copy(cx, form->width, &(lm_limb){1}, 1);
  lm_limb *power = lm_take_copy(cx, form->width, a, form->limbs);
  lm_pow_fixed_window_ct(&(lm_ring){.form = *form, .cx = cx, .r_squared = one}, power, power, &exponent);
  lm_gf2_multiply_ct(field, r, one, power);
  lm_release(cx, mark);
}

// Bit 2i of a moves to i.
static lm_limb even_bits(lm_limb a) {
  LM_UNROLL
  for (unsigned step = 1; step < LM_LIMB_BITS / 2; step *= 2) {
    a &= LM_LIMB_MAX / ((1U << step) + 1);
    a |= a >> step;
  }
  return (uint32_t)a;
}

// Squaring is linear, so the root of E(x^2) + x O(x^2) is E(x) + sqrt(x) O(x) (Fong, Hankerson, Lopez and
// Menezes, "Field inversion and point halving revisited", 2004).
void lm_gf2_sqrt_ct(const lm_gf2_field *field, lm_limb *r, const lm_limb *a) {
  const lm_context *cx = field->cx;
  size_t n = field->form.limbs;
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *even = lm_take(cx, 2 * n);
  lm_limb *odd = even + n;
  lm_zero(even, 2 * n);
  for (size_t i = 0; i < n; i++) {
    size_t at = i % 2 * (LM_LIMB_BITS / 2);
    even[i / 2] |= even_bits(a[i]) << at;
    odd[i / 2] |= even_bits(a[i] >> 1) << at;
  }
  lm_gf2_multiply_ct(field, r, odd, lm_gf2_constant_of(field, LM_GF2_ROOT_OF_X));
  lm_gf2_add_ct(r, even, n);
  lm_release(cx, mark);
}

// By Euler's lemma, the trace of b / F' is the coefficient of x^(m - 1) in b.
lm_limb lm_gf2_trace_ct(const lm_gf2_field *field, const lm_limb *a) {
  const lm_context *cx = field->cx;
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *b = lm_take(cx, field->form.limbs);
  lm_gf2_multiply_ct(field, b, a, lm_gf2_constant_of(field, LM_GF2_DERIVATIVE));
  lm_limb trace = lm_bit_ct((lm_bounded){b, field->degree}, field->degree - 1);
  lm_release(cx, mark);
  return trace;
}
