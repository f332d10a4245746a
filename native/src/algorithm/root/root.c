// Roots one bit at a time, by bisection.
#include "algorithm/root/root.h"

#include "algorithm/mul/mul.h"

static bool power_exceeds(const lm_context *cx, const lm_limb *s, size_t sn, size_t degree, const lm_limb *a,
                          size_t n) {
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *power = lm_take_copy(cx, n + sn, s, sn);
  lm_limb *next = lm_take(cx, n + sn);
  size_t pn = lm_trim(s, sn);
  for (size_t i = 1; i < degree && pn <= n; i++) {
    lm_mul(cx, next, power, pn, s, sn);
    pn = lm_trim(next, pn + sn);
    lm_copy(power, next, pn);
  }
  bool exceeds = pn > n || (pn == n && lm_compare(power, a, n) > 0);
  lm_release(cx, mark);
  return exceeds;
}

void lm_root(const lm_context *cx, lm_limb *s, const lm_limb *a, size_t n, size_t degree) {
  size_t sn = lm_ceil_div(n, degree);
  size_t top = (lm_bit_length(a, n) - 1) / degree;
  lm_zero(s, sn);
  for (size_t bit = top + 1; bit-- > 0;) {
    lm_limb mask = (lm_limb)1 << bit % LM_LIMB_BITS;
    s[bit / LM_LIMB_BITS] |= mask;
    if (bit < top && power_exceeds(cx, s, sn, degree, a, n)) s[bit / LM_LIMB_BITS] ^= mask;
  }
}

void lm_sqrtrem(const lm_context *cx, lm_limb *s, lm_limb *r, const lm_limb *a, size_t n) {
  lm_root(cx, s, a, n, 2);
  if (r == NULL) return;
  size_t sn = lm_ceil_div(n, 2);
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *square = lm_take(cx, 2 * sn);
  lm_sqr(cx, square, s, sn);
  (void)cx->kernels->sub(r, lm_take_copy(cx, 2 * sn, a, n), square, sn + 1);
  lm_release(cx, mark);
}
