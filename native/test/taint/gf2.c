// Every operation of GF(2^m), in a fixed shape with a short tail and with a longer one, and in the general
// shape.
#include "algorithm/gf2/field.h"
#include "taint/taint.h"
#include "vector/cpu.h"

// The field of x^degree + x^middle + 1.
static void use_field(const lm_context *cx, size_t degree, size_t middle) {
  size_t n = lm_limbs_for_bits(degree);
  const lm_carryless_kernels *kernels = lm_carryless_of(cx->kernels);
  lm_limb *polynomial = lm_take_copy(cx, n + 1, &(lm_limb){1}, 1);
  polynomial[middle / LM_LIMB_BITS] |= (lm_limb)1 << middle % LM_LIMB_BITS;
  polynomial[degree / LM_LIMB_BITS] |= (lm_limb)1 << degree % LM_LIMB_BITS;
  lm_limb *constants = lm_take(cx, LM_GF2_CONSTANTS * n);
  CHECK(lm_gf2_prepare(cx, constants, polynomial, degree, kernels), "degree %zu", degree);
  lm_gf2_field field = lm_gf2_open(cx, constants, degree, kernels);

  const lm_limb *a = taint_secret(cx, degree).limbs;
  lm_limb *r = lm_take(cx, n);
  lm_gf2_multiply_ct(&field, r, a, taint_secret(cx, degree).limbs);
  lm_gf2_sqrt_ct(&field, r, r);
  (void)lm_gf2_invert_ct(&field, r, r);
  lm_gf2_pow_ct(&field, r, r, taint_secret(cx, 32));
  (void)lm_gf2_trace_ct(&field, r);
}

TAINT(binary_fields, TAINT_STEADY) {
  use_field(cx, 7, 1);
  use_field(cx, 127, 97);
  use_field(cx, 233, 74);
}
