// A sieve for candidates start + offset that touches no address that depends on them. An odd p divides
// x < 2^32 exactly when x / p mod 2^32 is at most (2^32 - 1) / p (Granlund and Montgomery, "Division by
// invariant integers using multiplication", 1994). With x = start mod p + offset, that is one product and one
// comparison.
#include "algorithm/prime/methods.h"

enum { BLOCK = 16 };

struct lm_sieve_block {
  uint32_t residue[BLOCK];
  uint32_t inverse[BLOCK];
  uint32_t largest[BLOCK];
};

lm_sieve lm_sieve_prepare_ct(const lm_context *cx, lm_bounded start, size_t limit, bool safe) {
  lm_small_primes small = lm_small_primes_between(cx, 0, limit);
  const uint32_t *residues = lm_small_residues_ct(cx, start, small);
  // For a safe prime each p has two entries, and the odd one tests the candidate minus 1.
  size_t count = (small.count << safe) / BLOCK;  // the few primes beyond the last whole block are left out
  struct lm_sieve_block *blocks = lm_take_array(cx, count, sizeof *blocks);
  for (size_t i = 0; i < count * BLOCK; i++) {
    uint32_t p = small.primes[i >> safe];
    struct lm_sieve_block *block = &blocks[i / BLOCK];
    block->residue[i % BLOCK] = residues[i >> safe] + p - (uint32_t)(i & safe);
    block->inverse[i % BLOCK] = (uint32_t)lm_inverse_mod_limb(p);
    block->largest[i % BLOCK] = UINT32_MAX / p;
  }
  return (lm_sieve){blocks, count};
}

bool lm_passes_sieve(lm_sieve sieve, uint32_t offset) {
  LM_ASSERT(offset >> LM_OFFSET_BITS == 0);
  for (const struct lm_sieve_block *block = sieve.blocks; block < sieve.blocks + sieve.count; block++) {
    uint32_t divides = 0;
    for (size_t i = 0; i < BLOCK; i++)
      divides |= (block->residue[i] + offset) * block->inverse[i] <= block->largest[i];
    if (lm_verdict(divides)) return false;
  }
  return true;
}
