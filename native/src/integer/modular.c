// Entering or leaving the working form costs a product. So an operation that takes numbers and gives a number
// stays out of the form where it can.
#include "integer/modular.h"

#include "algorithm/gcd/gcd.h"
#include "algorithm/power/mod_pow.h"
#include "algorithm/power/short_power.h"
#include "algorithm/ring/square_ring.h"

lm_bounded lm_without_sign(const lm_context *cx, lm_int a, lm_bounded modulus) {
  return a.negative ? lm_negate_mod_ct(cx, lm_magnitude(a), modulus) : lm_magnitude(a);
}

lm_operand lm_result_of(const lm_ring *ring, lm_limb *x, bool as_element) {
  if (as_element) return (lm_operand){.element = x};
  lm_int number = {lm_take(ring->cx, ring->form.limbs), ring->form.bits, false};
  lm_ring_leave(ring, number.limbs, x);
  return (lm_operand){.number = number};
}

lm_bounded lm_number_of(const lm_ring *ring, lm_operand a) {
  if (a.element != NULL) a = lm_result_of(ring, a.element, false);
  return lm_without_sign(ring->cx, a.number, lm_ring_modulus(ring));
}

lm_limb *lm_element_of(const lm_ring *ring, lm_operand a) {
  if (a.element != NULL) return a.element;
  lm_bounded number = lm_number_of(ring, a);
  lm_limb *x = lm_ring_take(ring, 1);
  lm_ring_enter(ring, x, &number);
  return x;
}

static lm_operand as_number(const lm_ring *ring, lm_limb *residue) {
  return (lm_operand){.number = {residue, ring->form.bits, false}};
}

static lm_limb *least_residue(const lm_ring *ring, lm_operand a) {
  lm_bounded number = lm_number_of(ring, a);
  lm_limb *residue = lm_take(ring->cx, ring->form.limbs);
  ring->reduce(ring, 0, residue, number.limbs, lm_size(number));
  return residue;
}

// The least residue of x, with any scaling left in it.
static lm_limb *store(const lm_ring *ring, const lm_limb *x) {
  lm_limb *residue = lm_take(ring->cx, ring->form.limbs);
  lm_ring_store(ring, residue, x);
  return residue;
}

// The least residue of a sum, a difference, a product or a itself.
static lm_limb *operate_unscaled(const lm_ring *ring, lm_operation operation, lm_operand a, lm_operand b) {
  const lm_kernels *kernels = ring->cx->kernels;
  const lm_limb *m = lm_ring_modulus(ring).limbs;
  size_t n = ring->form.limbs;
  if (operation == LM_MULTIPLY) {
    // The form's product divides by R, so a times the element b R is a b.
    lm_bounded factor = lm_number_of(ring, a);
    lm_limb *product = lm_ring_take(ring, 1);
    lm_ring_load(ring, product, &factor);
    lm_ring_mul(ring, product, product, lm_element_of(ring, b));
    return store(ring, product);
  }
  lm_limb *x = least_residue(ring, a);
  if (operation == LM_REDUCE) return x;
  lm_limb *y = least_residue(ring, b);
  if (operation == LM_ADD) (void)kernels->sub(y, m, y, n);
  (void)kernels->addmul_1(x, m, n, kernels->sub(x, x, y, n));
  return x;
}

static bool invert(const lm_ring *ring, lm_operand *r, bool as_element, lm_operand a) {
  lm_limb *x = least_residue(ring, a);
  lm_limb exists = lm_invert_ct(ring->cx, x, x, lm_ring_modulus(ring).limbs, ring->form.limbs);
  LM_DECLASSIFY(&exists, sizeof exists);  // the caller is told
  *r = as_number(ring, x);
  if (as_element) r->element = lm_element_of(ring, *r);
  return exists != 0;
}

// A power under a short modulus or a square, where the ring's own form is not the fastest. It passes through
// numbers. False if that does not apply.
static bool pow_outside_form(const lm_ring *ring, lm_operand *r, lm_operand a, lm_bounded exponent,
                             bool secret) {
  lm_bounded modulus = lm_ring_modulus(ring);
  lm_bounded short_exponent = secret ? exponent : lm_tighten(exponent);
  if (lm_suits_short_power(ring->cx, short_exponent, modulus)) {
    *r = as_number(ring, lm_take(ring->cx, lm_size(modulus)));
    lm_pow_mod_short_ct(ring->cx, r->number.limbs, lm_number_of(ring, a), short_exponent, modulus);
    return true;
  }
  lm_ring square;
  if (!lm_square_ring_ct(ring->cx, &square, &modulus, 1, 1, exponent.bits)) return false;
  lm_bounded base = lm_number_of(ring, a);
  lm_limb *x = lm_ring_take(&square, 1);
  lm_ring_enter(&square, x, &base);
  lm_ring_pow(&square, x, x, exponent, secret);
  *r = lm_result_of(&square, x, false);
  return true;
}

// Needs: the operation is one of these.
LM_INLINE void call_kernel(const lm_form *form, lm_limb *r, lm_operation operation, const lm_limb *a,
                           const lm_limb *b) {
  switch (operation) {
    case LM_ADD:
      form->kernel->add(form, r, a, b);
      break;
    case LM_SUBTRACT:
    case LM_COMPARE:
      form->kernel->sub(form, r, a, b);
      break;
    case LM_MULTIPLY:
      form->kernel->mul(form, r, a, b);
      break;
    case LM_SQUARE:
      form->kernel->sqr(form, r, a, 1);
      break;
    default:
      LM_ASSERT(operation == LM_NEGATE);
      form->kernel->negate(form, r, a);
  }
}

bool lm_operate(const lm_ring *ring, lm_operand *r, bool as_element, lm_operation operation, lm_operand a,
                lm_operand b) {
  if (operation == LM_INVERT) return invert(ring, r, as_element, a);
  if (a.element == NULL && !as_element && (operation <= LM_MULTIPLY || operation == LM_REDUCE)) {
    *r = as_number(ring, operate_unscaled(ring, operation, a, b));
    return true;
  }
  bool is_power = operation == LM_POW || operation == LM_POW_PUBLIC;
  if (is_power && pow_outside_form(ring, r, a, lm_magnitude(b.number), operation == LM_POW)) {
    if (as_element) r->element = lm_element_of(ring, *r);
    return true;
  }
  lm_limb *x = lm_element_of(ring, a);
  if (is_power) {
    lm_ring_pow(ring, x, x, lm_magnitude(b.number), operation == LM_POW);
  } else if (operation != LM_REDUCE) {
    call_kernel(&ring->form, x, operation, x, operation < LM_REDUCE ? lm_element_of(ring, b) : x);
  }
  *r = operation == LM_COMPARE ? as_number(ring, store(ring, x)) : lm_result_of(ring, x, as_element);
  return true;
}

void lm_operate_short(const lm_form *form, const lm_limb *memory, lm_limb *r, lm_operation operation,
                      const lm_limb *a, const lm_limb *b) {
  _Alignas(LM_ALIGN_LIMBS * sizeof(lm_limb)) lm_limb work[2 * LM_SHORT_FORM_LIMBS];
  lm_form opened = *form;
  lm_ring_place_form(&opened, memory, work);
  call_kernel(&opened, r, operation, a, b);
}
