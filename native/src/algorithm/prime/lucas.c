// The strong Lucas test (Baillie and Wagstaff, "Lucas pseudoprimes", 1980), with P = 1, Q = (1 - D) / 4, and
// D the first of 5, -7, 9, -11, ... whose Jacobi symbol is -1. With n + 1 = 2^s (2m + 1), it asks whether
// U(2m + 1) or one of V(2^r (2m + 1)), r < s, is 0 mod n.
//
// It runs on the sequence W(k) = V(2k) / Q^k, which has the parameters 1 / Q - 2 and 1, and so needs only two
// products a bit (Crandall and Pomerance, "Prime numbers", 3.6.3). U(2m + 1) is 0 when W(m) = W(m + 1), and
// V(2m + 1) is 0 when W(m) = -W(m + 1).
#include "algorithm/gcd/gcd.h"
#include "algorithm/power/short_power.h"
#include "algorithm/prime/methods.h"
#include "algorithm/ring/ring.h"
#include "algorithm/root/root.h"

// The search for D tries every |D| below HIDDEN_BELOW, whatever it finds, which hides the answer. A square
// has no D, so a search that reaches SQUARE_CHECK_AT checks for one. That check takes variable time, but a
// random prime gets so far with a chance below 2^-75.
enum { HIDDEN_BELOW = 141, SQUARE_CHECK_AT = 401 };

static bool is_square(const lm_context *cx, lm_bounded n) {
  size_t half = lm_ceil_div(lm_size(n), 2);
  lm_limb *rest = lm_take(cx, half + 1);
  lm_sqrtrem(cx, lm_take(cx, half), rest, n.limbs, lm_size(n));
  return lm_trim(rest, half + 1) == 0;
}

// The search for D. By reciprocity the symbol is (n / |D|). It is multiplicative, so the first -1 is at a
// prime, or at 15, which stands in for 3. Euler's criterion gives it in constant time.
typedef struct {
  lm_limb open;       // the mask of having found neither a -1 nor a 0
  lm_limb magnitude;  // |D|, or 0 if a factor of n came first
} search;

static void try_magnitude(search *s, lm_bounded n, lm_limb magnitude) {
  lm_limb p = magnitude == 15 ? 3 : magnitude;
  if (!lm_is_prime_limb(p)) return;
  lm_limb symbol = lm_pow_mod_limb_ct(n, lm_tighten(lm_bounded_of(&(lm_limb){p / 2}, 1)), p);
  s->magnitude |= magnitude & s->open & lm_mask_equal(symbol, p - 1);
  s->open &= lm_mask_equal(symbol, 1);
}

static search hidden_search(lm_bounded n) {
  search s = {LM_LIMB_MAX, 0};
  for (lm_limb magnitude = 5; magnitude < HIDDEN_BELOW; magnitude += 2) try_magnitude(&s, n, magnitude);
  return s;
}

bool lm_hides_lucas_parameter(lm_bounded n) { return !lm_verdict(hidden_search(n).open); }

// |D|, or 0 if the search shows n to be composite.
static lm_limb selfridge_magnitude(const lm_context *cx, lm_bounded n) {
  search s = hidden_search(n);
  for (lm_limb magnitude = HIDDEN_BELOW; lm_verdict(s.open); magnitude += 2) {
    if (magnitude == SQUARE_CHECK_AT && is_square(cx, n)) return 0;
    try_magnitude(&s, n, magnitude);
  }
  return s.magnitude;
}

typedef struct {
  lm_ring ring;
  lm_limb *two;    // W(0)
  lm_limb *first;  // W(1)
} sequence;

