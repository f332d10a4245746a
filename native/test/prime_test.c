// The parts of the primality tests, each against its definition.
#include "algorithm/div/div.h"
#include "algorithm/gcd/gcd.h"
#include "algorithm/prime/methods.h"
#include "algorithm/prime/rsa_key.h"
#include "mod_reference.h"

static bool is_prime_by_division(lm_limb n) {
  for (lm_limb d = 2; d * d <= n; d++) {
    if (n % d == 0) return false;
  }
  return n > 1;
}

static lm_bounded ones(const lm_context *cx, size_t bits) {
  size_t n = lm_limbs_for_bits(bits);
  lm_limb *r = lm_take(cx, n);
  memset(r, 0xff, n * sizeof *r);
  r[n - 1] >>= n * LM_LIMB_BITS - bits;
  return (lm_bounded){r, bits};
}

static lm_bounded of_wide(const lm_context *cx, lm_wide x) {
  return lm_bounded_of(lm_take_copy(cx, 2, (lm_limb[]){lm_low(x), lm_high(x)}, 2), 2);
}

static lm_random some_random(void) {
  return (lm_random){.seed = {(uint32_t)test_random(), (uint32_t)test_random()}};
}

// The first two blocks for a key of zeros, from RFC 8439, appendix A.1.
TEST(prime_bases_come_from_chacha20) {
  (void)cx;
  lm_random random = {0};
  lm_limb limbs[9];
  lm_random_limbs(&random, limbs, 9);
  CHECK(limbs[0] == 0x903df1a0ade0b876 && limbs[7] == 0x8665eeb269b687c3, "the first block");
  CHECK(limbs[8] == 0x7a385155bee7079f, "the second block");
}

TEST(prime_limbs_are_exact) {
  (void)cx;
  for (lm_limb n = 0; n < 5000; n++) CHECK(lm_is_prime_limb(n) == is_prime_by_division(n), "%zu", (size_t)n);
  for (lm_limb n = 4759123000; n < 4759123200; n++) {
    CHECK(lm_is_prime_limb(n) == is_prime_by_division(n), "%zu", (size_t)n);
  }
  for (lm_limb below = 1; below <= 59; below++)
    CHECK(lm_is_prime_limb(0 - below) == (below == 59), "%zu", (size_t)below);
}

TEST(prime_small_residues) {
  CHECK(lm_small_primes_between(cx, 0, LM_SMALL_PRIME_LIMIT).count == 295946, "odd primes below 2^22");
  for (int round = 0; round < 60; round++) {
    lm_scratch_mark mark = lm_save(cx);
    size_t from = test_between(0, round % 2 == 0 ? 10 : 70000);
    size_t to = from + test_between(0, 300);
    lm_bounded n = test_bounded(cx, test_between(1, 600));
    lm_small_primes small = lm_small_primes_between(cx, from, to);
    const uint32_t *residues = lm_small_residues_ct(cx, n, small);
    size_t count = 0;
    for (size_t p = lm_max(from, 3); p < to; p++) {
      if (!is_prime_by_division(p)) continue;
      CHECK(count < small.count && small.primes[count] == p, "%zu is missing", p);
      CHECK(residues[count++] == lm_divrem_1(cx, NULL, n.limbs, lm_size(n), p), "mod %zu", p);
    }
    CHECK(count == small.count, "from %zu to %zu", from, to);
    lm_release(cx, mark);
  }
}

// There are exactly 32 odd primes below 138, so none is left out of the sieve.
TEST(prime_sieve) {
  lm_small_primes small = lm_small_primes_between(cx, 0, 138);
  for (int safe = 0; safe < 2; safe++) {
    lm_wide start = lm_join(test_random() / 2, test_random());
    lm_sieve sieve = lm_sieve_prepare_ct(cx, of_wide(cx, start), 138, safe);
    for (uint32_t i = 0; i < 3000; i++) {
      uint32_t offset = i % 2 == 0 ? i / 2 : INT32_MAX - i / 2;
      bool passes = true;
      for (size_t j = 0; j < small.count; j++) passes &= (start + offset) % small.primes[j] > (lm_wide)safe;
      CHECK(lm_passes_sieve(sieve, offset) == passes, "offset %u, safe %d", offset, safe);
    }
  }
}

