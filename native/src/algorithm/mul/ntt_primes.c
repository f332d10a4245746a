// Whether three primes can tell the coefficients of a product, where their worst case would need four.
//
// The primes give a coefficient modulo their product P, which is just under 2^150. That is enough if it is
// known to lie in some range shorter than P. Sizes below are in units of 2^92, so P is nearly 2^58.
#include "algorithm/mul/ntt.h"

enum {
  DROPPED_BITS = 46,
  MEAN = 1 << (LM_LIMB_BITS - 1 - DROPPED_BITS),  // B / 2
  DRIFT_BLOCK = 1 << 12,
  MOST_TERMS = 1 << 24,  // whose mean is 2^150, so that adding P once is enough
};

// Upper bounds on sums over the limbs of a number, with each limb in units of 2^46.
typedef struct {
  lm_limb squares;
  lm_limb centred_squares;  // of the limbs less the mean
  lm_limb drift;            // how far the sum of any number of the lowest limbs is from as many means
} sums;

static sums sums_of(lm_factor a) {
  lm_limb squares = 0;
  int64_t drift = 0;
  lm_limb most_drift = 0;
  for (size_t at = 0; at < a.n; at += DRIFT_BLOCK) {
    size_t n = lm_min(a.n - at, DRIFT_BLOCK);
    lm_limb sum = 0;
    for (size_t i = 0; i < n; i++) {
      lm_limb above = (a.limbs[at + i] >> DROPPED_BITS) + 1;
      sum += above;
      squares += above * above;
    }
    drift += (int64_t)sum - (int64_t)(n * MEAN);
    most_drift = lm_max(most_drift, (lm_limb)(drift < 0 ? -drift : drift));
  }
  // Rounding a limb up moves it by at most 1, and its centred square by at most 2 MEAN + 1.
  lm_limb centred = squares - a.n * MEAN * MEAN - (lm_limb)drift * 2 * MEAN;
  return (sums){squares, centred + a.n * (2 * MEAN + 1), most_drift + a.n + (lm_limb)DRIFT_BLOCK * MEAN};
}

lm_coefficient_range lm_range_of_coefficients(lm_factor a, lm_factor b) {
  sums x = sums_of(a);
  sums y = a.limbs == b.limbs && a.n == b.n ? x : sums_of(b);
  // By the Cauchy-Schwarz inequality no coefficient exceeds the product of the norms, and P exceeds
  // sqrt(31 / 32) 2^58. Random limbs pass this test up to 12 million of them.
  if (lm_mul_wide(x.squares, y.squares) <= (lm_wide)31 << (2 * 58 - 5)) return LM_FROM_ZERO;
  // Write each limb as the mean plus the rest. A coefficient of t terms is then t MEAN^2, plus a coefficient
  // of the rests, which these norms keep within 3 P / 8, plus MEAN times a run of each operand's rests, which
  // the drifts keep within P / 16 together. Random limbs pass this test up to the longest BigInteger.
  bool near = lm_min(a.n, b.n) <= MOST_TERMS &&
              lm_mul_wide(x.centred_squares, y.centred_squares) <= (lm_wide)9 << (2 * 58 - 6) &&
              (x.drift + y.drift) * 2 * MEAN <= (lm_limb)1 << (58 - 4);
  return near ? LM_NEAR_MEAN : LM_ANYWHERE;
}

// The third digit counts units of nearly 2^100. The range reaches P / 2 below the mean of the first
// coefficient, which leaves P / 16 for the means of the others and for rounding.
void lm_lift_third_digits(lm_limb *digits, size_t n, size_t first, size_t an, size_t bn, lm_limb prime) {
  size_t terms = lm_min(lm_min(first + 1, an + bn - lm_min(first + 1, an + bn)), lm_min(an, bn));
  lm_limb mean = (lm_limb)terms << (2 * (LM_LIMB_BITS - 1) - 2 * LM_NTT_PRIME_BITS);
  LM_ASSERT(terms <= MOST_TERMS);
  if (mean <= prime / 2) return;
  for (size_t i = 0; i < n; i++) digits[i] += digits[i] < mean - prime / 2 ? prime : 0;
}
