// Elements are plain limbs below B^n, as in vector/form/limb_form.h.
#include "algorithm/ring/by_reduction.h"

#include "algorithm/div/div.h"
#include "algorithm/mul/mul.h"
#include "vector/form/limb_form.h"

static const lm_limb *modulus_of(const lm_ring *ring) { return ring->form.constants + LM_INVERSE_LIMBS; }

static void divide(const lm_ring *ring, size_t way, lm_limb *r, const lm_limb *a, size_t an) {
  (void)way;
  lm_divrem(ring->cx, NULL, r, a, an, modulus_of(ring), ring->form.limbs);
}

typedef struct {
  lm_reduction method;
  const lm_barrett *barrett;
  const lm_limb *inverse;
} reducer;

// r = the product in the work area, reduced.
static void reduce_product(const lm_form *form, lm_limb *r) {
  const lm_ring *ring = (const lm_ring *)form;
  const lm_context *cx = ring->cx;
  const reducer *state = ring->state;
  size_t n = form->limbs;
  switch (state->method) {
    case LM_REDUCE_DIVISION:
      divide(ring, 0, r, form->work, 2 * n);
      break;
    case LM_REDUCE_BARRETT:
      lm_barrett_divrem(cx, NULL, r, form->work, 2 * n, state->barrett);
      break;
    case LM_REDUCE_MONTGOMERY:
      lm_reduce_by_rows(form, r, cx->kernels->addmul_1, cx->kernels->add, cx->kernels->submul_1);
      break;
    case LM_REDUCE_RECURSIVE_MONTGOMERY:
      lm_reduce_recursive_montgomery(cx, r, form->work, modulus_of(ring), state->inverse, n);
      break;
  }
}

static void mul(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b) {
  lm_mul(((const lm_ring *)form)->cx, form->work, a, form->limbs, b, form->limbs);
  reduce_product(form, r);
}

static void sqr(const lm_form *form, lm_limb *r, const lm_limb *a, size_t times) {
  for (; times > 0; times--, a = r) {
    lm_sqr(((const lm_ring *)form)->cx, form->work, a, form->limbs);
    reduce_product(form, r);
  }
}

lm_ring lm_ring_by(const lm_context *cx, lm_reduction method, lm_bounded modulus) {
  static const lm_form_kernel KERNEL =
      LM_LIMB_FORM_KERNEL(lm_limb_form_prepare, mul, sqr, lm_limb_form_select);
  size_t n = lm_size(modulus);
  lm_form form = {.bits = modulus.bits, .limbs = n, .ways = 1};
  lm_limb_form_describe(&form, &KERNEL);
  if (method == LM_REDUCE_DIVISION || method == LM_REDUCE_BARRETT) form.radix_bits = 0;
  lm_limb *constants = lm_take(cx, form.constant_limbs);
  lm_limb_form_prepare(&form, constants, 0, modulus.limbs);
  form.constants = constants;
  form.work = lm_take(cx, form.work_limbs + 1);

  reducer *state = lm_take_array(cx, 1, sizeof *state);
  *state = (reducer){.method = method};
  if (method == LM_REDUCE_BARRETT) state->barrett = lm_barrett_prepare(cx, modulus.limbs, n);
  if (method == LM_REDUCE_RECURSIVE_MONTGOMERY) {
    lm_limb *inverse = lm_take(cx, n);
    lm_inverse_2adic(cx, inverse, modulus.limbs, n);
    state->inverse = inverse;
  }

  const lm_divisor *divisor = lm_divisor_new_ct(cx, modulus);
  form.multiple = lm_take_copy(cx, form.width, divisor->limbs + n, n);
  lm_limb *r_squared = lm_take(cx, form.width);
  lm_ring ring = {form, cx, r_squared, (const lm_limb *)divisor, state, divide, NULL};
  size_t top = 2 * form.radix_bits / LM_LIMB_BITS;
  lm_zero(form.work, top);
  form.work[top] = 1;
  divide(&ring, 0, r_squared, form.work, top + 1);
  return ring;
}