// Every 2^p - 1 passes to base 2, so only random bases tell the primes from the rest.
TEST_ALL_THRESHOLDS(prime_rounds_side_by_side) {
  static const size_t EXPONENTS[] = {67, 89, 101, 103, 107, 109, 113, 127, 131, 521, 523, 541, 547};
  enum { COUNT = sizeof EXPONENTS / sizeof *EXPONENTS };
  lm_prime_test tests[COUNT];
  lm_prime_test *list[COUNT];
  for (size_t i = 0; i < COUNT; i++) {
    tests[i] = (lm_prime_test){.number = ones(cx, EXPONENTS[i]), .passes = true};
    list[i] = &tests[i];
  }
  lm_miller_rabin(cx, list, COUNT, NULL);
  for (size_t i = 0; i < COUNT; i++) CHECK(tests[i].passes, "2^%zu - 1 to base 2", EXPONENTS[i]);
  lm_random random = some_random();
  lm_miller_rabin(cx, list, COUNT, &random);
  for (size_t i = 0; i < COUNT; i++) {
    size_t p = EXPONENTS[i];
    bool prime = p == 89 || p == 107 || p == 127 || p == 521;
    CHECK(tests[i].passes == prime, "2^%zu - 1", p);
    CHECK(lm_passes_lucas(cx, tests[i].number) == prime, "2^%zu - 1 by Lucas", p);
  }
}

// p (2p - 1) passes a quarter of all rounds when p = 3 mod 4 and both are prime: the worst case.
TEST(prime_rounds_are_independent) {
  lm_limb p = ((lm_limb)1 << 40) + 3;
  while (!lm_is_prime_limb(p) || !lm_is_prime_limb(2 * p - 1)) p += 4;
  lm_bounded n = of_wide(cx, lm_mul_wide(p, 2 * p - 1));
  lm_random random = some_random();
  for (size_t rounds = 1; rounds <= 3; rounds++) {
    size_t tries = (size_t)64 << 2 * rounds;
    size_t passed = 0;
    for (size_t i = 0; i < tries; i++) {
      lm_prime_test test = {n, {rounds, false}, false};
      lm_test_primes(cx, &test, 1, &random);
      passed += test.passes;
    }
    CHECK(passed > 24 && passed < 112, "%zu passed %zu rounds, not about 64", passed, rounds);
  }
}

// Needs: n < 2^100, and a and b are below it.
static lm_wide times(lm_wide a, lm_wide b, lm_wide n) {
  lm_wide r = 0;
  for (int at = 75; at >= 0; at -= 25) r = ((r << 25) + a * (b >> at & 0x1ffffff)) % n;
  return r;
}

static lm_wide half(lm_wide a, lm_wide n) { return (a % 2 == 0 ? a : a + n) / 2 % n; }

// The test as Baillie and Wagstaff state it, on U, V and Q^k. Needs: n is no square.
static bool lucas_by_definition(const lm_context *cx, lm_wide n) {
  lm_wide d = 0;
  for (lm_limb magnitude = 5;; magnitude += 2) {
    d = magnitude % 4 == 1 ? magnitude : n - magnitude;
    int symbol = lm_jacobi(cx, of_wide(cx, d).limbs, 2, of_wide(cx, n).limbs, 2);
    if (symbol == 0) return false;
    if (symbol < 0) break;
  }
  lm_wide q = half(half(n + 1 - d, n), n);
  lm_wide u = 0;
  lm_wide v = 2;
  lm_wide power = 1;
  bool passes = false;
  for (int at = 100; at >= 1; at--) {
    u = times(u, v, n);
    v = (times(v, v, n) + 2 * (n - power)) % n;
    power = times(power, power, n);
    if ((n + 1) >> at & 1) {
      lm_wide next = half(u + v, n);
      v = half(times(d, u, n) + v, n);
      u = next;
      power = times(power, q, n);
      passes = u == 0;
    }
    if ((n + 1) % ((lm_wide)1 << at) == 0) passes |= v == 0;
  }
  return passes;
}

