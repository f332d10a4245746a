// Testing numbers for primality, and searching for primes.
//
// A number that passes may become a private key. From 65 to LM_SECRET_MODULUS_BITS bits, the time of its test
// depends only on its bound, but for one prime in 2^30: there n - 1 or n + 1 ends in more than 32 zero bits,
// or the Lucas test's |D| is above 139, and that count or that D is public. A number that fails is no secret,
// and fails as early as it can.
#ifndef LM_ALGORITHM_PRIME_PRIME_H
#define LM_ALGORITHM_PRIME_PRIME_H

#include "algorithm/bounded.h"
#include "algorithm/prime/random.h"

// How hard to test, after trial division.
typedef struct {
  size_t rounds;  // of Miller-Rabin with random bases, at least 1
  bool lucas;     // whether the strong Lucas test follows
} lm_prime_effort;

typedef struct {
  lm_bounded number;  // odd, with a top limb that is not zero
  lm_prime_effort effort;
  bool passes;  // the result
} lm_prime_test;

// Runs the tests. A prime always passes, and below 2^64 nothing else does.
void lm_test_primes(const lm_context *cx, lm_prime_test *tests, size_t count, lm_random *random);

enum { LM_OFFSET_BITS = 31 };

// A search among start + offset, for a list of offsets.
typedef struct {
  lm_bounded start;         // above 2^65; every candidate is odd, and below its bound
  const uint32_t *offsets;  // below 2^LM_OFFSET_BITS
  size_t count;
  lm_prime_effort effort;
  lm_random *random;
  bool secret;         // whether to skip the rare primes whose test would reveal a count or a D
  bool safe;           // (p - 1) / 2 must be prime too; every candidate must then be 3 mod 4
  lm_bounded coprime;  // unless it has no bits, an odd public number that p - 1 must have no factor of
} lm_prime_search;

// r = the first candidate that passes. Returns false if none does.
// Needs:  r has as many limbs as start, whose top limb is not zero.
// Timing: no branch or address depends on start or an offset, but which candidates fail, and where, is public.
//         With secret random offsets that says nothing of the result. With consecutive ones it is a pattern
//         of the composites before it.
bool lm_search_prime(const lm_context *cx, lm_limb *r, const lm_prime_search *search);

// Whether n is prime. Timing: depends on n.
bool lm_is_prime_limb(lm_limb n);

// Whether n is a strong Lucas probable prime with Selfridge's parameters.
// Needs: n is odd and has at least two limbs, the top one not zero.
bool lm_passes_lucas(const lm_context *cx, lm_bounded n);

#endif
