// Prepared moduli, batches, fixed bases, products of powers and two factors.
#include "integer/modular.h"

#include "algorithm/multipower/fixed_base.h"
#include "algorithm/multipower/product.h"
#include "algorithm/power/batch.h"
#include "algorithm/power/crt.h"
#include "taint/taint.h"

// A length for the unrolled scalar forms, and one for the vector forms.
static const size_t LENGTHS[] = {256, 1024};
#define FOR_EACH_LENGTH(bits) for (const size_t *(bits) = LENGTHS; (bits) < LENGTHS + 2; (bits)++)

enum { JOBS = LM_MOST_WAYS + 3 };

static lm_operand secret_number(const lm_context *cx, size_t bits, bool negative) {
  lm_bounded x = taint_secret(cx, bits);
  return (lm_operand){.number = {(lm_limb *)x.limbs, x.bits, negative}};
}

// On numbers, and then on elements.
static void operate(const lm_context *cx, size_t bits, lm_operation operation) {
  lm_ring ring = lm_ring_new(cx, taint_modulus(cx, bits));
  bool is_power = operation == LM_POW || operation == LM_POW_PUBLIC;
  lm_operand a = secret_number(cx, 2 * bits, false);
  lm_operand b = secret_number(cx, is_power ? 32 : bits, !is_power);
  lm_limb seventeen = 17;
  if (operation == LM_POW_PUBLIC) b.number.limbs = &seventeen;
  lm_operand r;
  if (operation != LM_COMPARE) (void)lm_operate(&ring, &r, false, operation, a, b);
  a.element = lm_element_of(&ring, a);
  if (!is_power) b.element = lm_element_of(&ring, b);
  (void)lm_operate(&ring, &r, operation != LM_COMPARE, operation, a, b);
}

TAINT_SHAPES(modular_operations, TAINT_STEADY, 32) {
  for (lm_operation operation = LM_ADD; operation < LM_INVERT; operation++) {
    operate(cx, taint_length(shape), operation);
  }
}

TAINT(modular_inverse, TAINT_DECLASSIFY) { FOR_EACH_LENGTH(bits) operate(cx, *bits, LM_INVERT); }

TAINT(modular_batches, TAINT_STEADY) {
  lm_power_job jobs[JOBS];
  for (size_t i = 0; i < JOBS; i++) {
    size_t bits = i < LM_MOST_WAYS ? 576 - i % 2 * 32 : 256;
    jobs[i] = (lm_power_job){lm_take(cx, 9), taint_secret(cx, bits + i), taint_secret(cx, 65),
                             taint_modulus(cx, bits)};
  }
  lm_mod_pow_all(cx, jobs, JOBS);
  const lm_limb three = 3;
  for (size_t i = 0; i < JOBS; i++) jobs[i].exponent = (lm_bounded){&three, 32};
  lm_mod_pow_all(cx, jobs, JOBS);

  lm_ring ring = lm_ring_new(cx, taint_modulus(cx, 576));
  for (size_t i = 0; i < JOBS; i++) {
    jobs[i].exponent = taint_secret(cx, 4);
    jobs[i].modulus = lm_ring_modulus(&ring);
  }
  lm_ring_pow_all_ct(&ring, jobs, JOBS);
}

TAINT(modular_fixed_base, TAINT_STEADY) {
  FOR_EACH_LENGTH(bits) {
    lm_ring ring = lm_ring_new(cx, taint_modulus(cx, *bits));
    lm_limb *x = lm_element_of(&ring, secret_number(cx, *bits, false));
    lm_fixed_base_use use = {.exponent_bits = 12, .secret = true};
    lm_limb *table = lm_take(cx, lm_fixed_base_limbs(&ring, use));
    lm_fixed_base_prepare_ct(&ring, table, x, use);
    lm_fixed_base_pow(&ring, x, table, taint_secret(cx, 12), true);
  }
}

static lm_powers secret_powers(const lm_context *cx, size_t bits, size_t count) {
  lm_bounded *bases = lm_take_bounded(cx, count);
  lm_bounded *exponents = lm_take_bounded(cx, count);
  for (size_t i = 0; i < count; i++) {
    bases[i] = taint_secret(cx, bits);
    exponents[i] = taint_secret(cx, 6 + i % 2);
  }
  return (lm_powers){bases, exponents, count};
}

TAINT(modular_products, TAINT_STEADY) {
  lm_ring ring = lm_ring_new(cx, taint_modulus(cx, 576));
  lm_limb *r = lm_ring_take(&ring, 1);
  lm_product_of_powers_ct(&ring, r, secret_powers(cx, 576, 2));
  for (size_t ways = 2; ways <= LM_MOST_WAYS; ways *= 2) {
    lm_straus_plan plan = {.window = 2, .teeth = 3, .secret = true};
    if (!lm_form_for(&plan.form, cx->kernels, 576, ways)) continue;
    lm_straus(&ring, r, secret_powers(cx, 576, ways + 1), &plan);
  }
}

TAINT(modular_public_products_of_secret_bases, TAINT_STEADY) {
  static const lm_limb VALUES[] = {45, 0, 7, 44};
  const lm_bounded exponents[] = {{VALUES, 6}, {VALUES + 1, 6}, {VALUES + 2, 6}, {VALUES + 3, 6}};
  lm_ring ring = lm_ring_new(cx, taint_modulus(cx, 256));
  lm_limb *r = lm_ring_take(&ring, 1);
  lm_powers powers = secret_powers(cx, 256, 4);
  powers.exponents = exponents;
  lm_product_of_public_powers(&ring, r, powers);
  lm_pippenger(&ring, r, powers, 2);
  lm_bos_coster(&ring, r, powers);
}

TAINT(modular_control_public_product, TAINT_LEAKY) {
  lm_ring ring = lm_ring_new(cx, taint_modulus(cx, 1024));
  lm_product_of_public_powers(&ring, lm_ring_take(&ring, 1), secret_powers(cx, 1024, 9));
}

// The factors have the same length or not, by turns. This also inverts at every length.
TAINT_SHAPES(modular_two_factors, TAINT_STEADY, TAINT_LENGTHS) {
  size_t bits = taint_length(shape);
  const lm_bounded factors[] = {taint_modulus(cx, bits), taint_modulus(cx, taint_length(shape - shape % 2))};
  const lm_bounded exponents[] = {taint_secret(cx, 1), taint_secret(cx, 2)};
  lm_limb *memory = lm_take(cx, lm_crt_limbs(cx, factors[0].bits, factors[1].bits));
  (void)lm_crt_prepare_ct(cx, memory, lm_take(cx, lm_size(factors[0]) + lm_size(factors[1])), factors);
  (void)lm_crt_pow_ct(cx, memory, taint_secret(cx, 2 * bits), exponents);
}
