// An exact test for one limb. No composite below 2^64 is a strong probable prime to all of Sinclair's seven
// bases (2011), and none below 4,759,123,141 to 2, 7 and 61 (Jaeschke, "On strong pseudoprimes to several
// bases", 1993).
#include "algorithm/mod/power.h"
#include "algorithm/prime/prime.h"

static bool is_strong_probable_prime(lm_limb n, lm_limb base) {
  unsigned twos = lm_trailing_zeros(n - 1);
  lm_limb odd = (n - 1) >> twos;
  lm_limb x = lm_pow_mod_limb_ct(lm_bounded_of(&base, 1), lm_tighten(lm_bounded_of(&odd, 1)), n);
  if (x == 1) return true;
  for (; x != n - 1 && twos > 1; twos--)
    x = lm_pow_mod_limb_ct(lm_bounded_of(&x, 1), (lm_bounded){&(lm_limb){2}, 2}, n);
  return x == n - 1;
}

// Needs: every base is below n.
static bool passes_all(lm_limb n, const lm_limb *bases, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (!is_strong_probable_prime(n, bases[i])) return false;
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
  if (n < 59 * 59) return n > 1;
  return n < 4759123141 ? passes_all(n, JAESCHKE, 3) : passes_all(n, SINCLAIR, 7);
}
