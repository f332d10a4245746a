// Montgomery's reduction with the whole quotient found at once, so that it costs a low and a high half
// product and speeds up as they do (Montgomery 1985; Brent and Zimmermann, "Modern Computer
// Arithmetic", 2.4.2).
#include "algorithm/mul/mul.h"
#include "algorithm/reduce/methods.h"

void lm_reduce_recursive_montgomery(const lm_context *cx, lm_limb *r, const lm_limb *t, const lm_limb *m,
                                    const lm_limb *inverse, size_t n) {
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *q = lm_take(cx, n);
  lm_limb *top = lm_take(cx, n + 1);
  lm_mul_low(cx, q, t, inverse, n);
  // q m agrees with t in its low n limbs, so the last of those shows whether the band came out short.
  lm_mul_band(cx, top, q, n, m, n, n - 1, 2 * n);
  (void)lm_increase(top, n + 1, t[n - 1] - top[0]);
  if (cx->kernels->sub(r, t + n, top + 1, n)) (void)cx->kernels->add(r, r, m, n);
  lm_release(cx, mark);
}
