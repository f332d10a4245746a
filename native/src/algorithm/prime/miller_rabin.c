// The strong probable-prime test (Rabin, "Probabilistic algorithm for testing primality", 1980). With
// n - 1 = 2^s d, a prime has b^d = 1, or b^(2^r d) = -1 for some r < s. A composite has that for at most a
// quarter of the bases.
#include "algorithm/power/batch.h"
#include "algorithm/power/mod_pow.h"
#include "algorithm/power/power.h"
#include "algorithm/prime/methods.h"

// A base from 1 to n - 1. The extra limb makes the bias negligible.
static lm_bounded random_base(const lm_ring *ring, size_t way, lm_random *random) {
  size_t n = ring->form.limbs;
  lm_limb *base = lm_take(ring->cx, n + 1);
  lm_random_limbs(random, base, n + 1);
  ring->reduce(ring, way, base, base, n + 1);
  base[0] |= lm_equal_limb_ct(base, n, 0) & 1;
  return (lm_bounded){base, ring->form.bits};
}

// For each way, the masks of a value being 1 and being -1.
typedef struct {
  lm_limb one[LM_MOST_WAYS];
  lm_limb minus_one[LM_MOST_WAYS];
} units;

// Needs: `below` has each way's modulus minus 1, form.limbs apart.
static units find_units(const lm_ring *ring, const lm_limb *x, const lm_limb *below) {
  size_t n = ring->form.limbs;
  lm_scratch_mark mark = lm_save(ring->cx);
  lm_limb *values = lm_take(ring->cx, ring->form.ways * n);
  units found = {0};
  lm_ring_leave(ring, values, x);
  for (size_t way = 0; way < ring->form.ways; way++) {
    found.one[way] = lm_equal_limb_ct(values + way * n, n, 1);
    found.minus_one[way] = lm_equal_ct(values + way * n, below + way * n, n);
  }
  lm_release(ring->cx, mark);
  return found;
}

// Looks at x and its next LM_HIDDEN_TWOS - 1 squares, and leaves the last of them in x. Returns the units of
// the last one that is not 1, or of x if that is 1. Only that one can be -1, and bisection finds it, since
// all squares after a 1 are 1.
static units last_before_one(const lm_ring *ring, lm_limb *x, const lm_limb *below) {
  size_t width = ring->form.width;
  lm_scratch_mark mark = lm_save(ring->cx);
  lm_limb *squares = lm_ring_take(ring, LM_HIDDEN_TWOS);
  lm_ring_copy(ring, squares, x);
  for (size_t i = 1; i < LM_HIDDEN_TWOS; i++)
    lm_ring_sqr(ring, squares + i * width, squares + (i - 1) * width, 1);
  lm_limb index[LM_MOST_WAYS] = {0};
  for (lm_limb step = LM_HIDDEN_TWOS / 2; step > 0; step /= 2) {
    lm_ring_select_ct(ring, x, squares + step * width, LM_HIDDEN_TWOS - 2 * step + 1, index);
    units probe = find_units(ring, x, below);
    for (size_t way = 0; way < ring->form.ways; way++) index[way] += step & ~probe.one[way];
  }
  lm_ring_select_ct(ring, x, squares, LM_HIDDEN_TWOS, index);
  units found = find_units(ring, x, below);
  lm_ring_copy(ring, x, squares + (LM_HIDDEN_TWOS - 1) * width);
  lm_release(ring->cx, mark);
  return found;
}

// The mask of passing for each way, from x = b^d. Squaring on past s does no harm: b^(2^r d) = -1 makes every
// prime factor of n, and so n itself, 1 mod 2^(r + 1), which cannot be for r >= s.
static void judge(const lm_ring *ring, lm_limb *passes, lm_limb *x, const lm_limb *below, size_t most_twos) {
  for (size_t done = 0; done < most_twos; done += LM_HIDDEN_TWOS) {
    if (done > 0) lm_ring_sqr(ring, x, x, 1);
    units found = last_before_one(ring, x, below);
    for (size_t way = 0; way < ring->form.ways; way++) {
      passes[way] = (done == 0 ? found.one[way] : passes[way]) | found.minus_one[way];
    }
  }
}

// One round for each of 1 to `ways` tests, whose numbers are the ring's moduli.
static void run_round(const lm_ring *ring, lm_prime_test *const *tests, size_t count, lm_random *random) {
  static const lm_limb TWO = 2;
  const lm_context *cx = ring->cx;
  lm_scratch_mark mark = lm_save(cx);
  lm_bounded bases[LM_MOST_WAYS] = {0};
  lm_bounded exponents[LM_MOST_WAYS] = {0};
  size_t n = ring->form.limbs;
  lm_limb *below = lm_take(cx, ring->form.ways * n);
  size_t most_twos = 0;
  for (size_t way = 0; way < ring->form.ways; way++) {
    lm_bounded number = tests[lm_min(way, count - 1)]->number;
    exponents[way] = lm_predecessor_ct(cx, number);
    lm_copy(below + way * n, exponents[way].limbs, n);
    bases[way] = (lm_bounded){&TWO, 2};
    if (random == NULL) continue;
    lm_twos twos = lm_twos_beside(number, 0);
    most_twos = lm_max(most_twos, twos.bound);
    exponents[way] = lm_without_twos_ct(cx, number, twos, 0);
    bases[way] = random_base(ring, way, random);
  }
  lm_limb *x = lm_ring_take(ring, 1);
  lm_ring_enter(ring, x, bases);
  if (ring->form.ways == 1) {
    lm_ring_pow(ring, x, x, exponents[0], ring->form.bits <= LM_SECRET_MODULUS_BITS);
  } else {
    lm_pow_fixed_window_ct(ring, x, x, exponents);
  }
  lm_limb passes[LM_MOST_WAYS] = {0};
  if (random != NULL) {
    judge(ring, passes, x, below, most_twos);
  } else {
    units found = find_units(ring, x, below);
    lm_copy(passes, found.one, LM_MOST_WAYS);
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
static size_t run_neighbours(const lm_context *cx, lm_prime_test *const *tests, size_t count,
                             lm_random *random) {
  lm_bounded numbers[LM_MOST_WAYS] = {tests[0]->number};
  size_t bits = numbers[0].bits;
  if (bits > LM_SECRET_MODULUS_BITS) {
    lm_ring ring = lm_ring_new(cx, numbers[0]);
    run_round(&ring, tests, 1, random);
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
    run_round(&ring, tests, alike, random);
    done += alike;
  } while (done + alike <= count && tests[0]->passes && is_repeated(tests, alike, done));
  return done;
}

size_t lm_rounds_at_once(const lm_context *cx, size_t bits) {
  return bits > LM_SECRET_MODULUS_BITS ? 1 : lm_form_for_jobs(cx, bits, LM_MOST_WAYS).ways;
}

void lm_miller_rabin(const lm_context *cx, lm_prime_test *const *tests, size_t count, lm_random *random) {
  for (size_t done = 0; done < count;) {
    lm_scratch_mark mark = lm_save(cx);
    done += tests[done]->passes ? run_neighbours(cx, tests + done, count - done, random) : 1;
    lm_release(cx, mark);
  }
}
