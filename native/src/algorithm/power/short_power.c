// Powers modulo one limb or two go from the exponent's lowest bit up. Only the squares are scaled by R, so
// the result needs no conversion.
#include "algorithm/power/short_power.h"

#include "algorithm/reduce/remainder.h"
#include "word/reciprocal.h"

// A factor below m, and its product with 1 / m mod B, from which a Montgomery quotient takes one step.
typedef struct {
  lm_limb value;
  lm_limb over_m;
} factor;

// a b / B mod m.
LM_INLINE factor montgomery_product(lm_limb a, factor b, lm_limb m, lm_limb inverse) {
  lm_limb multiple = lm_high(lm_mul_wide(a * b.over_m, m));
  lm_limb high = lm_high(lm_mul_wide(a, b.value));
  lm_limb under = lm_mask_less(high, multiple);
  return (factor){high - multiple + (m & under), (high - multiple) * inverse - under};
}

// a B mod m, where m << shift has this reciprocal.
LM_INLINE lm_limb scale(lm_bounded a, lm_limb m, unsigned shift, lm_limb reciprocal) {
  lm_limb rest = 0;
  for (size_t i = lm_size(a) + 1; i-- > 0;) {
    lm_limb limb = i > 0 ? a.limbs[i - 1] : 0;
    (void)lm_divide_2by1(&rest, rest | limb >> 1 >> (63 - shift), limb << shift, m << shift, reciprocal);
  }
  return rest >> shift;
}

lm_limb lm_pow_mod_limb_ct(lm_bounded base, lm_bounded exponent, lm_limb m) {
  unsigned shift = lm_leading_zeros_ct(m);
  lm_limb reciprocal = lm_reciprocal(m << shift);
  lm_limb inverse = lm_inverse_mod_limb(m);
  lm_limb x = scale(base, m, shift, reciprocal);
  lm_limb one = scale(lm_bounded_of(&(lm_limb){1}, 1), m, shift, reciprocal);
  factor square = {x, x * inverse};
  lm_limb r = 1 & ~lm_mask_equal(m, 1);
  for (size_t i = 0; i < exponent.bits; i++) {
    lm_limb chosen = lm_choose(lm_mask_from_bit(lm_bit_ct(exponent, i)), square.value, one);
    square = montgomery_product(square.value, square, m, inverse);
    r = montgomery_product(r, (factor){chosen, lm_opaque(chosen * inverse)}, m, inverse).value;
  }
  return r;
}

static void pow_mod_two_limbs(const lm_context *cx, lm_limb *r, lm_bounded base, lm_bounded exponent,
                              const lm_limb *modulus) {
  lm_scratch_mark mark = lm_save(cx);
  const lm_divisor *divisor = lm_divisor_new_ct(cx, lm_bounded_of(modulus, 2));
  lm_limb *scaled = lm_take(cx, lm_size(base) + 2);
  scaled[0] = scaled[1] = 0;
  lm_copy(scaled + 2, base.limbs, lm_size(base));
  lm_remainder_ct(cx, scaled, scaled, lm_size(base) + 2, divisor);
  cx->kernels->short_power(r, scaled, exponent.limbs, exponent.bits, modulus);
  lm_release(cx, mark);
}

void lm_pow_mod_short_ct(const lm_context *cx, lm_limb *r, lm_bounded base, lm_bounded exponent,
                         lm_bounded modulus) {
  LM_ASSERT(lm_suits_short_power(cx, exponent, modulus));
  if (lm_size(modulus) == 1) {
    r[0] = lm_pow_mod_limb_ct(base, exponent, modulus.limbs[0]);
  } else {
    pow_mod_two_limbs(cx, r, base, exponent, modulus.limbs);
  }
}

void lm_pow_by_division_ct(const lm_context *cx, lm_limb *r, lm_bounded base, lm_limb exponent,
                           lm_bounded modulus) {
  size_t n = lm_size(modulus);
  lm_scratch_mark mark = lm_save(cx);
  const lm_divisor *divisor = lm_divisor_new_ct(cx, modulus);
  if (exponent > 1) {
    if (base.bits == 0 || lm_size(base) > n) {
      lm_remainder_ct(cx, r, base.limbs, lm_size(base), divisor);
      base = (lm_bounded){r, modulus.bits};
    }
    // The whole power is divided once, so its products need not wait for the divisor's reciprocal.
    size_t bn = lm_size(base);
    lm_limb *square = lm_take(cx, 5 * bn);
    lm_limb *cube = square + 2 * bn;
    cx->kernels->sqr(cx->scratch, square, base.limbs, bn);
    if (exponent == 3) cx->kernels->mul(cx->scratch, cube, square, 2 * bn, base.limbs, bn);
    base = (lm_bounded){exponent == 3 ? cube : square, exponent * base.bits};
  }
  lm_remainder_ct(cx, r, base.limbs, lm_size(base), divisor);
  lm_release(cx, mark);
}
