// Products that share operands, through the transform where it pays and through lm_mul elsewhere.
#include "algorithm/mul/methods.h"
#include "algorithm/mul/transform.h"

// The transform's cost goes with n. The other methods' goes nearly with n times the shorter operand, which in
// a whole product of equal operands is n / 2.
lm_mul_plan lm_plan_products(const lm_context *cx, size_t n, size_t shorter) {
  size_t threshold = cx->thresholds->mul_ntt_wrap;
  bool pays = n >= threshold && n <= LM_NTT_MAX_LENGTH && 2 * shorter >= threshold;
  if (!pays) return (lm_mul_plan){.limbs = n};
  return lm_transform_plan(cx, n, lm_transform_length(n), lm_transform_length(n));
}

lm_factor lm_factor_of(const lm_context *cx, lm_mul_plan plan, const lm_limb *a, size_t an) {
  // A spectrum is kept only if the products that use it will still have room, for a result too.
  if (plan.transform == LM_NO_TRANSFORM ||
      !lm_transform_fits(cx, plan, lm_spectrum_limbs(plan) + plan.limbs)) {
    return (lm_factor){a, an, NULL};
  }
  return (lm_factor){a, an, (plan.transform == LM_FFT ? lm_fft_spectrum : lm_ntt_spectrum)(cx, plan, a, an)};
}

static bool transform_by_factor(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn,
                                const lm_limb *a, size_t an, const lm_factor *b) {
  return lm_transform_products(cx, plan, r, rn, (const lm_factor *[]){&(lm_factor){a, an, NULL}, b},
                               LM_NTT_SET);
}

void lm_mul_by_factor(const lm_context *cx, lm_mul_plan plan, lm_limb *r, const lm_limb *a, size_t an,
                      const lm_factor *b) {
  if (b->spectrum == NULL || !lm_transform_fits(cx, plan, 0)) {
    lm_mul(cx, r, a, an, b->limbs, b->n);
  } else {
    (void)transform_by_factor(cx, plan, r, an + b->n, a, an, b);
  }
}

// The difference is small, so it is fixed by its residue modulo B^rn, or by the transform's.
void lm_subtract_product(const lm_context *cx, lm_mul_plan plan, lm_limb *u, size_t un, size_t rn,
                         const lm_limb *a, size_t an, const lm_factor *b) {
  lm_scratch_mark mark = lm_save(cx);
  size_t n = plan.limbs;
  // The product, and a copy of each operand that is too long for the transform.
  size_t copies = 1 + (size_t)(an > n) + (size_t)(b->n > n && b->spectrum == NULL);
  if (plan.transform == LM_NO_TRANSFORM) {
    lm_limb *product = lm_take(cx, rn);
    lm_mul_band(cx, product, a, an, b->limbs, b->n, 0, rn);
    (void)cx->kernels->sub(u, u, product, rn);
  } else if (lm_transform_fits(cx, plan, copies * n)) {
    lm_limb *product = lm_take(cx, n);
    int64_t top = -(int64_t)transform_by_factor(cx, plan, product, n, a, an, b);
    lm_limb *rest = un >= n ? u : lm_take_copy(cx, n, u, un);
    top += lm_fold(cx, plan, rest, u, n, un);
    (void)lm_settle(plan, rest, top - (int64_t)cx->kernels->sub(rest, rest, product, n));
    if (rest != u) lm_copy(u, rest, rn);
  } else {
    lm_accumulate_blocks(cx, u, rn, a, an, b->limbs, b->n, true);
  }
  lm_release(cx, mark);
}

static bool shares_transforms(const lm_context *cx, lm_mul_plan plan, const lm_factor *const f[4]) {
  for (size_t i = 0; i < 4; i++) {
    if (f[i]->spectrum == NULL) return false;
  }
  return lm_transform_fits(cx, plan, 0);
}

static void combine_plainly(const lm_context *cx, lm_limb *r, size_t rn, const lm_factor *const f[4],
                            bool subtract) {
  lm_scratch_mark mark = lm_save(cx);
  size_t first = f[0]->n + f[1]->n;
  size_t second = f[2]->n + f[3]->n;
  lm_limb *product = lm_take(cx, lm_max(first, second));
  lm_mul(cx, product, f[0]->limbs, f[0]->n, f[1]->limbs, f[1]->n);
  lm_extend(r, rn, product, lm_min(first, rn));
  lm_mul(cx, product, f[2]->limbs, f[2]->n, f[3]->limbs, f[3]->n);
  (void)(subtract ? lm_sub_from : lm_add_into)(cx, r, rn, product, lm_min(second, rn));
  lm_release(cx, mark);
}

void lm_add_products(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn,
                     const lm_factor *const f[4]) {
  if (!shares_transforms(cx, plan, f)) {
    combine_plainly(cx, r, rn, f, false);
  } else {
    (void)lm_transform_products(cx, plan, r, rn, f, LM_NTT_ADD);
  }
}

void lm_sub_products(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn,
                     const lm_factor *const f[4]) {
  if (!shares_transforms(cx, plan, f)) {
    combine_plainly(cx, r, rn, f, true);
  } else if (lm_transform_products(cx, plan, r, rn, f, LM_NTT_SUBTRACT) ||
             r[rn - 1] >> (LM_LIMB_BITS - 1) != 0) {
    // A negative difference has had the modulus added, in place of B^L.
    (void)(plan.transform == LM_FFT ? lm_decrease : lm_increase)(r, rn, 1);
  }
}
