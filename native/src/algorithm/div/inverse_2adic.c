// The inverse modulo B^n: limb by limb, as Hensel lifts it, or by Newton's iteration x - x (a x - 1), which
// doubles the limbs that are right (Brent and Zimmermann, "Modern Computer Arithmetic", 2.5).
#include "algorithm/div/div.h"
#include "algorithm/mul/mul.h"

// The limbs of r above those that are done hold what is left of 1 - a r.
static void invert_by_rows(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t n) {
  lm_limb inverse = lm_inverse_mod_limb(a[0]);
  lm_zero(r, n);
  r[0] = 1;
  for (size_t i = 0; i < n; i++) {
    lm_limb digit = r[i] * inverse;
    (void)cx->kernels->submul_1(r + i, a, n - i, digit);
    r[i] = digit;
  }
}

// The upper limbs of a x = 1 + e B^low, as n - low limbs of scratch.
static lm_limb *upper_limbs(const lm_context *cx, const lm_limb *a, size_t n, const lm_limb *x, size_t low) {
  // Limb low - 1 of the product is 0 or 1, so a band that starts there shows whether it fell short.
  lm_limb *band = lm_take(cx, n - low + 1);
  lm_mul_band(cx, band, a, n, x, low, low - 1, n);
  (void)lm_increase(band, n - low + 1, 1);
  return band + 1;
}

void lm_inverse_2adic(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t n) {
  if (n < cx->thresholds->div_newton_2adic) {
    invert_by_rows(cx, r, a, n);
    return;
  }
  size_t high = n / 2;
  size_t low = n - high;
  lm_inverse_2adic(cx, r, a, low);
  lm_scratch_mark mark = lm_save(cx);
  lm_mul_low(cx, r + low, upper_limbs(cx, a, n, r, low), r, high);
  lm_negate(r + low, r + low, high);
  lm_release(cx, mark);
}
