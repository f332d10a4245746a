// Signed products and powers.
#include "algorithm/mul/mul.h"
#include "limber.h"

lm_int lm_int_multiply(const lm_context *cx, lm_int a, lm_int b) {
  lm_int product = lm_int_take(cx, lm_int_limbs(a) + lm_int_limbs(b), a.negative != b.negative);
  lm_mul(cx, product.limbs, a.limbs, lm_int_limbs(a), b.limbs, lm_int_limbs(b));
  return product;
}

lm_int lm_int_square(const lm_context *cx, lm_int a) {
  lm_int square = lm_int_take(cx, 2 * lm_int_limbs(a), false);
  lm_sqr(cx, square.limbs, a.limbs, lm_int_limbs(a));
  return square;
}

lm_int lm_int_pow(const lm_context *cx, lm_int a, size_t exponent) {
  size_t an = lm_int_limbs(a);
  lm_int power = lm_int_take(cx, lm_pow_limbs(a.limbs, an, exponent), a.negative && exponent % 2 != 0);
  power.bits = lm_pow(cx, power.limbs, a.limbs, an, exponent) * LM_LIMB_BITS;
  return power;
}
