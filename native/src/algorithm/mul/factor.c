#include "algorithm/mul/factor.h"

#include "algorithm/mul/mul.h"

lm_mul_plan lm_plan_products(const lm_context *cx, size_t n, size_t shorter) {
  (void)shorter;
  return (lm_mul_plan){lm_wrap_length(cx, n), false};
}

lm_factor lm_factor_of(const lm_context *cx, lm_mul_plan plan, const lm_limb *a, size_t an) {
  (void)cx;
  (void)plan;
  return (lm_factor){a, an, NULL};
}

static void sum_plainly(const lm_context *cx, size_t n, lm_limb *r, size_t rn, const lm_factor *a,
                        const lm_factor *b, const lm_factor *c, const lm_factor *d, bool subtract) {
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *sum = lm_take(cx, n + 1);
  lm_mul_wrap(cx, sum, n, a->limbs, a->n, b->limbs, b->n);
  if (c != NULL) {
    lm_limb *term = lm_take(cx, n);
    lm_mul_wrap(cx, term, n, c->limbs, c->n, d->limbs, d->n);
    if (subtract) {
      (void)lm_decrease(sum, n, cx->kernels->sub(sum, sum, term, n));
    } else {
      sum[n] = cx->kernels->add(sum, sum, term, n);
      lm_wrap(cx, sum, n, sum, n + 1);
    }
  }
  lm_copy(r, sum, rn);
  lm_release(cx, mark);
}

void lm_mul_by_factor(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn, const lm_limb *a,
                      size_t an, const lm_factor *b) {
  lm_mul_factors(cx, plan, r, rn, &(lm_factor){a, an, NULL}, b);
}

void lm_mul_factors(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn, const lm_factor *a,
                    const lm_factor *b) {
  sum_plainly(cx, plan.limbs, r, rn, a, b, NULL, NULL, false);
}

void lm_add_products(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn, const lm_factor *a,
                     const lm_factor *b, const lm_factor *c, const lm_factor *d) {
  sum_plainly(cx, plan.limbs, r, rn, a, b, c, d, false);
}

void lm_sub_products(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn, const lm_factor *a,
                     const lm_factor *b, const lm_factor *c, const lm_factor *d) {
  sum_plainly(cx, plan.limbs, r, rn, a, b, c, d, true);
}
