// Tests of secret primes, and searches for them. Only Valgrind can judge these, since the verdicts are
// public.
#include "algorithm/prime/methods.h"
#include "taint/taint.h"

// 2^bits - below, as a secret.
static lm_bounded secret_near_power(const lm_context *cx, size_t bits, lm_limb below) {
  size_t n = bits / LM_LIMB_BITS;
  lm_limb *r = lm_take(cx, n);
  memset(r, 0xff, n * sizeof *r);
  r[0] = 0 - below;
  LM_SECRET(r, n * sizeof *r);
  return lm_bounded_of(r, n);
}

// Checking the verdicts shows that every stage ran.
TAINT(prime_tests, TAINT_DECLASSIFY) {
  lm_prime_test tests[] = {{secret_near_power(cx, 128, 159), {9, true}, false},
                           {secret_near_power(cx, 256, 189), {9, true}, false},
                           {secret_near_power(cx, 1024, 105), {1, true}, false}};
  lm_test_primes(cx, tests, 3, 1);
  CHECK(tests[0].passes && tests[1].passes && tests[2].passes, "a prime failed");
}

// 2^128 - 15449 is a safe prime.
TAINT(prime_search, TAINT_DECLASSIFY) {
  enum { COUNT = 200 };
  uint32_t offsets[COUNT];
  for (uint32_t i = 0; i < COUNT; i++) offsets[i] = 4 * i;
  LM_SECRET(offsets, sizeof offsets);
  for (int safe = 0; safe < 2; safe++) {
    lm_prime_search search = {.start = secret_near_power(cx, 128, 15449 + 4 * (COUNT - 1)),
                              .offsets = offsets,
                              .count = COUNT,
                              .effort = {3, true},
                              .safe = safe,
                              .coprime = {&(lm_limb){65537}, 32}};
    CHECK(lm_search_prime(cx, lm_take(cx, 2), &search), "no prime was found");
  }
}
