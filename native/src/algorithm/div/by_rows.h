// Long division, one limb of the quotient a row (Knuth, TAOCP 4.3.1, algorithm D). Each limb is estimated
// from three limbs of the remainder and two of the divisor, so it is at most 1 too large, and hardly ever
// that.
#ifndef LM_ALGORITHM_DIV_BY_ROWS_H
#define LM_ALGORITHM_DIV_BY_ROWS_H

#include "algorithm/context.h"
#include "algorithm/div/estimate.h"

typedef struct {
  const lm_limb *d;
  size_t dn;
  lm_pair_divisor leading;
} lm_row_divisor;

// Needs: dn >= 2, and the top bit of d is set.
LM_INLINE lm_row_divisor lm_row_divisor_of(const lm_limb *d, size_t dn) {
  return (lm_row_divisor){d, dn, lm_pair_divisor_of(d[dn - 1], d[dn - 2], lm_public_reciprocal(d[dn - 1]))};
}

// As an lm_division of algorithm/div/algorithms.h, on these two kernels.
LM_INLINE void lm_divide_by_rows(lm_limb *q, size_t qn, lm_limb *u, const lm_row_divisor *by,
                                 lm_row_kernel *submul_1, lm_sum_kernel *add) {
  // The top two limbs of the remainder stay in registers, and are stale in u.
  size_t low = by->dn - 2;
  lm_two_limbs top = {u[qn + low + 1], u[qn + low]};
  for (size_t i = qn; i-- > 0;) {
    lm_limb *window = u + i;
    if (__builtin_expect(!lm_two_less(top, by->leading.value), 0)) {
      // The estimate would overflow, and B - 1 is exact.
      q[i] = LM_LIMB_MAX;
      window[low + 1] = top.low;
      (void)submul_1(window, by->d, by->dn, LM_LIMB_MAX);
      top = (lm_two_limbs){window[low + 1], window[low]};
      continue;
    }
    lm_limb digit = lm_divide_3by2(&top, window[low], by->leading);
    lm_limb borrow = low == 0 ? 0 : submul_1(window, by->d, low, digit);
    bool too_large = top.high == 0 && top.low < borrow;
    top = lm_two_sub(top, (lm_two_limbs){0, borrow});
    if (__builtin_expect(too_large, 0)) {
      top =
          lm_two_add(lm_two_add(top, by->leading.value), (lm_two_limbs){0, add(window, window, by->d, low)});
      digit--;
    }
    q[i] = digit;
  }
  u[low] = top.low;
  u[low + 1] = top.high;
}

#endif
