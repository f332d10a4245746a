// Signed numbers modulo m. A negative one is reduced as its magnitude, and the residue is then negated.
#include "algorithm/gcd/gcd.h"
#include "algorithm/power/mod_pow.h"
#include "limber.h"

// Moves r from (-m, m) into [0, m).
static void make_least(const lm_context *cx, lm_int *r, lm_int m) {
  size_t n = lm_int_limbs(m);
  if (r->negative && lm_trim(r->limbs, n) != 0) (void)cx->kernels->sub(r->limbs, m.limbs, r->limbs, n);
  r->negative = false;
}

lm_int lm_int_mod(const lm_context *cx, lm_int a, lm_int m) {
  lm_int residue = lm_int_remainder(cx, a, m);
  make_least(cx, &residue, m);
  return residue;
}

bool lm_int_invert(const lm_context *cx, lm_int *inverse, lm_int a, lm_int m) {
  *inverse = lm_int_take(cx, lm_int_limbs(m), a.negative);
  if (!lm_invert(cx, inverse->limbs, a.limbs, lm_int_limbs(a), m.limbs, lm_int_limbs(m))) return false;
  make_least(cx, inverse, m);
  return true;
}

bool lm_int_mod_pow(const lm_context *cx, lm_int *power, lm_int base, lm_int exponent, lm_int m) {
  // Inverting first finds a missing inverse before the long work.
  if (exponent.negative && !lm_int_invert(cx, &base, base, m)) return false;
  *power = lm_int_take(cx, lm_int_limbs(m), false);
  lm_mod_pow(cx, power->limbs, lm_magnitude(base), base.negative, lm_magnitude(exponent), lm_magnitude(m));
  return true;
}
