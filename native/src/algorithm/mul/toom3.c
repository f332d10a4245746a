// Five third-size products in place of nine (Toom, 1963; Cook, 1966). The operands are quadratics in X, so
// their product c0 + c1 X + ... + c4 X^4 follows from its values at 0, 1, -1, 2 and infinity. The order of
// the steps is from Bodrato and Zanoni, "Integer and polynomial multiplication: towards optimal Toom-Cook
// matrices" (2007).
#include "algorithm/mul/methods.h"

// An operand's values, of third + 1 limbs each.
typedef struct {
  lm_limb *at_1, *at_minus_1, *at_2;
  bool negative;  // at -1, where only the size is held
} values;

static values evaluate(const lm_context *cx, const lm_limb *a, size_t an, size_t third) {
  size_t n = third + 1;
  lm_limb *space = lm_take(cx, 3 * n);
  values v = {space, space + n, space + 2 * n, false};
  const lm_limb *top = a + 2 * third;
  size_t top_n = an - 2 * third;
  lm_extend(v.at_1, n, a, third);
  (void)lm_add_into(cx, v.at_1, n, top, top_n);
  v.negative = lm_distance(cx, v.at_minus_1, v.at_1, n, a + third, third);
  (void)lm_add_into(cx, v.at_1, n, a + third, third);
  // a0 + 2 a1 + 4 a2 = 2 (a(1) + a2) - a0
  lm_copy(v.at_2, v.at_1, n);
  (void)lm_add_into(cx, v.at_2, n, top, top_n);
  (void)cx->kernels->shift_left(v.at_2, v.at_2, n, 1);
  (void)lm_sub_from(cx, v.at_2, n, a, third);
  return v;
}

// a /= 3, for a multiple of 3. The quotient q has q (B - 1) = a (B - 1) / 3, so q = q B - a (B - 1) / 3,
// which gives each limb from the one below, and keeps the products out of the chain of carries.
static void divide_by_3(lm_limb *a, size_t n) {
  lm_limb pending = 0;
  for (size_t i = 0; i < n; i++) {
    lm_wide product = lm_mul_wide(a[i], LM_LIMB_MAX / 3);
    a[i] = pending - lm_low(product);
    pending = a[i] - lm_high(product) - (pending < lm_low(product));
  }
}

void lm_mul_toom3(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b,
                  size_t bn) {
  const lm_kernels *kernels = cx->kernels;
  size_t third = lm_ceil_div(an, 3);
  size_t rn = an + bn;
  lm_scratch_mark mark = lm_save(cx);
  values x = evaluate(cx, a, an, third);
  values y = a == b && an == bn ? x : evaluate(cx, b, bn, third);

  // Each array starts as a value of the product, and ends as the coefficient that it is named for.
  lm_limb *c1 = lm_take(cx, 6 * (third + 1));
  lm_limb *c2 = c1 + 2 * (third + 1);
  lm_limb *c3 = c2 + 2 * (third + 1);
  lm_limb *c4 = r + 4 * third;
  size_t c4n = rn - 4 * third;
  lm_mul(cx, c1, x.at_minus_1, third + 1, y.at_minus_1, third + 1);
  lm_mul(cx, c2, x.at_1, third + 1, y.at_1, third + 1);
  lm_mul(cx, c3, x.at_2, third + 1, y.at_2, third + 1);
  lm_mul(cx, r, a, third, b, third);
  lm_mul(cx, c4, a + 2 * third, an - 2 * third, b + 2 * third, bn - 2 * third);

  // No step goes below zero or above 49 X^2.
  size_t n = 2 * third + 1;
  lm_sum_kernel *less_value = x.negative == y.negative ? kernels->sub : kernels->add;
  (void)less_value(c3, c3, c1, n);
  divide_by_3(c3, n);  // c1 + c2 + 3 c3 + 5 c4
  (void)less_value(c1, c2, c1, n);
  (void)kernels->shift_right(c1, c1, n, 1);    // c1 + c3
  (void)lm_sub_from(cx, c2, n, r, 2 * third);  // c1 + c2 + c3 + c4
  (void)kernels->sub(c3, c3, c2, n);
  (void)kernels->shift_right(c3, c3, n, 1);  // c3 + 2 c4
  (void)lm_decrease(c3 + c4n, n - c4n, kernels->submul_1(c3, c4, c4n, 2));
  (void)kernels->sub(c2, c2, c1, n);
  (void)lm_sub_from(cx, c2, n, c4, c4n);
  (void)kernels->sub(c1, c1, c3, n);

  LM_ASSERT(c1[n - 1] < 2 && c2[n - 1] < 3 && c3[n - 1] < 2);  // sums of 2, 3 and 2 products
  lm_copy(r + 2 * third, c2, 2 * third);
  (void)lm_increase(c4, c4n, c2[2 * third]);
  (void)lm_add_into(cx, r + third, rn - third, c1, n);
  (void)lm_add_into(cx, r + 3 * third, rn - 3 * third, c3, lm_min(n, rn - 3 * third));
  lm_release(cx, mark);
}
