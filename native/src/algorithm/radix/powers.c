// The powers that divide and conquer cuts at. Their exponents are the leading bits of the length, so each is
// the square of the next, times the base where a bit is set.
#include "algorithm/mul/mul.h"
#include "algorithm/radix/chunks.h"

// The first powers of the decimal base are made once, when the library loads. Power k has at most 0.7 k + 2
// limbs that are not zero, since 10^19 is 5^19 2^19, and 5^19 < B^0.69.
enum { TABLED_POWERS = 80, TABLED_LIMBS = TABLED_POWERS * (TABLED_POWERS + 1) * 7 / 20 + 2 * TABLED_POWERS };

static const lm_limb DECIMAL_BASE = 10000000000000000000U;
static lm_limb decimal_limbs[TABLED_LIMBS];
static lm_power decimal_powers[TABLED_POWERS + 1];

__attribute__((constructor)) static void fill_decimal_powers(void) {
  lm_limb *free_limbs = decimal_limbs;
  decimal_powers[1] = (lm_power){1, &DECIMAL_BASE, 1, 0};
  for (size_t k = 2; k <= TABLED_POWERS; k++) {
    lm_power last = decimal_powers[k - 1];
    LM_ASSERT(free_limbs + last.n < decimal_limbs + TABLED_LIMBS);
    lm_limb carry = 0;
    for (size_t i = 0; i < last.n; i++) free_limbs[i] = lm_mul_add(last.limbs[i], DECIMAL_BASE, 0, &carry);
    free_limbs[last.n] = carry;
    size_t zeros = free_limbs[0] == 0;
    size_t n = lm_trim(free_limbs, last.n + 1);
    decimal_powers[k] = (lm_power){k, free_limbs + zeros, n - zeros, last.zeros + zeros};
    free_limbs += n;
  }
}

static lm_power next_power(const lm_context *cx, lm_power power, size_t chunks, lm_limb base) {
  if (base == DECIMAL_BASE && chunks <= TABLED_POWERS) return decimal_powers[chunks];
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