// Returns false if Q has no inverse.
static bool open_sequence(const lm_context *cx, sequence *w, lm_bounded n, lm_limb magnitude) {
  size_t size = lm_size(n);
  lm_limb *q = lm_take_copy(cx, size, &(lm_limb){(magnitude + 1) / 4}, 1);
  lm_limb *negated = lm_take(cx, size);
  (void)cx->kernels->sub(negated, n.limbs, q, size);
  lm_choose_ct(q, lm_mask_equal(magnitude % 4, 1), negated, q, size);
  if (!lm_verdict(lm_invert_ct(cx, q, q, n.limbs, size))) return false;
  w->ring = lm_ring_new(cx, n);
  w->two = lm_ring_take(&w->ring, 1);
  w->first = lm_ring_take(&w->ring, 1);
  lm_ring_enter(&w->ring, w->two, &(lm_bounded){&(lm_limb){2}, 2});
  lm_ring_enter(&w->ring, w->first, &(lm_bounded){q, n.bits});
  lm_ring_sub(&w->ring, w->first, w->first, w->two);
  return true;
}

// r = W(2k) from a = W(k).
static void double_index(const sequence *w, lm_limb *r, const lm_limb *a) {
  lm_ring_sqr(&w->ring, r, a, 1);
  lm_ring_sub(&w->ring, r, r, w->two);
}

// r = W(2k + 1) from W(k) and W(k + 1), in either order.
static void add_indices(const sequence *w, lm_limb *r, const lm_limb *a, const lm_limb *b) {
  lm_ring_mul(&w->ring, r, a, b);
  lm_ring_sub(&w->ring, r, r, w->first);
}

// Of W(m) and W(m + 1), even = the one of even index and odd = the other.
static void ladder_ct(const sequence *w, lm_limb *even, lm_limb *odd, lm_bounded m) {
  lm_limb *chosen = lm_ring_take(&w->ring, 1);
  lm_ring_copy(&w->ring, even, w->two);
  lm_ring_copy(&w->ring, odd, w->first);
  lm_limb last = 0;
  for (size_t at = m.bits; at-- > 0;) {
    lm_limb bit = lm_bit_ct(m, at);
    lm_choose_ct(chosen, lm_mask_from_bit(bit ^ last), odd, even, w->ring.form.width);
    add_indices(w, odd, odd, even);
    double_index(w, even, chosen);
    last = bit;
  }
}

static lm_limb is_zero_ct(const lm_ring *ring, const lm_limb *x) {
  lm_scratch_mark mark = lm_save(ring->cx);
  lm_limb *value = lm_take(ring->cx, ring->form.limbs);
  lm_ring_leave(ring, value, x);
  lm_limb zero = lm_equal_limb_ct(value, ring->form.limbs, 0);
  lm_release(ring->cx, mark);
  return zero;
}

static bool passes(const lm_context *cx, lm_bounded n) {
  sequence w;
  lm_limb magnitude = selfridge_magnitude(cx, n);
  if (lm_verdict(lm_mask_zero(magnitude)) || !open_sequence(cx, &w, n, magnitude)) return false;
  lm_twos twos = lm_twos_beside(n, 1);
  lm_limb *even = lm_ring_take(&w.ring, 1);
  lm_limb *odd = lm_ring_take(&w.ring, 1);
  lm_limb *x = lm_ring_take(&w.ring, 1);
  ladder_ct(&w, even, odd, lm_without_twos_ct(cx, n, twos, 1));

  lm_ring_sub(&w.ring, x, even, odd);
  lm_limb found = is_zero_ct(&w.ring, x);
  lm_ring_add(&w.ring, x, even, odd);
  found |= is_zero_ct(&w.ring, x);
  add_indices(&w, x, even, odd);
  for (size_t r = 1; r < twos.bound; r++) {
    found |= is_zero_ct(&w.ring, x) & lm_mask_less(r, twos.count);
    double_index(&w, x, x);
  }
  return lm_verdict(found);
}

bool lm_passes_lucas(const lm_context *cx, lm_bounded n) {
  lm_scratch_mark mark = lm_save(cx);
  bool result = passes(cx, n);
  lm_release(cx, mark);
  return result;
}
