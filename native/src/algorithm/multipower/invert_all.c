// Many inverses from one (Montgomery, "Speeding the Pollard and elliptic curve methods of factorization",
// 1987). No number is scaled by R, since the factors of R cancel: with p(0) = a(0) and
// p(i) = p(i - 1) a(i) / R, the form's product gives 1 / a(i) from 1 / p(i) and p(i - 1), and 1 / p(i - 1)
// from 1 / p(i) and a(i).
#include "algorithm/gcd/gcd.h"
#include "algorithm/multipower/lists.h"

// r = 1 / a, or 0 if there is none. Returns the mask of there being one.
static lm_limb invert(const lm_ring *ring, lm_limb *r, const lm_limb *a, bool secret) {
  const lm_limb *m = lm_ring_modulus(ring).limbs;
  size_t n = ring->form.limbs;
  if (secret) return lm_invert_ct(ring->cx, r, a, m, n);
  if (lm_invert(ring->cx, r, a, n, m, n)) return LM_LIMB_MAX;
  lm_zero(r, n);
  return 0;
}

lm_limb lm_invert_all(const lm_ring *ring, lm_limb *r, const lm_bounded *numbers, size_t count, bool secret) {
  size_t n = ring->form.limbs;
  size_t width = ring->form.width;
  lm_scratch_mark mark = lm_save(ring->cx);
  lm_limb *total = lm_take(ring->cx, n);
  lm_limb *a = lm_ring_take(ring, 1);
  lm_limb *products = lm_ring_take(ring, count);
  lm_ring_load(ring, products, numbers);
  for (size_t i = 1; i < count; i++) {
    lm_ring_load(ring, a, numbers + i);
    lm_ring_mul(ring, products + i * width, products + (i - 1) * width, a);
  }
  lm_limb *inverse = products + (count - 1) * width;
  lm_ring_store(ring, total, inverse);
  lm_limb exists = invert(ring, r, total, secret);
  lm_ring_load(ring, inverse, &(lm_bounded){r, ring->form.bits});
  for (size_t i = count - 1; i > 0; i--) {
    lm_ring_mul(ring, a, inverse, products + (i - 1) * width);
    lm_ring_store(ring, r + i * n, a);
    lm_ring_load(ring, a, numbers + i);
    lm_ring_mul(ring, inverse, inverse, a);
  }
  lm_ring_store(ring, r, inverse);
  lm_release(ring->cx, mark);
  return exists;
}
