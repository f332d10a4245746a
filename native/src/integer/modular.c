// Scaling by R costs a product each way, so operations from numbers to a number skip what they can of it.
#include "integer/modular.h"

#include "algorithm/gcd/gcd.h"
#include "algorithm/mod/batch.h"
#include "algorithm/mod/mod_pow.h"

// The same ring with R = 1, which is right for everything but products.
static lm_ring unscaled(const lm_ring *ring) {
  lm_ring plain = *ring;
  plain.form.radix_bits = 0;
  return plain;
}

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

static bool invert(const lm_ring *ring, lm_limb *x) {
  lm_int a = lm_result_of(ring, x, false).number;
  lm_limb exists = lm_invert_ct(ring->cx, a.limbs, a.limbs, lm_ring_modulus(ring).limbs, ring->form.limbs);
  LM_DECLASSIFY(&exists, sizeof exists);  // the caller is told
  lm_ring_enter(ring, x, &(lm_bounded){a.limbs, a.bits});
  return exists != 0;
}

bool lm_operate(const lm_ring *ring, lm_operand *r, bool as_element, lm_operation operation, lm_operand a,
                lm_operand b) {
  bool is_power = operation == LM_POW || operation == LM_POW_PUBLIC || operation == LM_SQUARE;
  bool skip_scaling = operation == LM_COMPARE || (a.element == NULL && !as_element && !is_power);
  lm_ring plain;
  const lm_ring *outer = ring;
  if (skip_scaling) {
    plain = unscaled(ring);
    outer = &plain;
  }
  lm_limb *x = lm_element_of(outer, a);
  switch (operation) {
    case LM_ADD:
      lm_ring_add(ring, x, x, lm_element_of(outer, b));
      break;
    case LM_SUBTRACT:
    case LM_COMPARE:
      lm_ring_sub(ring, x, x, lm_element_of(outer, b));
      break;
    case LM_MULTIPLY:
      // One scaled factor keeps the scale of the other.
      lm_ring_mul(ring, x, x, lm_element_of(ring, b));
      break;
    case LM_POW:
    case LM_POW_PUBLIC:
      lm_ring_pow(ring, x, x, lm_magnitude(b.number), operation == LM_POW);
      break;
    case LM_REDUCE:
      break;
    case LM_SQUARE:
      lm_ring_sqr(ring, x, x, 1);
      break;
    case LM_INVERT:
      if (!invert(outer, x)) return false;
      break;
  }
  *r = lm_result_of(outer, x, as_element);
  return true;
}
