// An exact test for one limb. No composite below 2^64 is a strong probable prime to all of Sinclair's seven
// bases (2011), and none below 4,759,123,141 to 2, 7 and 61 (Jaeschke, "On strong pseudoprimes to several
// bases", 1993).
#include "algorithm/prime/prime.h"

enum { MOST_BASES = 6 };

// a b / B mod n, for a, b < n and inverse = 1 / n mod B.
LM_INLINE lm_limb times(lm_limb a, lm_limb b, lm_limb n, lm_limb inverse) {
  lm_wide x = lm_mul_wide(a, b);
  lm_limb excess = lm_high(lm_mul_wide(lm_low(x) * inverse, n));
  return lm_high(x) - excess + (lm_high(x) < excess ? n : 0);
}

// Each product of a power waits for the last, so several bases cost little more than one.
// Needs: every base is below n.
LM_INLINE bool passes_all(lm_limb n, const lm_limb *bases, size_t count) {
  lm_limb inverse = lm_inverse_mod_limb(n);
  unsigned twos = lm_trailing_zeros(n - 1);
  lm_limb squares[MOST_BASES];  // scaled by B, so that the powers need not be
  lm_limb powers[MOST_BASES];
  for (size_t i = 0; i < count; i++) {
    squares[i] = lm_low(lm_join(bases[i], 0) % n);
    powers[i] = bases[i];
  }
  for (lm_limb exponent = (n - 1) >> twos >> 1; exponent != 0; exponent >>= 1) {
    LM_UNROLL
    for (size_t i = 0; i < count; i++) {
      squares[i] = times(squares[i], squares[i], n, inverse);
      powers[i] =
          lm_choose(lm_mask_from_bit(exponent & 1), times(powers[i], squares[i], n, inverse), powers[i]);
    }
  }
  for (size_t i = 0; i < count; i++) {
    lm_limb x = powers[i];
    if (x == 1) continue;
    for (unsigned r = 1; r < twos && x != n - 1; r++) x = lm_low(lm_mul_wide(x, x) % n);
    if (x != n - 1) return false;
  }
  return true;
}

bool lm_is_prime_limb(lm_limb n) {
  static const lm_limb SMALL[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53};
  static const lm_limb JAESCHKE[] = {2, 7, 61};
  static const lm_limb SINCLAIR[] = {2, 325, 9375, 28178, 450775, 9780504, 1795265022};
  LM_UNROLL
  for (size_t i = 0; i < sizeof SMALL / sizeof *SMALL; i++) {
    if (n % SMALL[i] == 0) return n == SMALL[i];
  }
  if (n < (lm_limb)59 * 59) return n > 1;
  if (n < 4759123141) return passes_all(n, JAESCHKE, 3);
  return passes_all(n, SINCLAIR, 1) && passes_all(n, SINCLAIR + 1, MOST_BASES);
}
