// Long division (Knuth, TAOCP 4.3.1, algorithm D), and what follows from it.
#include "algorithm/div/div.h"

#include "word/reciprocal.h"

void lm_divrem(const lm_context *cx, lm_limb *q, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *d,
               size_t dn) {
  if (an < dn) {
    if (r != NULL) lm_extend(r, dn, a, an);
    return;
  }
  const lm_kernels *kernels = cx->kernels;
  lm_scratch_mark mark = lm_save(cx);
  unsigned shift = lm_leading_zeros(d[dn - 1]);
  lm_limb *u = lm_take(cx, an + 1);
  lm_limb *v = lm_take(cx, dn);
  u[an] = kernels->shift_left(u, a, an, shift);
  (void)kernels->shift_left(v, d, dn, shift);
  lm_limb top = v[dn - 1];
  lm_limb reciprocal = lm_reciprocal(top);
  for (size_t i = an - dn + 1; i-- > 0;) {
    lm_limb *window = u + i;
    lm_limb unused;
    lm_limb digit = LM_LIMB_MAX;
    if (window[dn] < top) digit = lm_divide_2by1(&unused, window[dn], window[dn - 1], top, reciprocal);
    window[dn] -= kernels->submul_1(window, v, dn, digit);
    for (; window[dn] != 0; digit--) window[dn] += kernels->add(window, window, v, dn);
    if (q != NULL) q[i] = digit;
  }
  if (r != NULL) (void)kernels->shift_right(r, u, dn, shift);
  lm_release(cx, mark);
}

lm_limb lm_divrem_1(const lm_context *cx, lm_limb *q, const lm_limb *a, size_t n, lm_limb d) {
  lm_limb r;
  lm_divrem(cx, q, &r, a, n, &d, 1);
  return r;
}

bool lm_divide_exact(const lm_context *cx, lm_limb *q, const lm_limb *a, size_t an, const lm_limb *d,
                     size_t dn) {
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *r = lm_take(cx, dn);
  lm_divrem(cx, q, r, a, an, d, dn);
  bool exact = lm_trim(r, dn) == 0;
  lm_release(cx, mark);
  return exact;
}

void lm_inverse_2adic(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t n) {
  lm_scratch_mark mark = lm_save(cx);
  lm_limb one = 1;
  lm_limb *rest = lm_take_copy(cx, n, &one, 1);
  lm_limb inverse = lm_inverse_mod_limb(a[0]);
  for (size_t i = 0; i < n; i++) {
    r[i] = rest[i] * inverse;
    (void)cx->kernels->submul_1(rest + i, a, n - i, r[i]);
  }
  lm_release(cx, mark);
}

struct lm_barrett {
  const lm_limb *d;
  size_t dn;
};

const lm_barrett *lm_barrett_prepare(const lm_context *cx, const lm_limb *d, size_t dn) {
  lm_barrett *divisor = (lm_barrett *)lm_take(cx, lm_ceil_div(sizeof *divisor, sizeof(lm_limb)));
  *divisor = (lm_barrett){lm_take_copy(cx, dn, d, dn), dn};
  return divisor;
}

void lm_barrett_divrem(const lm_context *cx, lm_limb *q, lm_limb *r, const lm_limb *a, size_t an,
                       const lm_barrett *divisor) {
  lm_divrem(cx, q, r, a, an, divisor->d, divisor->dn);
}

void lm_div_force(lm_thresholds *table, lm_div_algorithm algorithm) {
  (void)table;
  (void)algorithm;
}
