// Exponentiation from the exponent's top bit down: a square for each bit, and a product for each one (Knuth,
// TAOCP 4.6.3).
#include "algorithm/power/left_to_right.h"

void lm_pow_left_to_right(const lm_ring *ring, lm_limb *r, const lm_limb *x, lm_bounded exponent) {
  exponent = lm_tighten(exponent);
  if (exponent.bits == 0) {
    lm_ring_one(ring, r);
    return;
  }
  lm_scratch_mark mark = lm_save(ring->cx);
  const lm_limb *base = lm_take_copy(ring->cx, ring->form.width, x, ring->form.width);
  lm_ring_copy(ring, r, base);
  for (size_t i = exponent.bits - 1; i-- > 0;) {
    lm_ring_sqr(ring, r, r, 1);
    if (lm_bit_ct(exponent, i) != 0) lm_ring_mul(ring, r, r, base);
  }
  lm_release(ring->cx, mark);
}
