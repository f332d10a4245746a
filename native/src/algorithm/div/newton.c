// The inverse of a divisor by Newton's iteration x + x (1 - D x), which doubles the limbs that are right
// (Brent and Zimmermann, "Modern Computer Arithmetic", 3.4.1). It approaches from below, so no term has a
// sign.
#include "algorithm/div/algorithms.h"
#include "algorithm/div/multiplier.h"

// Less than 3 short of B^(2n + 1) / d.
static void invert_by_division(const lm_context *cx, lm_limb *x, size_t n, const lm_limb *d) {
  lm_limb *u = lm_take(cx, 2 * n + 2);
  lm_zero(u, 2 * n + 1);
  u[2 * n + 1] = 1;
  lm_divide_roughly(cx, x, n + 1, u, d, n + 1);
  (void)lm_decrease(x, n + 1, 1);
}

// Less than 3 short of B^(2n + 1) / d. The upper half has a limb to spare, so the square of its error is far
// below a unit, and the high product loses under 2 more.
static void invert_by_iteration(const lm_context *cx, lm_limb *x, size_t n, const lm_limb *d) {
  size_t high = n / 2 + 1;
  size_t low = n - high;
  lm_inverse_newton(cx, x + low, high, d, n + 1);
  lm_multiplier guess = lm_multiplier_of(cx, x + low, high + 1, n + 3, low + 2);

  size_t one = n + 1 + high;
  lm_limb *error = lm_take(cx, one + 1);
  lm_zero(error, one);
  error[one] = 1;
  lm_subtract_product(cx, guess.plan, error, one + 1, n + 2, d, n + 1, &guess.factor);

  const lm_limb *step = lm_high_product(cx, error + high, low + 2, &guess, high + 1);
  lm_copy(x, step, low);
  (void)lm_increase(x + low, high + 1, step[low]);
}

void lm_inverse_newton(const lm_context *cx, lm_limb *x, size_t n, const lm_limb *d, size_t dn) {
  lm_scratch_mark mark = lm_save(cx);
  if (dn <= n) {
    lm_limb *padded = lm_take(cx, n + 1);
    lm_zero(padded, n + 1 - dn);
    lm_copy(padded + n + 1 - dn, d, dn);
    d = padded;
  } else {
    d += dn - (n + 1);
  }
  if (n < cx->thresholds->div_newton_inverse) {
    invert_by_division(cx, x, n, d);
  } else {
    invert_by_iteration(cx, x, n, d);
  }
  // The limbs of d that were left out lower its inverse by less than this.
  (void)lm_decrease(x, n + 1, 1);
  lm_release(cx, mark);
}
