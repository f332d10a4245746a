// The test for a square modulus with both answers, and the kernels on its pairs.
#include "algorithm/ring/square_ring.h"
#include "taint/taint.h"

enum { LONG_EXPONENT_BITS = 4096, ROOT_LENGTHS = LM_SECRET_MODULUS_BITS / 2 / LM_LIMB_BITS };

// A secret square of 2n limbs, or another odd number as long.
static lm_bounded modulus_of(const lm_context *cx, size_t n, bool square) {
  if (!square) return taint_modulus(cx, 2 * n * LM_LIMB_BITS);
  lm_limb *root = lm_take_copy(cx, n, taint_modulus(cx, n * LM_LIMB_BITS).limbs, n);
  root[n - 1] |= (lm_limb)1 << (LM_LIMB_BITS - 1);
  lm_limb *m = lm_take(cx, 2 * n);
  cx->kernels->sqr(cx->scratch, m, root, n);
  return lm_bounded_of(m, 2 * n);
}

TAINT_SHAPES(square_moduli, TAINT_STEADY, 4 * ROOT_LENGTHS) {
  size_t n = 1 + shape / 4;
  size_t ways = shape % 2 == 0 ? 1 : LM_MOST_WAYS;
  lm_bounded modulus = modulus_of(cx, n, shape % 4 >= 2);
  lm_ring ring;
  if (!lm_square_ring_ct(cx, &ring, &modulus, 1, ways, LONG_EXPONENT_BITS)) return;
  lm_bounded values[LM_MOST_WAYS];
  lm_limb index[LM_MOST_WAYS];
  for (size_t way = 0; way < ways; way++) {
    values[way] = taint_secret(cx, modulus.bits);
    index[way] = taint_secret(cx, LM_LIMB_BITS).limbs[0] & 1;
  }
  lm_limb *x = lm_ring_take(&ring, 3);
  lm_limb *chosen = x + 2 * ring.form.width;
  lm_ring_enter(&ring, x, values);
  lm_ring_sqr(&ring, x + ring.form.width, x, 2);
  lm_ring_select_ct(&ring, chosen, x, 2, index);
  lm_ring_leave(&ring, lm_take(cx, ways * ring.form.limbs), chosen);
}
