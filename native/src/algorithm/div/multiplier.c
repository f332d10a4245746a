#include "algorithm/div/multiplier.h"

#include "algorithm/mul/mul.h"

lm_multiplier lm_multiplier_of(const lm_context *cx, const lm_limb *m, size_t mn, size_t reach,
                               size_t other) {
  lm_mul_plan plan = lm_plan_products(cx, reach, lm_min(mn, other));
  return (lm_multiplier){plan, lm_factor_of(cx, plan, m, mn)};
}

lm_limb *lm_high_product(const lm_context *cx, const lm_limb *a, size_t an, const lm_multiplier *m,
                         size_t from) {
  size_t n = an + m->factor.n;
  lm_limb *product = lm_take(cx, n);
  if (m->factor.spectrum != NULL) {
    lm_mul_by_factor(cx, m->plan, product, n, a, an, &m->factor);
  } else {
    lm_mul_band(cx, product + from, a, an, m->factor.limbs, m->factor.n, from, n);
  }
  return product + from;
}

// The difference is small, so it is fixed by its residue modulo B^rn, or modulo B^n - 1 for any n >= rn.
void lm_subtract_product(const lm_context *cx, lm_limb *u, size_t un, size_t rn, const lm_limb *a, size_t an,
                         const lm_multiplier *m) {
  lm_scratch_mark mark = lm_save(cx);
  size_t n = m->plan.limbs;
  lm_limb *product = lm_take(cx, n);
  if (m->factor.spectrum != NULL) {
    lm_mul_by_factor(cx, m->plan, product, n, a, an, &m->factor);
    lm_limb *rest = un >= n ? u : lm_take(cx, n);
    lm_wrap(cx, rest, n, u, un);
    (void)lm_decrease(rest, n, cx->kernels->sub(rest, rest, product, n));
    lm_copy(u, rest, rn);
  } else {
    lm_mul_band(cx, product, a, an, m->factor.limbs, m->factor.n, 0, rn);
    (void)cx->kernels->sub(u, u, product, rn);
  }
  lm_release(cx, mark);
}
