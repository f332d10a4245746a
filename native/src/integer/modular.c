// Scaling by R costs a product each way, so operations from numbers to a number skip what they can of it.
#include "integer/modular.h"

#include "algorithm/gcd/gcd.h"
#include "algorithm/mod/batch.h"
#include "algorithm/mod/mod_pow.h"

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

// The operand as an element. A number is not scaled by R, unless that is asked for.
static lm_limb *load(const lm_ring *ring, lm_operand a, bool scale) {
  if (scale || a.element != NULL) return lm_element_of(ring, a);
  lm_bounded number = lm_number_of(ring, a);
  size_t n = ring->form.limbs;
  lm_limb *value = lm_take_copy(ring->cx, n, number.limbs, lm_min(n, lm_size(number)));
  if (number.bits > ring->form.bits) ring->reduce(ring, 0, value, number.limbs, lm_size(number));
  lm_limb *x = lm_ring_take(ring, 1);
  ring->form.kernel->load(&ring->form, x, 0, value);
  return x;
}

// The least residue of x, with any scaling left in it.
static lm_operand store(const lm_ring *ring, const lm_limb *x) {
  lm_limb *value = lm_take(ring->cx, ring->form.limbs + 1);
  ring->form.kernel->store(&ring->form, value, x, 0);
  ring->reduce(ring, 0, value, value, ring->form.limbs + 1);
  return (lm_operand){.number = {value, ring->form.bits, false}};
}

static bool invert(const lm_ring *ring, lm_operand *r, bool as_element, lm_operand a) {
  lm_bounded number = lm_number_of(ring, a);
  lm_limb *value = lm_take(ring->cx, ring->form.limbs);
  ring->reduce(ring, 0, value, number.limbs, lm_size(number));
  lm_limb exists = lm_invert_ct(ring->cx, value, value, lm_ring_modulus(ring).limbs, ring->form.limbs);
  LM_DECLASSIFY(&exists, sizeof exists);  // the caller is told
  *r = (lm_operand){.number = {value, ring->form.bits, false}};
  if (as_element) r->element = lm_element_of(ring, *r);
  return exists != 0;
}

bool lm_operate(const lm_ring *ring, lm_operand *r, bool as_element, lm_operation operation, lm_operand a,
                lm_operand b) {
  if (operation == LM_INVERT) return invert(ring, r, as_element, a);
  bool is_power = operation == LM_POW || operation == LM_POW_PUBLIC || operation == LM_SQUARE;
  bool scale = operation != LM_COMPARE && (a.element != NULL || as_element || is_power);
  lm_limb *x = load(ring, a, scale);
  switch (operation) {
    case LM_ADD:
      lm_ring_add(ring, x, x, load(ring, b, scale));
      break;
    case LM_SUBTRACT:
    case LM_COMPARE:
      lm_ring_sub(ring, x, x, load(ring, b, scale));
      break;
    case LM_MULTIPLY:
      lm_ring_mul(ring, x, x, load(ring, b, true));  // one scaled factor keeps the scale of the other
      break;
    case LM_POW:
    case LM_POW_PUBLIC:
      lm_ring_pow(ring, x, x, lm_magnitude(b.number), operation == LM_POW);
      break;
    case LM_SQUARE:
      lm_ring_sqr(ring, x, x, 1);
      break;
    default:
      break;
  }
  *r = scale ? lm_result_of(ring, x, as_element) : store(ring, x);
  return true;
}
