// Tests of secret primes, searches for them, and RSA keys. Valgrind sees what the verdicts leave secret.
#include "algorithm/prime/methods.h"
#include "algorithm/prime/rsa_key.h"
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
  lm_test_primes(cx, tests, 3, &(lm_random){0});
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
                              .random = &(lm_random){0},
                              .secret = true,
                              .safe = safe,
                              .coprime = {&(lm_limb){65537}, 32}};
    CHECK(lm_search_prime(cx, lm_take(cx, 2), &search), "no prime was found");
  }
}

// Valgrind takes any verdict for public. Here different primes must take one path, verdicts and all. They are
// the last sixteen below 2^128, which differ in their twos and in their D.
TAINT(prime_tests_take_one_path, TAINT_STEADY) {
  static const lm_limb BELOW[] = {159, 173,  233,  237,  275,  357,  675,  713,
                                  797, 1193, 1305, 1407, 1409, 1419, 1479, 1487};
  lm_limb which = taint_secret(cx, 64).limbs[0] * 0x9e3779b97f4a7c15 >> 60;
  lm_limb below = 0;
  for (size_t i = 0; i < sizeof BELOW / sizeof *BELOW; i++) below |= BELOW[i] & lm_mask_equal(which, i);
  lm_prime_test test = {secret_near_power(cx, 128, below), {2, true}, true};
  lm_finish_prime_tests(cx, &test, 1, &(lm_random){0});
}

TAINT(prime_rsa_key, TAINT_STEADY) {
  const lm_bounded e = {(const lm_limb[]){65537, 1}, 96};
  (void)lm_rsa_key_ct(cx, lm_take(cx, (size_t)6 * LM_RSA_NUMBERS), taint_modulus(cx, 129),
                      taint_modulus(cx, 128), e);
}
