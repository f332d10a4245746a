// Products that share operands, through the transform where it pays and through lm_mul_wrap elsewhere.
#include "algorithm/mul/mul.h"
#include "algorithm/mul/ntt.h"

// The transform's cost goes with n. The other methods' goes nearly with n times the shorter operand, which in
// a whole product of equal operands is n / 2.
lm_mul_plan lm_plan_products(const lm_context *cx, size_t n, size_t shorter) {
  size_t threshold = cx->thresholds->mul_ntt_wrap;
  bool pays = n >= threshold && n <= LM_NTT_MAX_LENGTH && 2 * shorter >= threshold;
  return pays ? lm_ntt_plan(n, lm_ntt_length(n)) : (lm_mul_plan){n, 0};
}

lm_factor lm_factor_of(const lm_context *cx, lm_mul_plan plan, const lm_limb *a, size_t an) {
  return (lm_factor){a, an, plan.primes == 0 ? NULL : lm_ntt_spectrum(cx, plan, a, an)};
}

static void products(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn,
                     const lm_factor *const f[], lm_ntt_mode mode) {
  if (plan.primes != 0) {
    lm_ntt_products(cx, plan, r, rn, f, mode);
    return;
  }
  size_t n = plan.limbs;
  if (mode == LM_NTT_SET && rn == f[0]->n + f[1]->n) {
    lm_mul(cx, r, f[0]->limbs, f[0]->n, f[1]->limbs, f[1]->n);
    return;
  }
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *sum = lm_take(cx, n + 1);
  lm_mul_wrap(cx, sum, n, f[0]->limbs, f[0]->n, f[1]->limbs, f[1]->n);
  if (mode != LM_NTT_SET) {
    lm_limb *term = lm_take(cx, n);
    lm_mul_wrap(cx, term, n, f[2]->limbs, f[2]->n, f[3]->limbs, f[3]->n);
    if (mode == LM_NTT_SUBTRACT) {
      // A borrow added B^n, which is 1 too much.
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
  products(cx, plan, r, rn, (const lm_factor *[]){a, b}, LM_NTT_SET);
}

void lm_add_products(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn, const lm_factor *a,
                     const lm_factor *b, const lm_factor *c, const lm_factor *d) {
  products(cx, plan, r, rn, (const lm_factor *[]){a, b, c, d}, LM_NTT_ADD);
}

void lm_sub_products(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn, const lm_factor *a,
                     const lm_factor *b, const lm_factor *c, const lm_factor *d) {
  products(cx, plan, r, rn, (const lm_factor *[]){a, b, c, d}, LM_NTT_SUBTRACT);
}
