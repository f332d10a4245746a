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
    lm_mul_by_factor(cx, m->plan, product, a, an, &m->factor);
  } else {
    lm_mul_band(cx, product + from, a, an, m->factor.limbs, m->factor.n, from, n);
  }
  return product + from;
}
