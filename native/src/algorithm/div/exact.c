// Exact division from the low end, after Jebelean, "An algorithm for exact division" (1993). Each limb of the
// quotient is the one that clears the lowest limb left, so nothing is estimated or corrected. The division
// was exact if a high product gives the upper limbs too.
#include "algorithm/div/div.h"
#include "algorithm/div/estimate.h"
#include "algorithm/mul/mul.h"

static bool divide_by_odd_limb(lm_limb *q, const lm_limb *a, size_t n, lm_limb d) {
  lm_limb inverse = lm_inverse_mod_limb(d);
  lm_limb owed = 0;
  for (size_t i = 0; i < n; i++) q[i] = lm_divide_lowest_limb(&owed, a[i], d, inverse);
  return owed == 0;
}

// u has qn + dn limbs. The rows add minus the quotient, since that is faster than subtracting.
static bool divide_by_rows(const lm_context *cx, lm_limb *q, size_t qn, const lm_limb *u, const lm_limb *d,
                           size_t dn) {
  lm_limb minus_inverse = 0 - lm_inverse_mod_limb(d[0]);
  lm_limb carry = 0;
  lm_copy(q, u, qn);
  for (size_t i = 0; i < qn; i++) {
    lm_limb digit = q[i] * minus_inverse;
    lm_limb high = cx->kernels->addmul_1(q + i, d, lm_min(dn, qn - i), digit);
    if (i + dn < qn) q[i + dn] = lm_add_carry(q[i + dn], high, &carry);
    q[i] = digit;
  }
  lm_negate(q, q, qn);

  // The lowest limb of this band is known, which shows whether it fell short.
  lm_limb *band = lm_take(cx, dn + 1);
  lm_mul_band(cx, band, q, qn, d, dn, qn - 1, qn + dn);
  (void)lm_increase(band, dn + 1, u[qn - 1] - band[0]);
  return lm_compare(band, u + qn - 1, dn + 1) == 0;
}

// Needs: d[0] != 0, and a has at least as many trailing zero bits as d.
static bool divide_from_below(const lm_context *cx, lm_limb *q, const lm_limb *a, size_t an, const lm_limb *d,
                              size_t dn) {
  unsigned twos = lm_trailing_zeros(d[0]);
  lm_limb *u = lm_take(cx, an + 1);
  (void)cx->kernels->shift_right(u, a, an, twos);
  if (dn == 1) return divide_by_odd_limb(q, u, an, d[0] >> twos);
  u[an] = 0;
  lm_limb *odd = lm_take(cx, dn);
  (void)cx->kernels->shift_right(odd, d, dn, twos);
  return divide_by_rows(cx, q, an - dn + 1, u, odd, dn);
}

static bool divide_with_remainder(const lm_context *cx, lm_limb *q, const lm_limb *a, size_t an,
                                  const lm_limb *d, size_t dn) {
  lm_limb *r = lm_take(cx, dn);
  lm_divrem(cx, q, r, a, an, d, dn);
  return lm_trim(r, dn) == 0;
}

bool lm_divide_exact(const lm_context *cx, lm_limb *q, const lm_limb *a, size_t an, const lm_limb *d,
                     size_t dn) {
  size_t twos = lm_lowest_bit(d);
  if (lm_trim(a, an) > 0 && lm_lowest_bit(a) < twos) return false;
  size_t zeros = twos / LM_LIMB_BITS;
  a += zeros;
  an -= zeros;
  d += zeros;
  dn -= zeros;
  // Proving that a long division is exact costs what its remainder costs, from either end.
  bool is_long = lm_min(an - dn + 1, dn) >= cx->thresholds->div_exact_by_remainder;
  lm_scratch_mark mark = lm_save(cx);
  bool exact = is_long ? divide_with_remainder(cx, q, a, an, d, dn) : divide_from_below(cx, q, a, an, d, dn);
  lm_release(cx, mark);
  return exact;
}
