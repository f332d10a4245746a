// The bucket method (Pippenger, "On the evaluation of powers and related problems", 1976). For each window of
// the exponents, a base goes into the bucket that its digit names. Running products from the top bucket down
// then raise bucket d to the power d.
#include <float.h>

#include "algorithm/multipower/product.h"

enum { MOST_WINDOW_BITS = 14, DIGIT_CYCLES = 5 };

lm_pippenger_plan lm_pippenger_plan_for(const lm_ring *ring, lm_powers powers) {
  size_t longest = lm_longest_bound(powers.exponents, powers.count);
  size_t total = lm_total_bound(powers.exponents, powers.count);
  lm_pippenger_plan best = {DBL_MAX, 1};
  for (unsigned window = 1; window <= MOST_WINDOW_BITS; window++) {
    size_t steps = lm_ceil_div(longest, window);
    // A bucket costs two products, but its first base costs none.
    size_t products = powers.count + total / window + (steps << window) + longest;
    double cycles =
        (double)products * (double)ring->form.product_cycles + (double)(steps * powers.count * DIGIT_CYCLES);
    if (cycles < best.cycles) best = (lm_pippenger_plan){cycles, window};
  }
  return best;
}

// A product that may be empty, or one factor that stays where it is, so that neither costs anything.
typedef struct {
  const lm_limb *value;
  lm_limb *room;
} lazy_product;

static void include(const lm_ring *ring, lazy_product *product, const lm_limb *factor) {
  if (factor == NULL) return;
  if (product->value != NULL) lm_ring_mul(ring, product->room, product->value, factor);
  product->value = product->value != NULL ? product->room : factor;
}

// Moves the value to the product's own room, before its factor changes.
static void settle(const lm_ring *ring, lazy_product *product) {
  if (product->value == NULL || product->value == product->room) return;
  lm_ring_copy(ring, product->room, product->value);
  product->value = product->room;
}

void lm_pippenger(const lm_ring *ring, lm_limb *r, lm_powers powers, unsigned window) {
  size_t width = ring->form.width;
  size_t digits = (size_t)1 << window;
  lm_scratch_mark mark = lm_save(ring->cx);
  lm_limb *bases = lm_ring_take(ring, powers.count);
  for (size_t i = 0; i < powers.count; i++) lm_ring_enter(ring, bases + i * width, powers.bases + i);
  lm_limb *rooms = lm_ring_take(ring, digits);
  lazy_product *buckets = lm_take_array(ring->cx, digits, sizeof *buckets);

  lazy_product result = {NULL, r};
  for (size_t step = lm_ceil_div(lm_longest_bound(powers.exponents, powers.count), window); step-- > 0;) {
    if (result.value != NULL) lm_ring_sqr(ring, r, r, window);
    for (size_t digit = 0; digit < digits; digit++)
      buckets[digit] = (lazy_product){NULL, rooms + digit * width};
    for (size_t i = 0; i < powers.count; i++) {
      lm_limb digit = lm_window_ct(powers.exponents[i], step * window, window);
      if (digit != 0) include(ring, buckets + digit, bases + i * width);
    }
    lazy_product *running = buckets;  // the digit 0 needs no bucket
    for (size_t digit = digits - 1; digit > 0; digit--) {
      include(ring, running, buckets[digit].value);
      include(ring, &result, running->value);
      settle(ring, &result);
    }
  }
  if (result.value == NULL) lm_ring_one(ring, r);
  lm_release(ring->cx, mark);
}
