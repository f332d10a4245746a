// Chooses a division algorithm by the lengths of the quotient and the divisor.
#include "algorithm/div/div.h"

#include "algorithm/div/algorithms.h"
#include "vector/divide.h"

static bool recurses(const lm_context *cx, size_t qn, size_t dn) {
  return qn >= 2 && dn >= cx->thresholds->div_burnikel_ziegler;
}

// The vector kernel if it should run, or else null.
static lm_divide_kernel *vector_kernel(const lm_context *cx, size_t qn, size_t dn) {
  if (qn < cx->thresholds->div_vector || dn > LM_DIVIDE_KERNEL_LIMBS || recurses(cx, qn, dn)) return NULL;
  return lm_divide_kernel_for(cx->kernels->backend);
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
    lm_divide_knuth(cx, q, qn, u, d, dn);
  }
}

static void divide_after_shifting(const lm_context *cx, lm_limb *q, lm_limb *r, const lm_limb *a, size_t an,
                                  const lm_limb *d, size_t dn) {
  lm_scratch_mark mark = lm_save(cx);
  unsigned shift = lm_leading_zeros(d[dn - 1]);
  if (shift != 0) {
    lm_limb *shifted = lm_take(cx, dn);
    (void)cx->kernels->shift_left(shifted, d, dn, shift);
    d = shifted;
  }
  lm_dividend dividend = lm_dividend_of(cx, q, a, an, d, dn, shift);
  if (lm_inverse_pays(cx, dividend.qn, dn, 1)) {
    lm_divide_newton(cx, dividend.q, dividend.qn, dividend.u, d, dn, r != NULL);
  } else if (dividend.qn > 0) {
    lm_divide_normalised(cx, dividend.q, dividend.qn, dividend.u, d, dn);
  }
  if (r != NULL) (void)cx->kernels->shift_right(r, dividend.u, dn, shift);
  lm_release(cx, mark);
}

// Tries to find a short quotient from the top qn + 2 limbs of d, and returns whether that settled it. The
// limbs left out take less than B^qn from the remainder found here, so the quotient stands if that is no
// smaller.
static bool divide_leading_limbs(const lm_context *cx, lm_limb *q, const lm_limb *a, size_t an,
                                 const lm_limb *d, size_t dn) {
  size_t qn = an - dn + 1;
  size_t dropped = dn - (qn + 2);
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *quotient = lm_take(cx, qn);
  lm_limb *rest = lm_take(cx, qn + 2);
  lm_divrem(cx, quotient, rest, a + dropped, an - dropped, d + dropped, qn + 2);
  bool settled = lm_trim(rest, qn + 2) > qn;
  if (settled) lm_copy(q, quotient, qn);
  lm_release(cx, mark);
  return settled;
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
  if (q != NULL && r == NULL && dn > qn + qn / 2 + 2 && divide_leading_limbs(cx, q, a, an, d, dn)) return;
  lm_divide_kernel *kernel = vector_kernel(cx, qn, dn);
  if (kernel != NULL && !lm_inverse_pays(cx, qn, dn, 1)) {
    kernel(cx->scratch, q, qn, r, a, an, d, dn);
  } else {
    divide_after_shifting(cx, q, r, a, an, d, dn);
  }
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
