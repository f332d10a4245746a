// Long division, one limb of the quotient a row (Knuth, TAOCP 4.3.1, algorithm D). Each limb is estimated
// from three limbs of the remainder and two of the divisor, so it is at most 1 too large, and hardly ever
// that.
#include "algorithm/div/algorithms.h"
#include "algorithm/div/estimate.h"

void lm_divide_knuth(const lm_context *cx, lm_limb *q, size_t qn, lm_limb *u, const lm_limb *d, size_t dn) {
  const lm_kernels *kernels = cx->kernels;
  lm_pair_divisor leading = lm_pair_divisor_of(d[dn - 1], d[dn - 2], lm_public_reciprocal(d[dn - 1]));
  // The top two limbs of the remainder stay in registers, and are stale in u.
  lm_wide top = lm_join(u[qn + dn - 1], u[qn + dn - 2]);
  size_t low = dn - 2;
  for (size_t i = qn; i-- > 0;) {
    lm_limb *window = u + i;
    if (__builtin_expect(top == leading.value, 0)) {
      // The estimate would overflow, and B - 1 is exact.
      q[i] = LM_LIMB_MAX;
      window[low + 1] = lm_low(top);
      (void)kernels->submul_1(window, d, dn, LM_LIMB_MAX);
      top = lm_join(window[low + 1], window[low]);
      continue;
    }
    lm_limb digit = lm_divide_3by2(&top, window[low], leading);
    if (__builtin_expect(__builtin_sub_overflow(top, kernels->submul_1(window, d, low, digit), &top), 0)) {
      top += leading.value + kernels->add(window, window, d, low);
      digit--;
    }
    q[i] = digit;
  }
  u[low] = lm_low(top);
  u[low + 1] = lm_high(top);
}
