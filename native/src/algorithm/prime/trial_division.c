// Trial division. A prime p saves an exponentiation once in p tries, so the limit follows the ratio of their
// costs.
#include "algorithm/prime/methods.h"

static bool has_factor_between(const lm_context *cx, lm_bounded n, size_t from, size_t to) {
  lm_scratch_mark mark = lm_save(cx);
  lm_small_primes small = lm_small_primes_between(cx, from, to);
  const uint32_t *residues = lm_small_residues_ct(cx, n, small);
  lm_limb divides = 0;
  for (size_t i = 0; i < small.count; i++) divides |= lm_mask_zero(residues[i]);
  lm_release(cx, mark);
  return lm_verdict(divides);
}

// Most composites have a very small factor, so the primes come in growing stages.
bool lm_passes_trial_division(const lm_context *cx, lm_bounded n) {
  enum { FIRST_STAGE = 150, GROWTH = 8 };
  size_t limit = lm_min(12 * lm_size(n) * lm_size(n), LM_SMALL_PRIME_LIMIT);
  for (size_t from = 0, to = FIRST_STAGE; from < limit; from = to, to = lm_min(GROWTH * to, limit)) {
    if (has_factor_between(cx, n, from, to)) return false;
  }
  return true;
}
