// Greatest common divisors and the Jacobi symbol of signed numbers.
#include "algorithm/gcd/gcd.h"
#include "limber.h"

static lm_int take_gcd(const lm_context *cx, size_t an, size_t bn) {
  return lm_int_take(cx, an == 0 || bn == 0 ? an + bn : lm_min(an, bn), false);
}

lm_int lm_int_gcd(const lm_context *cx, lm_int a, lm_int b) {
  size_t an = lm_int_limbs(a);
  size_t bn = lm_int_limbs(b);
  lm_int gcd = take_gcd(cx, an, bn);
  gcd.bits = lm_gcd(cx, gcd.limbs, a.limbs, an, b.limbs, bn) * LM_LIMB_BITS;
  return gcd;
}

lm_int lm_int_gcd_extended(const lm_context *cx, lm_int *x, lm_int *y, lm_int a, lm_int b) {
  size_t an = lm_int_limbs(a);
  size_t bn = lm_int_limbs(b);
  lm_int gcd = take_gcd(cx, an, bn);
  *x = lm_int_take(cx, bn, false);
  *y = lm_int_take(cx, an, false);
  lm_bezout found = lm_gcd_extended(cx, gcd.limbs, x->limbs, y->limbs, a.limbs, an, b.limbs, bn);
  *x = (lm_int){x->limbs, found.xn * LM_LIMB_BITS, found.x_negative != a.negative};
  *y = (lm_int){y->limbs, found.yn * LM_LIMB_BITS, found.y_negative != b.negative};
  gcd.bits = found.gn * LM_LIMB_BITS;
  return gcd;
}

int lm_int_jacobi(const lm_context *cx, lm_int a, lm_int m) {
  int symbol = lm_jacobi(cx, a.limbs, lm_int_limbs(a), m.limbs, lm_int_limbs(m));
  // (-1 / m) is -1 exactly when m = 3 mod 4.
  return a.negative && m.limbs[0] % 4 == 3 ? -symbol : symbol;
}
