// The order of the tests: the cheapest way to expose a composite comes first.
#include "algorithm/prime/methods.h"

enum { LISTED = 4 * LM_MOST_WAYS };

// Runs the first round, or all the others, of each test that is still open, keeping the lanes full.
static void run_rounds(const lm_context *cx, lm_prime_test *tests, size_t count, bool first,
                       lm_random *random) {
  lm_prime_test *waiting[LISTED];
  size_t filled = 0;
  for (lm_prime_test *test = tests; test < tests + count; test++) {
    if (lm_size(test->number) == 1) continue;
    for (size_t left = first ? 1 : test->effort.rounds - 1; left > 0 && test->passes; left--) {
      waiting[filled++] = test;
      if (filled < LISTED) continue;
      lm_miller_rabin(cx, waiting, filled, random);
      filled = 0;
    }
  }
  if (filled > 0) lm_miller_rabin(cx, waiting, filled, random);
}

void lm_finish_prime_tests(const lm_context *cx, lm_prime_test *tests, size_t count, lm_random *random) {
  run_rounds(cx, tests, count, true, random);
  run_rounds(cx, tests, count, false, random);
  for (lm_prime_test *test = tests; test < tests + count; test++) {
    if (test->passes && test->effort.lucas && lm_size(test->number) > 1)
      test->passes = lm_passes_lucas(cx, test->number);
  }
}

void lm_test_primes(const lm_context *cx, lm_prime_test *tests, size_t count, lm_random *random) {
  for (lm_prime_test *test = tests; test < tests + count; test++) {
    lm_bounded n = test->number;
    test->passes = lm_size(n) == 1 ? lm_is_prime_limb(n.limbs[0]) : lm_passes_trial_division(cx, n);
  }
  lm_finish_prime_tests(cx, tests, count, random);
}
