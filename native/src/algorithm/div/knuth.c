// Long division on any length, with the rows of algorithm/div/by_rows.h overlapped where that pays.
#include "algorithm/div/algorithms.h"
#include "algorithm/div/by_rows.h"

// From these lengths, overlapping rows repay their setting up.
enum { FEWEST_ROWS = 4, FEWEST_LIMBS = 8 };

static void divide_by_rows(const lm_kernels *kernels, lm_limb *q, size_t qn, lm_limb *u,
                           const lm_row_divisor *by) {
  lm_divide_by_rows(q, qn, u, by, kernels->submul_1, kernels->add);
}

// Keeps the top three limbs of the remainder in registers, so that each quotient limb can be estimated while
// the previous row is still being subtracted. The estimate then lacks that row's borrow, and its own row's,
// each of which is below B. So it is right whenever it leaves at least 3B in the top two limbs. This stops at
// the first estimate that leaves less, and returns how many limbs of the quotient are still to be found.
//
// The rows add `negated`, which is minus the other limbs of the divisor, since that is faster than
// subtracting. Rough rows leave out what lies below limb dn - 3 of u.
static size_t overlap_rows(const lm_kernels *kernels, lm_limb *q, size_t qn, lm_limb *u,
                           const lm_row_divisor *by, const lm_limb *negated, bool rough) {
  const size_t low = by->dn - 3;
  const lm_limb borrowed = lm_trim(negated, low) == 0 ? 0 : LM_LIMB_MAX;
  lm_limb *limb = u + qn + low;
  lm_two_limbs top = {limb[2], limb[1]};
  lm_limb third = limb[0];
  if (!lm_two_less(top, by->leading.value)) return qn;
  for (size_t i = qn;; i--, limb--) {
    lm_two_limbs rest = top;
    lm_limb digit = lm_divide_3by2(&rest, third, by->leading);
    lm_limb borrow = 0;
    if (i < qn) {
      size_t n = rough ? lm_min(i, low) : low;
      borrow = (q[i] & borrowed) - kernels->addmul_1(limb - n, negated + (low - n), n, q[i]);
    }
    if (__builtin_expect(i == 0 || rest.high < 3, 0)) {
      top = lm_two_sub(top, (lm_two_limbs){0, third < borrow});
      limb[0] = third - borrow;
      limb[1] = top.low;
      limb[2] = top.high;
      return i;
    }
    q[i - 1] = digit;
    lm_two_limbs product = lm_two_product(digit, by->d[low]);
    third = limb[-1] - product.low;
    top = lm_two_sub(rest, (lm_two_limbs){0, product.high + (limb[-1] < product.low)});
    top = lm_two_sub(top, (lm_two_limbs){0, borrow});
  }
}

void lm_divide_knuth(const lm_context *cx, lm_limb *q, size_t qn, lm_limb *u, const lm_limb *d, size_t dn,
                     bool rough) {
  const lm_row_divisor by = lm_row_divisor_of(d, dn);
  if (qn < FEWEST_ROWS || dn < FEWEST_LIMBS) {
    divide_by_rows(cx->kernels, q, qn, u, &by);
    return;
  }
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *negated = lm_take(cx, dn - 3);
  lm_negate(negated, d, dn - 3);
  while (qn > 0 && (qn = overlap_rows(cx->kernels, q, qn, u, &by, negated, rough)) > 0) {
    qn--;
    divide_by_rows(cx->kernels, q + qn, 1, u + qn, &by);
  }
  lm_release(cx, mark);
}
