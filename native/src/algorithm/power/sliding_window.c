// Exponentiation by windows that start and end on a one, so that only odd powers are tabled and runs of zeros
// cost only squarings (Thurber 1973; Menezes, van Oorschot and Vanstone, "Handbook of Applied
// Cryptography", 14.85).
#include "algorithm/power/power.h"

enum { MOST_WINDOW_BITS = 10, TABLE_LIMBS = 1 << 20 };

// A wider window doubles the table. A sparse exponent needs no more products than it has ones.
static unsigned window_bits(const lm_ring *ring, lm_bounded exponent) {
  // Half the room stays for the products.
  size_t most_limbs = lm_min(TABLE_LIMBS, lm_scratch_room(ring->cx->scratch) / 2);
  size_t ones = 0;
  for (size_t i = 0; i < lm_size(exponent); i++) ones += (size_t)__builtin_popcountll(exponent.limbs[i]);
  unsigned window = 1;
  for (size_t entries = 2; window < MOST_WINDOW_BITS && entries * ring->form.width <= most_limbs;
       entries *= 2) {
    size_t now = window == 1 ? ones : entries / 2 + lm_min(ones, exponent.bits / (window + 1));
    if (entries + lm_min(ones, exponent.bits / (window + 2)) >= now) break;
    window++;
  }
  return window;
}

// The longest window of at most `window` bits that has bit *at - 1, a one, on top and a one at the bottom.
// Moves *at down to its bottom.
static lm_limb take_window(lm_bounded exponent, size_t *at, unsigned window) {
  unsigned count = (unsigned)lm_min(window, *at);
  lm_limb bits = lm_window_ct(exponent, *at - count, count);
  unsigned zeros = lm_trailing_zeros(bits);
  *at -= count - zeros;
  return bits >> zeros;
}

// The length of the exponent's lowest `at` bits, without leading zeros.
static size_t skip_zeros(lm_bounded exponent, size_t at) {
  size_t whole = at / LM_LIMB_BITS;
  unsigned rest = at % LM_LIMB_BITS;
  lm_limb top = rest == 0 ? 0 : exponent.limbs[whole] << (LM_LIMB_BITS - rest);
  return top != 0 ? at - lm_leading_zeros(top) : lm_bit_length(exponent.limbs, whole);
}

void lm_pow_sliding_window(const lm_ring *ring, lm_limb *r, const lm_limb *x, lm_bounded exponent) {
  exponent = lm_tighten(exponent);
  if (exponent.bits == 0) {
    lm_ring_one(ring, r);
    return;
  }
  size_t width = ring->form.width;
  unsigned window = window_bits(ring, exponent);
  size_t entries = (size_t)1 << (window - 1);
  lm_scratch_mark mark = lm_save(ring->cx);
  lm_limb *odd_powers = lm_ring_take(ring, entries);
  lm_ring_copy(ring, odd_powers, x);
  if (entries > 1) lm_ring_sqr(ring, r, x, 1);
  for (size_t i = 1; i < entries; i++)
    lm_ring_mul(ring, odd_powers + i * width, odd_powers + (i - 1) * width, r);

  size_t done = exponent.bits;
  lm_ring_copy(ring, r, odd_powers + take_window(exponent, &done, window) / 2 * width);
  for (size_t at = skip_zeros(exponent, done); at > 0; done = at, at = skip_zeros(exponent, at)) {
    lm_limb bits = take_window(exponent, &at, window);
    lm_ring_sqr(ring, r, r, done - at);
    lm_ring_mul(ring, r, r, odd_powers + bits / 2 * width);
  }
  if (done > 0) lm_ring_sqr(ring, r, r, done);
  lm_release(ring->cx, mark);
}