// Products of twin primes are often Lucas pseudoprimes, and sometimes strong ones.
TEST(prime_lucas_matches_its_definition) {
  size_t pseudoprimes = 0;
  lm_limb p = ((lm_limb)1 << 33) + 1;
  for (int round = 0; round < 150; round++) {
    lm_scratch_mark mark = lm_save(cx);
    do p += 2;
    while (!lm_is_prime_limb(p) || !lm_is_prime_limb(p + 2));
    lm_wide numbers[] = {lm_mul_wide(p, p + 2), lm_join(test_between(1, 1 << 30), test_random() | 1)};
    for (size_t i = 0; i < 2; i++) {
      bool expected = lucas_by_definition(cx, numbers[i]);
      CHECK(lm_passes_lucas(cx, of_wide(cx, numbers[i])) == expected, "round %d, number %zu", round, i);
      pseudoprimes += expected && i == 0;
    }
    CHECK(!lm_passes_lucas(cx, of_wide(cx, lm_mul_wide(p, p))), "a square");
    lm_release(cx, mark);
  }
  CHECK(pseudoprimes > 0, "no pseudoprime was tried");
}

// Primes k 2^s + 1 and k 2^s - 1 for every s, on both sides of the count that the tests hide.
TEST(prime_tests_agree_with_the_definition_for_any_twos) {
  lm_random random = some_random();
  for (unsigned twos = 1; twos <= 80; twos++) {
    for (int sign = -1; sign <= 1; sign += 2) {
      bool prime = false;
      for (lm_wide k = ((lm_wide)1 << (90 - twos)) + 1; !prime && k >> (99 - twos) == 0; k += 2) {
        lm_scratch_mark mark = lm_save(cx);
        lm_wide n = (k << twos) + (lm_wide)sign;
        lm_prime_test test = {of_wide(cx, n), {8, false}, false};
        if (lm_passes_trial_division(cx, test.number)) {
          prime = lucas_by_definition(cx, n);
          lm_test_primes(cx, &test, 1, &random);
          CHECK(test.passes == prime && lm_passes_lucas(cx, test.number) == prime, "%u twos, sign %d", twos,
                sign);
        }
        lm_release(cx, mark);
      }
      CHECK(prime, "no prime with %u twos", twos);
    }
  }
}

// 2^89 - 1 and the next prime, 2^89 + 29. The test of the first would show that 89 zeros end n + 1.
TEST(prime_search_for_a_secret_passes_over_what_would_show) {
  lm_random random = some_random();
  lm_prime_search search = {.start = of_wide(cx, ((lm_wide)1 << 89) - 1),
                            .offsets = (const uint32_t[]){0, 30},
                            .count = 2,
                            .effort = {2, true},
                            .random = &random};
  lm_limb prime[2];
  CHECK(lm_search_prime(cx, prime, &search) && prime[0] == LM_LIMB_MAX, "public");
  search.secret = true;
  CHECK(lm_search_prime(cx, prime, &search) && prime[0] == 29, "secret");
}

static bool count_poll(void *polls) {
  ++*(size_t *)polls;
  return false;
}

// So an interrupt need not wait for the end of a power.
TEST(prime_rounds_poll_within_a_power) {
  size_t polls = 0;
  lm_prime_test test = {.number = ones(cx, 2203), .passes = true};
  cx->scratch->watcher = (lm_watcher){count_poll, &polls};
  lm_miller_rabin(cx, (lm_prime_test *[]){&test}, 1, NULL);
  cx->scratch->watcher = (lm_watcher){0};
  CHECK(polls > 2203 / 8, "%zu polls", polls);
}

// The primes 2^128 - 159 and 2^128 - 173 lie too close.
TEST(prime_rsa_key_of_close_primes_is_unfit) {
  lm_limb numbers[4 * LM_RSA_NUMBERS];
  lm_bounded e = {&(lm_limb){65537}, 32};
  lm_bounded p = of_wide(cx, (lm_wide)0 - 159);
  CHECK(lm_rsa_key_ct(cx, numbers, of_wide(cx, (lm_wide)0 - 173), p, e) == 0, "it was fit");
  CHECK(test_equal(numbers + (size_t)4 * LM_RSA_P, p.limbs, 2), "p is not the larger");
}
