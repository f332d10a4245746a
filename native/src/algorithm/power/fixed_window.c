// Exponentiation by windows of equal width (Brauer, "On addition chains", 1939). Every window costs the same
// squarings, one product and one pass over the whole table, whatever its bits are.
#include "algorithm/power/power.h"

unsigned lm_fixed_window_bits(const lm_form *form, size_t exponent_bits) {
  unsigned best = 1;
  size_t least = SIZE_MAX;
  LM_UNROLL
  for (unsigned window = 1; window <= LM_MOST_WINDOW_BITS; window++) {
    size_t entries = (size_t)1 << window;
    size_t windows = lm_ceil_div(exponent_bits, window);
    // In 64ths of a product.
    size_t cost =
        64 * (entries + windows) + windows * entries * (64 * form->read_cycles) / form->product_cycles;
    if (cost < least) {
      least = cost;
      best = window;
    }
  }
  return best;
}

void lm_power_table(const lm_ring *ring, lm_limb *table, size_t count, const lm_limb *x) {
  size_t width = ring->form.width;
  lm_ring_one(ring, table);
  lm_ring_copy(ring, table + width, x);
  for (size_t i = 2; i < count; i++) {
    if (i % 2 == 0) {
      lm_ring_sqr(ring, table + i * width, table + i / 2 * width, 1);
    } else {
      lm_ring_mul(ring, table + i * width, table + (i - 1) * width, x);
    }
  }
}

void lm_select_window_ct(const lm_ring *ring, lm_limb *r, const lm_limb *table, const lm_bounded *exponents,
                         size_t at, unsigned window) {
  lm_limb index[LM_MOST_WAYS];
  for (size_t way = 0; way < ring->form.ways; way++) index[way] = lm_window_ct(exponents[way], at, window);
  lm_ring_select_ct(ring, r, table, (size_t)1 << window, index);
}

void lm_pow_fixed_window_ct(const lm_ring *ring, lm_limb *r, const lm_limb *x, const lm_bounded *exponents) {
  size_t bits = 1;
  for (size_t way = 0; way < ring->form.ways; way++) bits = lm_max(bits, exponents[way].bits);
  unsigned window = lm_fixed_window_bits(&ring->form, bits);
  lm_scratch_mark mark = lm_save(ring->cx);
  lm_limb *table = lm_ring_take(ring, (size_t)1 << window);
  lm_limb *entry = lm_ring_take(ring, 1);
  lm_power_table(ring, table, (size_t)1 << window, x);

  size_t at = (bits - 1) / window * window;
  lm_select_window_ct(ring, r, table, exponents, at, window);
  while (at > 0) {
    at -= window;
    lm_select_window_ct(ring, entry, table, exponents, at, window);
    lm_ring_sqr(ring, r, r, window);
    lm_ring_mul(ring, r, r, entry);
  }
  lm_release(ring->cx, mark);
}
