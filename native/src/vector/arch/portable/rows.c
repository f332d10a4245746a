// Sums, shifts and products by one limb, and the schoolbook products built from them.
#include "vector/arch/portable/portable.h"
#include "vector/rows/schoolbook.h"
#include "vector/wide.h"

lm_limb lm_portable_add(lm_limb *r, const lm_limb *a, const lm_limb *b, size_t n) {
  lm_limb carry = 0;
  for (size_t i = 0; i < n; i++) r[i] = lm_add_carry(a[i], b[i], &carry);
  return carry;
}

lm_limb lm_portable_sub(lm_limb *r, const lm_limb *a, const lm_limb *b, size_t n) {
  lm_limb borrow = 0;
  for (size_t i = 0; i < n; i++) r[i] = lm_sub_borrow(a[i], b[i], &borrow);
  return borrow;
}

lm_limb lm_portable_mul_1(lm_limb *r, const lm_limb *a, size_t n, lm_limb b) {
  lm_limb carry = 0;
  for (size_t i = 0; i < n; i++) r[i] = lm_mul_add(a[i], b, 0, &carry);
  return carry;
}

lm_limb lm_portable_addmul_1(lm_limb *r, const lm_limb *a, size_t n, lm_limb b) {
  lm_limb carry = 0;
#pragma GCC unroll 4
  for (size_t i = 0; i < n; i++) r[i] = lm_mul_add(a[i], b, r[i], &carry);
  return carry;
}

// r - a b is the complement of ~r + a b.
lm_limb lm_portable_submul_1(lm_limb *r, const lm_limb *a, size_t n, lm_limb b) {
  lm_limb borrow = 0;
#pragma GCC unroll 4
  for (size_t i = 0; i < n; i++) r[i] = ~lm_mul_add(a[i], b, ~r[i], &borrow);
  return borrow;
}

lm_limb lm_portable_shift_left(lm_limb *r, const lm_limb *a, size_t n, unsigned bits) {
  return lm_shift_left_by_packs(r, a, n, bits);
}

lm_limb lm_portable_shift_right(lm_limb *r, const lm_limb *a, size_t n, unsigned bits) {
  return lm_shift_right_by_packs(r, a, n, bits);
}

void lm_portable_mul(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b,
                     size_t bn) {
  (void)scratch;
  lm_mul_by_rows(r, a, an, b, bn, lm_portable_mul_1, lm_portable_addmul_1);
}

void lm_portable_sqr(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t n) {
  (void)scratch;
  lm_cross_terms_by_rows(r, a, n, lm_portable_mul_1, lm_portable_addmul_1);
  lm_square_from_cross_terms(r, a, n);
}

void lm_portable_mul_band(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b,
                          size_t bn, size_t from, size_t to) {
  lm_band_by_rows(scratch, r, a, an, b, bn, from, to, lm_portable_addmul_1);
}
