// The parts of the tests and the search in algorithm/prime/prime.h, whose terms of secrecy they share.
#ifndef LM_ALGORITHM_PRIME_METHODS_H
#define LM_ALGORITHM_PRIME_METHODS_H

#include "algorithm/gcd/gcd.h"
#include "algorithm/prime/prime.h"
#include "algorithm/reduce/remainder.h"

// The truth of a mask that decides a candidate's fate. The verdict is public, and a candidate that fails is
// no secret.
static inline bool lm_verdict(lm_limb mask) {
  LM_DECLASSIFY(&mask, sizeof mask);
  return mask != 0;
}

// The mask of a == b, where a has n >= 1 limbs.
static inline lm_limb lm_equal_limb_ct(const lm_limb *a, size_t n, lm_limb b) {
  lm_limb difference = a[0] ^ b;
  for (size_t i = 1; i < n; i++) difference |= a[i];
  return lm_mask_zero(difference);
}

// n - 1, in scratch. Needs: n is odd.
static inline lm_bounded lm_predecessor_ct(const lm_context *cx, lm_bounded n) {
  lm_limb *r = lm_take_copy(cx, lm_size(n), n.limbs, lm_size(n));
  r[0] &= ~(lm_limb)1;
  return (lm_bounded){r, n.bits};
}

// floor(a / 2^shift) in scratch, for a public shift below a's bound.
static inline lm_bounded lm_shifted_right(const lm_context *cx, lm_bounded a, size_t shift) {
  size_t n = lm_size(a) - shift / LM_LIMB_BITS;
  lm_limb *r = lm_take(cx, n);
  (void)cx->kernels->shift_right(r, a.limbs + shift / LM_LIMB_BITS, n, shift % LM_LIMB_BITS);
  return (lm_bounded){r, a.bits - shift};
}

// r = 1 / a mod m, where m is odd and has a top limb that is not zero. Returns the mask of there being one.
static inline lm_limb lm_invert_any_ct(const lm_context *cx, lm_limb *r, lm_bounded a, lm_bounded m) {
  lm_scratch_mark mark = lm_save(cx);
  lm_remainder_ct(cx, r, a.limbs, lm_size(a), lm_divisor_new_ct(cx, m));
  lm_release(cx, mark);
  return lm_invert_ct(cx, r, r, m.limbs, lm_size(m));
}

// The tests hide how many zeros end n - 1 and n + 1, up to this many.
enum { LM_HIDDEN_TWOS = 32 };

typedef struct {
  lm_limb count;  // a secret
  size_t bound;   // LM_HIDDEN_TWOS, or the count if that is more
} lm_twos;

// The zeros that end n - 1 (for bit 0) or n + 1 (for bit 1). Needs: n is odd and above 2^64.
lm_twos lm_twos_beside(lm_bounded n, lm_limb bit);

// floor(n / 2^(twos.count + more)) in scratch, where more is 0 or 1.
// Timing: depends on the bounds alone.
lm_bounded lm_without_twos_ct(const lm_context *cx, lm_bounded n, lm_twos twos, unsigned more);

// Whether the Lucas test finds its D for n among the values that it hides. Needs: n > 2^64.
bool lm_hides_lucas_parameter(lm_bounded n);

typedef struct {
  const uint32_t *primes;
  size_t count;
} lm_small_primes;

enum { LM_SMALL_PRIME_LIMIT = 1 << 22 };

// The odd primes in [from, to), in scratch. Needs: to <= LM_SMALL_PRIME_LIMIT.
lm_small_primes lm_small_primes_between(const lm_context *cx, size_t from, size_t to);

// n mod each of the primes, in scratch.
// Timing: depends on n's bound and the primes.
uint32_t *lm_small_residues_ct(const lm_context *cx, lm_bounded n, lm_small_primes small);

// Whether n has no factor among as many small primes as are worth trying. Needs: n > 2^64.
bool lm_passes_trial_division(const lm_context *cx, lm_bounded n);

// Decides whether small primes divide start + offset, in a cycle or so for each.
typedef struct {
  const struct lm_sieve_block *blocks;
  size_t count;
} lm_sieve;

// A sieve in scratch for the odd primes below limit. If safe is set, it also looks at start + offset - 1.
// Timing: depends on start's bound and the limit.
lm_sieve lm_sieve_prepare_ct(const lm_context *cx, lm_bounded start, size_t limit, bool safe);

// Whether no prime of the sieve divides. Needs: offset < 2^LM_OFFSET_BITS.
bool lm_passes_sieve(lm_sieve sieve, uint32_t offset);

// How many rounds of Miller-Rabin on numbers of this length go side by side at best. At most LM_MOST_WAYS.
size_t lm_rounds_at_once(const lm_context *cx, size_t bits);

// Runs a round of Miller-Rabin for each entry whose test still passes, and records those that fail. A test
// may be listed more than once. Without `random`, it runs Fermat's test to base 2 instead.
// Needs: each number is above 2^64.
void lm_miller_rabin(const lm_context *cx, lm_prime_test *const *tests, size_t count, lm_random *random);

// What lm_test_primes does after trial division.
void lm_finish_prime_tests(const lm_context *cx, lm_prime_test *tests, size_t count, lm_random *random);

#endif
