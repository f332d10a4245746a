// Chooses a division algorithm by the lengths of the quotient and the divisor.
#include "algorithm/div/div.h"

#include "algorithm/div/algorithms.h"
#include "algorithm/mul/mul.h"
#include "vector/rows/divide.h"

static bool recurses(const lm_context *cx, size_t qn, size_t dn) {
  return qn >= 2 && dn >= cx->thresholds->div_burnikel_ziegler;
}

// What the vector kernel saves over rows, in products of limbs. Its conversions cost about two rows.
static int64_t saving(size_t qn, size_t dn) { return ((int64_t)qn - 2) * (int64_t)dn; }

// The vector kernel if it should run, or else null.
static lm_divide_kernel *vector_kernel(const lm_context *cx, size_t qn, size_t dn) {
  size_t least = cx->thresholds->div_vector;
  if (dn > LM_DIVIDE_KERNEL_LIMBS || saving(qn, dn) < saving(least, least) || recurses(cx, qn, dn))
    return NULL;
  return cx->kernels->divide;
}

void lm_divide_normalised(const lm_context *cx, lm_limb *q, size_t qn, lm_limb *u, const lm_limb *d,
                          size_t dn) {
  lm_divide_kernel *kernel = vector_kernel(cx, qn, dn);
  if (dn == 1) {
    lm_limb rest = lm_divrem_1(cx, u, u, qn + 1, d[0]);
    lm_copy(q, u, qn);
    u[0] = rest;
  } else if (kernel != NULL) {
    kernel(cx->scratch, q, qn, u, u, qn + dn, d, dn);
  } else if (recurses(cx, qn, dn)) {
    lm_divide_burnikel_ziegler(cx, q, qn, u, d, dn);
  } else {
    lm_divide_knuth(cx, q, qn, u, d, dn, false);
  }
}

static void divide_with_remainder(const lm_context *cx, lm_limb *q, lm_limb *r, const lm_limb *a, size_t an,
                                  const lm_limb *d, size_t dn) {
  unsigned shift = lm_leading_zeros(d[dn - 1]);
  d = lm_shifted_divisor(cx, d, dn, shift);
  lm_dividend dividend = lm_dividend_of(cx, q, a, an, d, dn, shift);
  if (lm_inverse_pays(cx, dividend.qn, dn, 1)) {
    lm_divide_newton(cx, dividend.q, dividend.qn, dividend.u, d, dn, true);
  } else if (dividend.qn > 0) {
    lm_divide_normalised(cx, dividend.q, dividend.qn, dividend.u, d, dn);
  }
  (void)cx->kernels->shift_right(r, dividend.u, dn, shift);
}

// A rough quotient of qn limbs depends only on the top qn + 3 limbs of the divisor, so the rest are dropped.
void lm_divide_roughly(const lm_context *cx, lm_limb *q, size_t qn, lm_limb *u, const lm_limb *d, size_t dn) {
  size_t dropped = dn - lm_min(dn, qn + 3);
  if (dropped > 0 && lm_compare(u + qn + dropped, d + dropped, dn - dropped) < 0) {
    lm_divide_roughly(cx, q, qn, u + dropped, d + dropped, dn - dropped);
  } else if (vector_kernel(cx, qn, dn) != NULL) {
    lm_divide_normalised(cx, q, qn, u, d, dn);
  } else if (recurses(cx, qn, dn / 2)) {
    size_t low = qn / 2;
    lm_divide_normalised(cx, q + low, qn - low, u + low, d, dn);
    lm_divide_roughly(cx, q, low, u, d, dn);
  } else {
    lm_divide_knuth(cx, q, qn, u, d, dn, true);
  }
}

