// Small primes by the sieve of Eratosthenes, and a number's residues modulo them. They are found afresh for
// each use, which costs less than the residues do.
#include "algorithm/div/estimate.h"
#include "algorithm/prime/methods.h"
#include "word/reciprocal.h"

lm_small_primes lm_small_primes_between(const lm_context *cx, size_t from, size_t to) {
  size_t odds = to / 2;  // entry i stands for 2i + 1
  // Fewer than to / 8 + 512 are prime, and the loop below writes one beyond them.
  uint32_t *primes = lm_take_array(cx, lm_min(odds, to / 8 + 512) + 1, sizeof *primes);
  lm_scratch_mark mark = lm_save(cx);
  unsigned char *is_prime = lm_take_array(cx, odds, sizeof *is_prime);
  memset(is_prime, 1, odds);
  for (size_t p = 3; p * p < to; p += 2) {
    if (!is_prime[p / 2]) continue;
    for (size_t i = p * p / 2; i < odds; i += p) is_prime[i] = 0;
  }
  size_t count = 0;
  for (size_t i = lm_max(from / 2, 1); i < odds; i++) {
    primes[count] = (uint32_t)(2 * i + 1);
    count += is_prime[i];
  }
  lm_release(cx, mark);
  return (lm_small_primes){primes, count};
}

// Barrett's estimate of the quotient is at most 1 short.
static uint32_t limb_residue_ct(lm_limb a, lm_limb p) {
  lm_limb rest = a - p * lm_high(lm_mul_wide(a, LM_LIMB_MAX / p));
  return (uint32_t)(rest - (p & ~lm_mask_less(rest, p)));
}

// The product of as many primes from *at on as fit in a limb. Moves *at past them.
static lm_limb take_product(lm_small_primes small, size_t *at) {
  lm_limb product = 1;
  while (*at < small.count && lm_high(lm_mul_wide(product, small.primes[*at])) == 0) {
    product *= small.primes[(*at)++];
  }
  return product;
}

// Each step of a division by one limb waits for the last, so a few divisions go side by side. A shifted
// product is still a multiple of its primes.
uint32_t *lm_small_residues_ct(const lm_context *cx, lm_bounded n, lm_small_primes small) {
  enum { AT_ONCE = 3 };
  uint32_t *residues = lm_take_array(cx, small.count, sizeof *residues);
  for (size_t at = 0; at < small.count;) {
    lm_scratch_poll(cx->scratch);
    size_t done = at;
    size_t ends[AT_ONCE];
    lm_limb_divisor products[AT_ONCE];
    lm_limb rests[AT_ONCE] = {0};
    for (size_t j = 0; j < AT_ONCE; j++) {
      products[j] = lm_limb_divisor_of(take_product(small, &at));
      ends[j] = at;
    }
    for (size_t i = lm_size(n); i-- > 0;) {
      LM_UNROLL
      for (size_t j = 0; j < AT_ONCE; j++) {
        (void)lm_divide_2by1(&rests[j], rests[j], n.limbs[i], products[j].shifted, products[j].reciprocal);
      }
    }
    for (size_t j = 0; j < AT_ONCE; j++) {
      for (; done < ends[j]; done++) residues[done] = limb_residue_ct(rests[j], small.primes[done]);
    }
  }
  return residues;
}
