// The strong probable-prime test (Rabin, "Probabilistic algorithm for testing primality", 1980). With
// n - 1 = 2^s d, a prime has b^d = 1, or b^(2^r d) = -1 for some r < s. A composite has that for at most a
// quarter of the bases.
#include "algorithm/power/batch.h"
#include "algorithm/power/mod_pow.h"
#include "algorithm/power/power.h"
#include "algorithm/prime/methods.h"

// SplitMix64 (Steele, Lea and Flood, "Fast splittable pseudorandom number generators", 2014).
static lm_limb next_random(lm_limb *seed) {
  lm_limb x = *seed += 0x9e3779b97f4a7c15;
  x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
  x = (x ^ x >> 27) * 0x94d049bb133111eb;
  return x ^ x >> 31;
}

// A base from 1 to n - 1. The extra limb makes the bias negligible.
static lm_bounded random_base(const lm_ring *ring, size_t way, lm_limb *seed) {
  size_t n = ring->form.limbs;
  lm_limb *base = lm_take(ring->cx, n + 1);
  for (size_t i = 0; i <= n; i++) base[i] = next_random(seed);
  ring->reduce(ring, way, base, base, n + 1);
  base[0] |= lm_equal_limb_ct(base, n, 0) & 1;
  return (lm_bounded){base, ring->form.bits};
}

// One round for each of 1 to `ways` tests, whose numbers are the ring's moduli.
static void run_round(const lm_ring *ring, lm_prime_test *const *tests, size_t count, lm_limb *seed) {
  static const lm_limb TWO = 2;
  const lm_context *cx = ring->cx;
  lm_scratch_mark mark = lm_save(cx);
  size_t ways = ring->form.ways;
  size_t n = ring->form.limbs;
  lm_bounded bases[LM_MOST_WAYS];
  lm_bounded odd_parts[LM_MOST_WAYS];
  const lm_limb *minus_one[LM_MOST_WAYS];
  size_t twos[LM_MOST_WAYS];
  size_t most_twos = 0;
  for (size_t way = 0; way < ways; way++) {
    lm_bounded number = tests[lm_min(way, count - 1)]->number;
    twos[way] = lm_twos_beside(number, 0);
    most_twos = lm_max(most_twos, twos[way]);
    odd_parts[way] = lm_shifted_right(cx, number, twos[way]);
    minus_one[way] = lm_predecessor_ct(cx, number).limbs;
    bases[way] = seed != NULL ? random_base(ring, way, seed) : (lm_bounded){&TWO, 2};
  }
  lm_limb *x = lm_ring_take(ring, 1);
  lm_ring_enter(ring, x, bases);
  if (ways == 1) {
    lm_ring_pow(ring, x, x, odd_parts[0], ring->form.bits <= LM_SECRET_MODULUS_BITS);
  } else {
    lm_pow_fixed_window_ct(ring, x, x, odd_parts);
  }

  lm_limb *values = lm_take(cx, ways * n);
  lm_limb passes[LM_MOST_WAYS] = {0};
  for (size_t r = 0; r < most_twos; r++) {
    if (r > 0) lm_ring_sqr(ring, x, x, 1);
    lm_ring_leave(ring, values, x);
    for (size_t way = 0; way < ways; way++) {
      if (r == 0) passes[way] = lm_equal_limb_ct(values + way * n, n, 1);
      if (r < twos[way]) passes[way] |= lm_equal_ct(values + way * n, minus_one[way], n);
    }
  }
  for (size_t i = 0; i < count; i++) tests[i]->passes &= lm_verdict(passes[i]);
  lm_release(cx, mark);
}

static bool is_repeated(lm_prime_test *const *tests, size_t count, size_t at) {
  for (size_t i = 0; i < count; i++) {
    if (tests[at + i] != tests[i]) return false;
  }
  return true;
}

// Runs the first test, and as many of the next as have its length and pay to run beside it. Returns how many.
static size_t run_neighbours(const lm_context *cx, lm_prime_test *const *tests, size_t count, lm_limb *seed) {
  lm_bounded numbers[LM_MOST_WAYS] = {tests[0]->number};
  size_t bits = numbers[0].bits;
  if (bits > LM_SECRET_MODULUS_BITS) {
    lm_ring ring = lm_ring_new(cx, numbers[0]);
    run_round(&ring, tests, 1, seed);
    return 1;
  }
  size_t alike = 1;
  for (; alike < lm_min(count, LM_MOST_WAYS) && lm_size(tests[alike]->number) == lm_size(numbers[0]);
       alike++) {
    numbers[alike] = tests[alike]->number;
    bits = lm_max(bits, numbers[alike].bits);
  }
  lm_form form = lm_form_for_jobs(cx, bits, alike);
  alike = lm_min(alike, form.ways);
  lm_ring ring = lm_ring_of_moduli_ct(cx, &form, numbers, alike);
  // Further rounds of the same tests need no new ring.
  size_t done = 0;
  do {
    run_round(&ring, tests, alike, seed);
    done += alike;
  } while (done + alike <= count && tests[0]->passes && is_repeated(tests, alike, done));
  return done;
}

size_t lm_rounds_at_once(const lm_context *cx, size_t bits) {
  return bits > LM_SECRET_MODULUS_BITS ? 1 : lm_form_for_jobs(cx, bits, LM_MOST_WAYS).ways;
}

void lm_miller_rabin(const lm_context *cx, lm_prime_test *const *tests, size_t count, lm_limb *seed) {
  for (size_t done = 0; done < count;) {
    lm_scratch_mark mark = lm_save(cx);
    done += tests[done]->passes ? run_neighbours(cx, tests + done, count - done, seed) : 1;
    lm_release(cx, mark);
  }
}
