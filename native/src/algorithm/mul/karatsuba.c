// Three half-size products in place of four (Karatsuba and Ofman, 1962). For the halves a = a0 + a1 X and
// b = b0 + b1 X, the middle term is a0 b0 + a1 b1 - (a0 - a1) (b0 - b1). Differences, unlike sums, need no
// extra limb (Knuth, TAOCP 4.3.3).
#include "algorithm/mul/methods.h"

void lm_mul_karatsuba(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b,
                      size_t bn) {
  const lm_kernels *kernels = cx->kernels;
  bool square = a == b && an == bn;
  size_t half = lm_ceil_div(an, 2);
  size_t rn = an + bn;
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *cross = lm_take(cx, 2 * half);

  // The differences wait in r.
  bool a_falls = lm_distance(cx, r, a, half, a + half, an - half);
  bool b_falls = square ? a_falls : lm_distance(cx, r + half, b, half, b + half, bn - half);
  lm_mul(cx, cross, r, half, square ? r : r + half, half);
  lm_mul(cx, r, a, half, b, half);
  lm_mul(cx, r + 2 * half, a + half, an - half, b + half, bn - half);

  // If r has the pieces r0 to r3, adding both outer products at X makes the middle two r0 + (r1 + r2) and
  // (r1 + r2) + r3. Carries out of the top cancel, since the product fits.
  lm_limb *r1 = r + half;
  lm_limb *r2 = r1 + half;
  lm_limb *r3 = r2 + half;
  size_t r3n = rn - 3 * half;
  lm_limb shared = kernels->add(r2, r1, r2, half);
  lm_limb into_r2 = shared + kernels->add(r1, r2, r, half);
  lm_limb into_r3 = shared + lm_add_into(cx, r2, half, r3, r3n);
  (void)lm_increase(r2, half + r3n, into_r2);
  (void)lm_increase(r3, r3n, into_r3);
  (void)(a_falls == b_falls ? lm_sub_from : lm_add_into)(cx, r1, rn - half, cross, 2 * half);
  lm_release(cx, mark);
}
