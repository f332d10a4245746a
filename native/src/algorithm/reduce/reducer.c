// The constants of Barrett's method are the reciprocal of m. Those of Montgomery's methods are n limbs of
// R^2 mod m, for R = B^n, and then the constants of that reduction.
#include "algorithm/reduce/reducer.h"

#include "algorithm/div/div.h"
#include "algorithm/mul/mul.h"
#include "vector/form/limb_form.h"

void lm_reduction_force(lm_thresholds *table, lm_reduction method) {
  // A division through an inverse would be Barrett's method under another name.
  if (method == LM_REDUCE_DIVISION) table->div_barrett = LM_NEVER;
  if (method == LM_REDUCE_BARRETT) table->div_barrett = table->div_newton = 1;
}

void lm_reducer_prepare(const lm_context *cx, lm_limb *constants, lm_reduction method, const lm_limb *m,
                        size_t n) {
  lm_zero(constants, lm_reducer_limbs(n));
  if (method == LM_REDUCE_DIVISION) return;
  if (method == LM_REDUCE_BARRETT) {
    lm_barrett_invert(cx, constants, m, n);
    return;
  }
  constants[2 * n] = 1;
  lm_divrem(cx, NULL, constants, constants, 2 * n + 1, m, n);
  if (method == LM_REDUCE_MONTGOMERY) {
    lm_limb_form_prepare(&(lm_form){.limbs = n}, constants + n, 0, m);
  } else {
    lm_inverse_2adic(cx, constants + n, m, n);
  }
}

// r = the work area / R, below R.
static void montgomery(const lm_context *cx, lm_limb *r, const lm_form *form, lm_reduction method,
                       const lm_limb *m) {
  if (method == LM_REDUCE_MONTGOMERY) {
    lm_reduce_by_rows(form, r, cx->kernels->addmul_1, cx->kernels->add, cx->kernels->submul_1);
  } else {
    lm_reduce_recursive_montgomery(cx, r, form->work, m, form->constants, form->limbs);
  }
}

// From the top, 2n limbs at a time become n. A reduction divides them by R. A product by R^2 and a second
// reduction then restore that factor, and leave them below 2m.
static void by_montgomery(const lm_context *cx, lm_limb *r, lm_bounded a, const lm_limb *constants,
                          lm_reduction method, const lm_limb *m, size_t n) {
  size_t blocks = lm_max(lm_ceil_div(lm_size(a), n), 2);
  lm_limb *rest = lm_take_copy(cx, blocks * n, a.limbs, lm_size(a));
  for (size_t i = blocks - 1; i-- > 0;) {
    const lm_form form = {.limbs = n, .constants = constants + n, .work = rest + i * n};
    montgomery(cx, r, &form, method, m);
    lm_mul(cx, form.work, r, n, constants, n);
    montgomery(cx, r, &form, method, m);
    lm_copy(form.work, r, n);
  }
  if (lm_compare(r, m, n) >= 0) (void)cx->kernels->sub(r, r, m, n);
}

void lm_reducer_apply(const lm_context *cx, lm_limb *r, lm_bounded a, const lm_limb *constants,
                      lm_reduction method, const lm_limb *m, size_t n) {
  lm_scratch_mark mark = lm_save(cx);
  if (method == LM_REDUCE_DIVISION) {
    lm_divrem(cx, NULL, r, a.limbs, lm_size(a), m, n);
  } else if (method == LM_REDUCE_BARRETT) {
    lm_barrett_divrem(cx, NULL, r, a.limbs, lm_size(a), lm_barrett_open(cx, m, n, constants));
  } else {
    by_montgomery(cx, r, a, constants, method, m, n);
  }
  lm_release(cx, mark);
}
