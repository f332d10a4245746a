// The powers that divide and conquer cuts at. Their exponents are the leading bits of the length, so each is
// the square of the next, times the base where a bit is set.
#include "algorithm/mul/mul.h"
#include "algorithm/radix/chunks.h"

static lm_power next_power(const lm_context *cx, lm_power power, size_t chunks, lm_limb base) {
  size_t n = 2 * power.n;
  lm_limb *limbs = lm_take(cx, n + 1);
  lm_sqr(cx, limbs, power.limbs, power.n);
  limbs[n] = chunks % 2 == 1 ? cx->kernels->mul_1(limbs, limbs, n, base) : 0;
  size_t zeros = lm_lowest_bit(limbs) / LM_LIMB_BITS;
  return (lm_power){chunks, limbs + zeros, lm_trim(limbs, n + 1) - zeros, 2 * power.zeros + zeros};
}

size_t lm_halving_powers(const lm_context *cx, lm_power powers[LM_MAX_LEVELS], size_t m, lm_limb base,
                         size_t threshold) {
  size_t levels = 0;
  while (m >> levels >= threshold) levels++;
  if (levels == 0) return 0;
  size_t level = LM_LIMB_BITS - 2 - lm_leading_zeros(m);
  powers[level] = (lm_power){1, lm_take_copy(cx, 1, &base, 1), 1, 0};
  for (; level > 0; level--) powers[level - 1] = next_power(cx, powers[level], m >> level, base);
  return levels;
}

void lm_each_piece(const lm_context *cx, lm_limb *x, size_t m, const lm_power *powers, size_t level,
                   lm_piece_step *step, const void *argument) {
  for (; level > 0; level--, powers++) {
    lm_each_piece(cx, x, powers->chunks, powers + 1, level - 1, step, argument);
    x += powers->chunks;
    m -= powers->chunks;
  }
  step(cx, x, m, argument);
}
