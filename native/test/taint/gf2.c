// Every operation of GF(2^m), for each length of the polynomial and of its tail.
#include "algorithm/gf2/field.h"
#include "taint/taint.h"

enum { MOST_LIMBS = 16, MOST_TAIL_LIMBS = 4, SHAPES = MOST_LIMBS * MOST_TAIL_LIMBS };

// The time depends on the lengths of the constants alone, so they need not be those of a field.
TAINT_SHAPES(binary_fields, TAINT_STEADY, SHAPES) {
  size_t n = 1 + shape / MOST_TAIL_LIMBS;
  size_t degree = n * LM_LIMB_BITS - shape % 3;
  const lm_carryless_kernels *kernels = lm_carryless_of(cx->kernels);
  lm_limb *constants = lm_take(cx, LM_GF2_CONSTANTS * n);
  for (size_t i = 0; i < LM_GF2_CONSTANTS * n; i++) constants[i] = i % n <= shape % MOST_TAIL_LIMBS ? 12 : 0;
  lm_gf2_field field;
  lm_gf2_open(cx, &field, constants, degree, kernels);

  const lm_limb *a = taint_secret(cx, degree).limbs;
  lm_limb *r = lm_take(cx, n);
  lm_gf2_multiply_ct(&field, r, a, taint_secret(cx, degree).limbs);
  lm_gf2_sqrt_ct(&field, r, r);
  (void)lm_gf2_invert_ct(&field, r, r);
  lm_gf2_pow_ct(&field, r, r, taint_secret(cx, 4));
  (void)lm_gf2_trace_ct(&field, r);
}
