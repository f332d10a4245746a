// Schoolbook products, one row at a time, over a scalar back end's row kernels (Knuth, TAOCP 4.3.1).
// The contracts are those of vector/rows/rows.h.
#ifndef LM_VECTOR_ROWS_SCHOOLBOOK_H
#define LM_VECTOR_ROWS_SCHOOLBOOK_H

#include "vector/limbs.h"
#include "vector/rows/rows.h"

LM_INLINE void lm_mul_by_rows(lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b, size_t bn,
                              lm_row_kernel *mul_1, lm_row_kernel *addmul_1) {
  r[an] = mul_1(r, a, an, b[0]);
  for (size_t i = 1; i < bn; i++) r[an + i] = addmul_1(r + i, a, an, b[i]);
}

// r = the sum of a[i] a[j] B^(i + j) over i < j, in 2n limbs.
LM_INLINE void lm_cross_terms_by_rows(lm_limb *r, const lm_limb *a, size_t n, lm_row_kernel *mul_1,
                                      lm_row_kernel *addmul_1) {
  r[0] = 0;
  r[2 * n - 1] = 0;
  r[n] = mul_1(r + 1, a + 1, n - 1, a[0]);
  for (size_t i = 1; i + 1 < n; i++) r[n + i] = addmul_1(r + 2 * i + 1, a + i + 1, n - i - 1, a[i]);
}

// Doubles those cross terms, and adds the square of each limb.
LM_INLINE void lm_square_from_cross_terms(lm_limb *r, const lm_limb *a, size_t n) {
  lm_limb shifted_out = 0;
  lm_limb carry = 0;
  for (size_t i = 0; i < n; i++) {
    lm_limb low = r[2 * i];
    lm_limb high = r[2 * i + 1];
    r[2 * i] = lm_mul_add(a[i], a[i], low << 1 | shifted_out, &carry);
    r[2 * i + 1] = (high << 1 | low >> 63) + carry;
    carry = r[2 * i + 1] < carry;
    shifted_out = high >> 63;
  }
}

// The terms left out lie below the two guard limbs, and add up to less than bn B^(from - 1).
LM_INLINE void lm_band_by_rows(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b,
                               size_t bn, size_t from, size_t to, lm_row_kernel *addmul_1) {
  size_t first = from - lm_min(from, 2);
  lm_scratch_mark mark = lm_scratch_save(scratch);
  lm_limb *sum = lm_scratch_take(scratch, to + 1 - first);
  lm_zero(sum, to + 1 - first);
  for (size_t i = first - lm_min(first, an - 1); i < lm_min(bn, to); i++) {
    size_t low = lm_max(i, first);
    size_t high = lm_min(i + an, to);
    sum[high - first] = addmul_1(sum + (low - first), a + (low - i), high - low, b[i]);
  }
  lm_copy(r, sum + (from - first), to - from);
  lm_scratch_release(scratch, mark);
}

#endif
