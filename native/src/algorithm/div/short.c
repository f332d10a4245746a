// Long division, unrolled for each length of the divisor.
#include "algorithm/div/short.h"

#include "algorithm/div/by_rows.h"

LM_INLINE lm_limb submul_row(lm_limb *r, const lm_limb *a, size_t n, lm_limb b) {
  lm_limb borrow = 0;
  LM_UNROLL
  for (size_t i = 0; i < n; i++) {
    lm_limb taken = lm_mul_add(a[i], b, 0, &borrow);
    borrow += r[i] < taken;
    r[i] -= taken;
  }
  return borrow;
}

// Hardly ever runs.
static lm_limb add_row(lm_limb *r, const lm_limb *a, const lm_limb *b, size_t n) {
  lm_limb carry = 0;
  for (size_t i = 0; i < n; i++) r[i] = lm_add_carry(a[i], b[i], &carry);
  return carry;
}

// The limb that is high:low shifted left by 0 <= bits < 64.
LM_INLINE lm_limb shifted(lm_limb high, lm_limb low, unsigned bits) {
  return high << bits | low >> 1 >> (LM_LIMB_BITS - 1 - bits);
}

LM_INLINE void shift_left(lm_limb *a, size_t n, unsigned bits) {
  for (size_t i = n - 1; i > 0; i--) a[i] = shifted(a[i], a[i - 1], bits);
  a[0] <<= bits;
}

LM_INLINE void divide(lm_limb *q, lm_limb *u, size_t un, lm_limb *d, size_t dn) {
  unsigned shift = lm_leading_zeros(d[dn - 1]);
  u[un] = 0;
  if (shift != 0) shift_left(d, dn, shift);
  const lm_row_divisor by = lm_row_divisor_of(d, dn);
  if (shift != 0) shift_left(u, un + 1, shift);
  size_t qn = un - dn + 1;
  if (u[un] == 0 && u[un - 1] < d[dn - 1]) q[--qn] = 0;
  lm_divide_by_rows(q, qn, u, &by, submul_row, add_row);
  if (shift == 0) return;
  LM_UNROLL
  for (size_t i = 0; i < dn; i++) u[i] = shifted(i + 1 < dn ? u[i + 1] : 0, u[i], LM_LIMB_BITS - shift);
}

static void divide_by_limb(lm_limb *q, lm_limb *u, size_t un, lm_limb d) {
  lm_limb_divisor by = lm_limb_divisor_of(d);
  lm_limb rest = 0;
  while (un-- > 0) q[un] = lm_divide_next_limb(&rest, u[un], by);
  u[0] = rest >> by.shift;
}

#define LENGTH(n)             \
  case n:                     \
    divide(q, u, un, d, (n)); \
    break

void lm_divide_short(lm_limb *q, lm_limb *u, size_t un, lm_limb *d, size_t dn) {
  switch (dn) {
    LENGTH(2);
    LENGTH(3);
    LENGTH(4);
    LENGTH(5);
    LENGTH(6);
    LENGTH(7);
    LENGTH(8);
    LENGTH(LM_SHORT_DIVISOR_LIMBS);
    default:
      divide_by_limb(q, u, un, d[0]);
  }
}
