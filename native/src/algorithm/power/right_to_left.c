// Exponentiation from the exponent's lowest bit up (Knuth, TAOCP 4.6.3, algorithm A), with a mask in place of
// the branch on each bit.
#include "algorithm/power/power.h"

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
