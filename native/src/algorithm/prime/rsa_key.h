// The numbers of an RSA private key, from its two primes (FIPS 186-5, appendix A.1.1).
#ifndef LM_ALGORITHM_PRIME_RSA_KEY_H
#define LM_ALGORITHM_PRIME_RSA_KEY_H

#include "algorithm/bounded.h"

// The places of the numbers, where p is the larger prime and d = 1 / e mod lcm(p - 1, q - 1).
enum { LM_RSA_N, LM_RSA_D, LM_RSA_P, LM_RSA_Q, LM_RSA_DP, LM_RSA_DQ, LM_RSA_Q_INVERSE, LM_RSA_NUMBERS };

// r = those numbers, in 2 lm_size(first) limbs each. Returns the mask of the key being fit for use: that the
// primes lie far apart, and that d is large.
// Needs:  each prime's bound is its exact length, of at least 128 bits; the first is as long as the second,
//         or one bit longer; e is odd, has a top limb that is not zero, and is coprime to each prime minus 1.
// Timing: depends on the bounds alone.
lm_limb lm_rsa_key_ct(const lm_context *cx, lm_limb *r, lm_bounded first, lm_bounded second, lm_bounded e);

#endif
