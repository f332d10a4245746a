// Signed division, rounded towards zero as in Java.
#include "algorithm/div/div.h"
#include "limber.h"

static lm_int take_quotient(const lm_context *cx, lm_int a, lm_int d) {
  size_t an = lm_int_limbs(a);
  size_t dn = lm_int_limbs(d);
  return lm_int_take(cx, an < dn ? 0 : an - dn + 1, a.negative != d.negative);
}

void lm_int_divide(const lm_context *cx, lm_int *quotient, lm_int *remainder, lm_int a, lm_int d) {
  if (quotient != NULL) *quotient = take_quotient(cx, a, d);
  if (remainder != NULL) *remainder = lm_int_take(cx, lm_int_limbs(d), a.negative);
  lm_divrem(cx, quotient != NULL ? quotient->limbs : NULL, remainder != NULL ? remainder->limbs : NULL,
            a.limbs, lm_int_limbs(a), d.limbs, lm_int_limbs(d));
}

bool lm_int_divide_exact(const lm_context *cx, lm_int *quotient, lm_int a, lm_int d) {
  *quotient = take_quotient(cx, a, d);
  if (quotient->bits == 0) return a.bits == 0;
  return lm_divide_exact(cx, quotient->limbs, a.limbs, lm_int_limbs(a), d.limbs, lm_int_limbs(d));
}
