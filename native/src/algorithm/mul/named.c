#include "algorithm/mul/named.h"

#include "algorithm/mul/methods.h"

// Lowers the threshold of the named algorithm to n, and puts those of later ones out of reach.
static void force(size_t *threshold, lm_mul_algorithm owner, lm_mul_algorithm named, size_t n) {
  if (owner == named) *threshold = lm_min(*threshold, n);
  if (owner > named) *threshold = LM_NEVER;
}

lm_thresholds lm_thresholds_for_mul(lm_thresholds table, lm_mul_algorithm algorithm, size_t shorter) {
  // A low half holds a smaller whole product, which must take the algorithm too.
  size_t core = lm_half_product_core(shorter);
  force(&table.mul_comba, LM_MUL_COMBA, algorithm, 1);
  force(&table.sqr_comba, LM_MUL_COMBA, algorithm, 1);
  force(&table.mul_karatsuba, LM_MUL_KARATSUBA, algorithm, lm_max(core, 2));
  force(&table.sqr_karatsuba, LM_MUL_KARATSUBA, algorithm, lm_max(core, 2));
  force(&table.mul_split_band, lm_max(algorithm, LM_MUL_KARATSUBA), algorithm, shorter);
  force(&table.mul_toom3, LM_MUL_TOOM3, algorithm, lm_max(core, 5));
  force(&table.sqr_toom3, LM_MUL_TOOM3, algorithm, lm_max(core, 5));
  force(&table.mul_ntt, LM_MUL_NTT, algorithm, shorter);
  force(&table.sqr_ntt, LM_MUL_NTT, algorithm, shorter);
  force(&table.mul_ntt_band, LM_MUL_NTT, algorithm, shorter);
  force(&table.mul_ntt_wrap, LM_MUL_NTT, algorithm, LM_NEVER);
  table.mul_ntt_primes = 1;
  return table;
}
