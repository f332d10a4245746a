// A field's constants, and the test that its polynomial is irreducible (Rabin, "Probabilistic algorithms in
// finite fields", 1980). The polynomial is public.
#include "algorithm/gf2/field.h"

// Most polynomials have a factor of a low degree. Looking for these refuses them early (Ben-Or, 1981).
enum { LOW_DEGREES = 8 };

// Long division, a bit at a time.
static void find_reciprocal(const lm_context *cx, lm_limb *quotient, const lm_limb *tail, size_t n) {
  lm_limb *rest = lm_take_copy(cx, n, tail, n);
  for (size_t bit = n * LM_LIMB_BITS; bit-- > 0;) {
    if (cx->kernels->shift_left(rest, rest, n, 1) == 0) continue;
    quotient[bit / LM_LIMB_BITS] |= (lm_limb)1 << bit % LM_LIMB_BITS;
    lm_gf2_add_ct(rest, tail, n);
  }
}

// x^(2^i) - x is the product of the irreducible polynomials whose degrees divide i. So F is irreducible if it
// divides that for i = m, and shares no factor with it for any other divisor of m. On the way, root becomes
// x^(2^(m - 1)).
static bool is_irreducible(const lm_gf2_field *field, lm_limb *root) {
  size_t n = field->form.limbs;
  const lm_limb *one = lm_take_copy(field->cx, n, &(lm_limb){1}, 1);
  const lm_limb x = 2;
  lm_limb *power = lm_take_copy(field->cx, n, &x, 1);
  lm_limb *difference = lm_take(field->cx, n);
  for (size_t i = 1; i <= field->degree; i++) {
    lm_copy(root, power, n);
    field->form.kernel->sqr(&field->form, power, power, 1);
    if (i > LOW_DEGREES && field->degree % i != 0) continue;
    lm_copy(difference, power, n);
    difference[0] ^= x;
    lm_gf2_multiply_ct(field, difference, one, difference);
    if (i < field->degree && lm_gf2_invert_ct(field, difference, difference) == 0) return false;
  }
  return lm_trim(difference, n) == 0;
}

bool lm_gf2_prepare(const lm_context *cx, lm_limb *constants, const lm_limb *polynomial, size_t degree,
                    const lm_carryless_kernels *kernels) {
  if (polynomial[0] % 2 == 0) return false;
  size_t n = lm_limbs_for_bits(degree);
  lm_scratch_mark mark = lm_save(cx);
  lm_zero(constants, LM_GF2_CONSTANTS * n);
  lm_limb *tail = constants + LM_GF2_TAIL * n;
  (void)cx->kernels->shift_left(tail, polynomial, n, lm_gf2_shift(degree));
  find_reciprocal(cx, constants + LM_GF2_RECIPROCAL * n, tail, n);
  lm_gf2_field field;
  lm_gf2_open(cx, &field, constants, degree, kernels);

  bool irreducible = is_irreducible(&field, constants + LM_GF2_ROOT_OF_X * n);
  if (irreducible) {
    // (F - 1) / x is the inverse of x, and its even terms are the derivative of F.
    lm_limb *halved = lm_take_copy(cx, n + 1, polynomial, lm_limbs_for_bits(degree + 1));
    (void)cx->kernels->shift_right(halved, halved, n + 1, 1);
    for (size_t i = 0; i < n; i++) constants[LM_GF2_DERIVATIVE * n + i] = halved[i] & LM_LIMB_MAX / 3;
    lm_limb steps = lm_gf2_steps(&field);
    lm_gf2_pow_ct(&field, constants + LM_GF2_UNSCALE * n, halved, lm_tighten(lm_bounded_of(&steps, 1)));
  }
  lm_release(cx, mark);
  return irreducible;
}
