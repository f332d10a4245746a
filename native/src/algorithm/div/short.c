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

// Each length is a function of its own, or clang would add up their frames, and pass the stack that is wiped.
#define DEFINE_LENGTH(n)                                                                        \
  __attribute__((noinline)) static void by_##n(lm_limb *q, lm_limb *u, size_t un, lm_limb *d) { \
    divide(q, u, un, d, (n));                                                                   \
  }
#define CALL_LENGTH(n)   \
  case n:                \
    by_##n(q, u, un, d); \
    break;
#define EACH_LENGTH(f) f(2) f(3) f(4) f(5) f(6) f(7) f(8) f(LM_SHORT_DIVISOR_LIMBS)

EACH_LENGTH(DEFINE_LENGTH)

void lm_divide_short(lm_limb *q, lm_limb *u, size_t un, lm_limb *d, size_t dn) {
  switch (dn) {
    EACH_LENGTH(CALL_LENGTH)
    default:
      divide_by_limb(q, u, un, d[0]);
  }
}
