// Many inverses from one (Montgomery, "Speeding the Pollard and elliptic curve methods of factorization",
// 1987). No number is scaled by R, since the factors of R cancel: with p(0) = a(0) and
// p(i) = p(i - 1) a(i) / R, the form's product gives 1 / a(i) from 1 / p(i) and p(i - 1), and 1 / p(i - 1)
// from 1 / p(i) and a(i).
#include "algorithm/gcd/gcd.h"
#include "algorithm/multipower/lists.h"

// x = a, unscaled. `room` has form.limbs + 1 limbs.
static void load(const lm_ring *ring, lm_limb *x, lm_bounded a, lm_limb *room) {
  if (a.bits > ring->form.bits) {
    ring->reduce(ring, 0, room, a.limbs, lm_size(a));
  } else {
    lm_extend(room, ring->form.limbs, a.limbs, lm_size(a));
  }
  ring->form.kernel->load(&ring->form, x, 0, room);
}

// r = the least residue of x, unscaled.
static void store(const lm_ring *ring, lm_limb *r, const lm_limb *x, lm_limb *room) {
  ring->form.kernel->store(&ring->form, room, x, 0);
  ring->reduce(ring, 0, r, room, ring->form.limbs + 1);
}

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
  lm_limb *room = lm_take(ring->cx, n + 1);
  lm_limb *a = lm_ring_take(ring, 1);
  lm_limb *products = lm_ring_take(ring, count);
  load(ring, products, numbers[0], room);
  for (size_t i = 1; i < count; i++) {
    load(ring, a, numbers[i], room);
    lm_ring_mul(ring, products + i * width, products + (i - 1) * width, a);
  }
  lm_limb *inverse = products + (count - 1) * width;
  store(ring, room, inverse, room);
  lm_limb exists = invert(ring, r, room, secret);
  load(ring, inverse, (lm_bounded){r, ring->form.bits}, room);
  for (size_t i = count - 1; i > 0; i--) {
    lm_ring_mul(ring, a, inverse, products + (i - 1) * width);
    store(ring, r + i * n, a, room);
    load(ring, a, numbers[i], room);
    lm_ring_mul(ring, inverse, inverse, a);
  }
  store(ring, r, inverse, room);
  lm_release(ring->cx, mark);
  return exists;
}
