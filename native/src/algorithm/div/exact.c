// Exact division from the low end, after Jebelean, "An algorithm for exact division" (1993). Each limb of the
// quotient is the one that clears the lowest limb left, so nothing is estimated or corrected. The division
// was exact if the upper limbs end as zeros too.
#include "algorithm/div/div.h"
#include "algorithm/div/estimate.h"

static bool divide_by_odd_limb(lm_limb *q, const lm_limb *a, size_t n, lm_limb d) {
  lm_limb inverse = lm_inverse_mod_limb(d);
  lm_limb owed = 0;
  for (size_t i = 0; i < n; i++) q[i] = lm_divide_lowest_limb(&owed, a[i], d, inverse);
  return owed == 0;
}

// u has qn + dn limbs, and is overwritten.
static bool divide_by_rows(const lm_context *cx, lm_limb *q, size_t qn, lm_limb *u, const lm_limb *d,
                           size_t dn) {
  lm_limb inverse = lm_inverse_mod_limb(d[0]);
  lm_limb borrow = 0;
  for (size_t i = 0; i < qn; i++) {
    q[i] = u[i] * inverse;
    u[i + dn] = lm_sub_borrow(u[i + dn], cx->kernels->submul_1(u + i, d, dn, q[i]), &borrow);
  }
  return borrow == 0 && lm_trim(u + qn, dn) == 0;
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