// Corrects a quotient that is off by at most 1. The low dn + 1 limbs of its remainder show which way.
static void correct(const lm_context *cx, lm_limb *q, const lm_limb *a, size_t an, const lm_limb *d,
                    size_t dn) {
  size_t qn = an - dn + 1;
  lm_limb *rest = lm_take_copy(cx, dn + 1, a, lm_min(an, dn + 1));
  lm_limb *product = lm_take(cx, dn + 1);
  lm_mul_band(cx, product, q, qn, d, dn, 0, dn + 1);
  (void)cx->kernels->sub(rest, rest, product, dn + 1);
  if (rest[dn] == LM_LIMB_MAX) {
    (void)lm_decrease(q, qn, 1);
  } else if (rest[dn] != 0 || lm_compare(rest, d, dn) >= 0) {
    (void)lm_increase(q, qn, 1);
  }
}

// The low limbs that a divisor can spare, if it is much longer than the quotient.
static size_t spare_limbs(size_t qn, size_t dn) { return dn > qn + qn / 2 + 3 ? dn - (qn + 3) : 0; }

// A rough quotient stands unless its remainder is close to 0 or to the divisor.
static void divide_without_remainder(const lm_context *cx, lm_limb *q, const lm_limb *a, size_t an,
                                     const lm_limb *d, size_t dn) {
  size_t qn = an - dn + 1;
  size_t dropped = spare_limbs(qn, dn);
  size_t n = dn - dropped;
  unsigned shift = lm_leading_zeros(d[dn - 1]);
  const lm_limb *top = lm_shifted_divisor(cx, d + dropped, n, shift);
  lm_dividend dividend = lm_dividend_of(cx, q == a ? NULL : q, a + dropped, an - dropped, top, n, shift);
  bool is_exact = dropped == 0;
  if (lm_inverse_pays(cx, dividend.qn, n, 1)) {
    lm_divide_newton(cx, dividend.q, dividend.qn, dividend.u, top, n, !is_exact);
  } else if (dividend.qn > 0) {
    lm_divide_roughly(cx, dividend.q, dividend.qn, dividend.u, top, n);
    is_exact = false;
  }
  if (!is_exact && (dividend.u[n - 1] == 0 || dividend.u[n - 1] >= top[n - 1] - 1))
    correct(cx, dividend.q, a, an, d, dn);
  if (q == a) lm_copy(q, dividend.q, qn);
}

void lm_divrem(const lm_context *cx, lm_limb *q, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *d,
               size_t dn) {
  if (an < dn) {
    if (r != NULL) lm_extend(r, dn, a, an);
    return;
  }
  if (dn == 1) {
    lm_limb rest = lm_divrem_1(cx, q, a, an, d[0]);
    if (r != NULL) r[0] = rest;
    return;
  }
  size_t qn = an - dn + 1;
  lm_divide_kernel *kernel = vector_kernel(cx, qn, dn);
  lm_scratch_mark mark = lm_save(cx);
  if (kernel != NULL && !lm_inverse_pays(cx, qn, dn, 1) && (r != NULL || spare_limbs(qn, dn) == 0)) {
    kernel(cx->scratch, q, qn, r, a, an, d, dn);
  } else if (r != NULL) {
    divide_with_remainder(cx, q, r, a, an, d, dn);
  } else {
    divide_without_remainder(cx, q, a, an, d, dn);
  }
  lm_release(cx, mark);
}

void lm_div_force(lm_thresholds *table, lm_div_algorithm algorithm, size_t dn) {
  table->div_barrett = algorithm == LM_DIV_NEWTON ? 1 : LM_NEVER;
  if (algorithm == LM_DIV_KNUTH) {
    table->div_burnikel_ziegler = LM_NEVER;
  } else if (algorithm == LM_DIV_BURNIKEL_ZIEGLER) {
    table->div_burnikel_ziegler = lm_min(table->div_burnikel_ziegler, lm_max(dn, 2));
  } else {
    table->div_newton = 1;
    table->div_newton_inverse = lm_min(table->div_newton_inverse, lm_max(dn / 4, 3));
  }
}
