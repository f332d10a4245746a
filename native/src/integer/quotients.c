// Signed division, rounded towards zero as in Java.
#include "algorithm/div/div.h"
#include "limber.h"

static lm_int take_quotient(const lm_context *cx, lm_int a, lm_int d) {
  size_t an = lm_int_limbs(a);
  size_t dn = lm_int_limbs(d);
  return lm_int_take(cx, an < dn ? 0 : an - dn + 1, a.negative != d.negative);
}

static lm_int take_remainder(const lm_context *cx, lm_int a, lm_int d) {
  return lm_int_take(cx, lm_int_limbs(d), a.negative);
}

lm_int lm_int_divide(const lm_context *cx, lm_int *remainder, lm_int a, lm_int d) {
  lm_int quotient = take_quotient(cx, a, d);
  if (remainder != NULL) *remainder = take_remainder(cx, a, d);
  lm_divrem(cx, quotient.limbs, remainder != NULL ? remainder->limbs : NULL, a.limbs, lm_int_limbs(a),
            d.limbs, lm_int_limbs(d));
  return quotient;
}

lm_int lm_int_remainder(const lm_context *cx, lm_int a, lm_int d) {
  lm_int remainder = take_remainder(cx, a, d);
  lm_divrem(cx, NULL, remainder.limbs, a.limbs, lm_int_limbs(a), d.limbs, lm_int_limbs(d));
  return remainder;
}

bool lm_int_divide_exact(const lm_context *cx, lm_int *quotient, lm_int a, lm_int d) {
  *quotient = take_quotient(cx, a, d);
  if (quotient->bits == 0) return a.bits == 0;
  return lm_divide_exact(cx, quotient->limbs, a.limbs, lm_int_limbs(a), d.limbs, lm_int_limbs(d));
}
