// Exponentiation from the exponent's lowest bit up (Knuth, TAOCP 4.6.3, algorithm A), with a mask in place of
// the branch on each bit.
#include "algorithm/mod/power.h"
#include "word/reciprocal.h"

void lm_pow_right_to_left_ct(const lm_ring *ring, lm_limb *r, const lm_limb *x, lm_bounded exponent) {
  size_t width = ring->form.width;
  lm_scratch_mark mark = lm_save(ring->cx);
  lm_limb *square = lm_take_copy(ring->cx, width, x, width);
  lm_limb *one = lm_ring_take(ring, 1);
  lm_limb *factor = lm_ring_take(ring, 1);
  lm_ring_one(ring, one);
  lm_ring_copy(ring, r, one);
  for (size_t i = 0; i < exponent.bits; i++) {
    lm_choose_ct(factor, lm_mask_from_bit(lm_bit_ct(exponent, i)), square, one, width);
    lm_ring_mul(ring, square, square, square);
    lm_ring_mul(ring, r, r, factor);
  }
  lm_release(ring->cx, mark);
}

// a b / B mod m, below m. Needs: a b < m B; inverse = 1 / m mod B.
LM_INLINE lm_limb montgomery_product(lm_limb a, lm_limb b, lm_limb m, lm_limb inverse) {
  lm_wide product = lm_mul_wide(a, b);
  lm_limb multiple = lm_high(lm_mul_wide(lm_low(product) * inverse, m));
  return lm_high(product) - multiple + (m & lm_mask_less(lm_high(product), multiple));
}

// a B mod m.
static lm_limb scale(lm_bounded a, lm_limb m) {
  unsigned shift = lm_leading_zeros_ct(m);
  lm_limb reciprocal = lm_reciprocal(m << shift);
  lm_limb rest = 0;
  for (size_t i = lm_size(a) + 1; i-- > 0;) {
    lm_limb limb = i > 0 ? a.limbs[i - 1] : 0;
    (void)lm_divide_2by1(&rest, rest | limb >> 1 >> (63 - shift), limb << shift, m << shift, reciprocal);
  }
  return rest >> shift;
}

// Only the squares are scaled by B, so the result needs no conversion.
lm_limb lm_pow_mod_limb_ct(lm_bounded base, lm_bounded exponent, lm_limb m) {
  lm_limb inverse = lm_inverse_mod_limb(m);
  lm_limb square = scale(base, m);
  lm_limb r = 1 & ~lm_mask_equal(m, 1);
  for (size_t i = 0; i < exponent.bits; i++) {
    r = lm_choose(lm_mask_from_bit(lm_bit_ct(exponent, i)), montgomery_product(r, square, m, inverse), r);
    square = montgomery_product(square, square, m, inverse);
  }
  return r;
}
