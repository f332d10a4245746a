// Low, middle and high products. Short ones add up only the columns that are wanted. Longer halves take one
// whole product that covers most of those columns, and two smaller halves (Mulders, "On short multiplications
// and divisions", 2000). The longest let the transform wrap the unwanted top onto the unwanted bottom.
//
// The approximations work to one guard limb, where their few units of error come to at most 1 in the result.
#include "algorithm/mul/methods.h"
#include "algorithm/mul/transform.h"

static void low_half(const lm_context *cx, lm_limb *r, const lm_limb *a, const lm_limb *b, size_t n) {
  size_t core = lm_half_product_core(n);
  size_t rest = n - core;
  lm_limb *part = lm_take(cx, 2 * core);
  lm_mul(cx, part, a, core, b, core);
  lm_copy(r, part, n);
  if (rest == 0) return;
  lm_mul_low(cx, part, a + core, b, rest);
  (void)cx->kernels->add(r + core, r + core, part, rest);
  if (a != b) lm_mul_low(cx, part, b + core, a, rest);
  (void)cx->kernels->add(r + core, r + core, part, rest);
}

// Each of the two sides is the low limbs of one operand by the top limbs of the other. The product of the low
// limbs, and what the sides leave out, are each under one unit of the guard limb.
static void high_half(const lm_context *cx, lm_limb *r, const lm_limb *a, const lm_limb *b, size_t n) {
  size_t core = lm_half_product_core(n);
  size_t rest = n - core;
  lm_limb *whole = lm_take(cx, 2 * core);
  lm_limb *side = lm_take(cx, rest + 1);
  lm_limb *guarded = whole + (2 * core - n - 1);
  lm_mul(cx, whole, a + rest, core, b + rest, core);
  if (rest > 0) {
    lm_mul_band(cx, side, a + core - 1, rest + 1, b, rest, rest, 2 * rest + 1);
    (void)lm_add_into(cx, guarded, n + 1, side, rest + 1);
    if (a != b) lm_mul_band(cx, side, b + core - 1, rest + 1, a, rest, rest, 2 * rest + 1);
    (void)lm_add_into(cx, guarded, n + 1, side, rest + 1);
  }
  lm_copy(r, guarded + 1, n);
}

// What wraps around is under one unit of the guard limb. Where it is added it may carry into that limb, and
// taking 1 off makes up for that.
static void by_transform(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b,
                         size_t bn, size_t from, size_t to) {
  size_t guard = from - lm_min(from, 1);
  lm_mul_plan plan = lm_transform_plan(cx, lm_max(to, an + bn - guard), an, bn);
  bool wraps = plan.limbs < an + bn;
  if (from == 0 && !lm_transform_fits(cx, plan, an + bn)) {
    lm_zero(r, to);
    lm_accumulate_blocks(cx, r, to, a, an, b, bn, false);
    return;
  }
  lm_limb *limbs = lm_take(cx, an + bn);
  if (wraps && lm_transform_fits(cx, plan, 0)) {
    (void)lm_transform_product(cx, plan, limbs, to, a, an, b, bn);
    (void)lm_decrease(limbs + guard, to - guard, plan.transform == LM_NTT);
  } else {
    lm_mul(cx, limbs, a, an, b, bn);
  }
  lm_copy(r, limbs + from, to - from);
}

// The band of a product with an >= bn, after the limbs that cannot affect it have been cut off both operands.
static void long_band(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b,
                      size_t bn, size_t from, size_t to) {
  size_t width = to - from;
  if (lm_transform_pays(cx->thresholds->mul_ntt, an, bn) &&
      (an > bn || lm_transform_pays(cx->thresholds->mul_ntt_band, an, bn))) {
    by_transform(cx, r, a, an, b, bn, from, to);
  } else if (from == 0 && bn == to) {
    low_half(cx, r, a, b, to);
  } else if (an == bn && from >= an) {
    lm_limb *half = lm_take(cx, an);
    high_half(cx, half, a, b, an);
    lm_copy(r, half + (from - an), width);
  } else {
    lm_limb *whole = lm_take(cx, an + bn);
    lm_mul(cx, whole, a, an, b, bn);
    lm_copy(r, whole + from, width);
  }
}

void lm_mul_band(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b, size_t bn,
                 size_t from, size_t to) {
  if (an < bn) {
    lm_mul_band(cx, r, b, bn, a, an, from, to);
    return;
  }
  const lm_thresholds *thresholds = cx->thresholds;
  // A middle product has no split, and its columns cost half of the whole, so they stay best for longer.
  bool middle = from > 0 && to < an + bn && 2 * (to - from) <= an + 2;
  size_t size = lm_min(bn, to - from);
  if (size >= (middle ? 3 : 1) * thresholds->mul_split_band ||
      (middle ? 2 : 1) * size >= thresholds->mul_ntt_band) {
    // Limbs from `to` up cannot reach the band, and those skipped add under one unit of the guard limb.
    an = lm_min(an, to);
    bn = lm_min(bn, to);
    size_t skip_a = from - lm_min(from, bn + 1);
    size_t skip_b = from - lm_min(from, an + 1);
    size_t skip = skip_a + skip_b;
    lm_scratch_mark mark = lm_save(cx);
    long_band(cx, r, a + skip_a, an - skip_a, b + skip_b, bn - skip_b, from - skip, to - skip);
    lm_release(cx, mark);
  } else if (bn >= thresholds->mul_comba) {
    lm_mul_comba(r, a, an, b, bn, from, to);
  } else {
    cx->kernels->mul_band(cx->scratch, r, a, an, b, bn, from, to);
  }
}
