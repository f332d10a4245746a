// Lists of jobs under one modulus: fixed bases, products of powers, inverses and two factors.
#include "algorithm/multipower/lists.h"

#include "algorithm/multipower/fixed_base.h"
#include "algorithm/power/crt.h"
#include "taint/taint.h"

// Lengths for the unrolled scalar forms, and for the vector forms with and without lanes.
static const size_t LENGTHS[] = {256, 576, 1024};
enum { LENGTH_COUNT = sizeof LENGTHS / sizeof *LENGTHS };

// A full group in the widest form, and some jobs that are left over.
enum { JOBS = LM_MOST_WAYS + 2 };

static lm_ring secret_ring(const lm_context *cx, size_t shape) {
  return lm_ring_new(cx, taint_modulus(cx, LENGTHS[shape % LENGTH_COUNT]));
}

static const lm_bounded *secrets(const lm_context *cx, size_t bits, size_t count) {
  lm_bounded *numbers = lm_take_bounded(cx, count);
  for (size_t i = 0; i < count; i++) numbers[i] = taint_secret(cx, bits);
  return numbers;
}

static lm_limb *results(const lm_ring *ring, size_t count) {
  return lm_take(ring->cx, count * ring->form.limbs);
}

// The later shapes have tables for lanes.
TAINT_SHAPES(lists_fixed_base, TAINT_STEADY, 2 * LENGTH_COUNT) {
  lm_ring ring = secret_ring(cx, shape);
  lm_fixed_base_use use = {.exponent_bits = 12, .secret = true, .lanes = shape >= LENGTH_COUNT};
  size_t limbs = lm_fixed_base_limbs(&ring, use);
  if (limbs == 0) return;
  lm_limb *table = lm_take(cx, limbs);
  lm_limb *x = lm_ring_take(&ring, 1);
  lm_ring_enter(&ring, x, secrets(cx, ring.form.bits, 1));
  lm_fixed_base_prepare_ct(&ring, table, x, use);
  size_t count = use.lanes ? JOBS : 1;
  lm_fixed_base_pow_all(&ring, results(&ring, count), table, secrets(cx, 12, count), count, true);
}

// Products of three powers and of two, and then single powers.
TAINT_SHAPES(lists_secret_products, TAINT_STEADY, LENGTH_COUNT) {
  enum { COUNT = JOBS + 2 };
  lm_ring ring = secret_ring(cx, shape);
  lm_powers products[COUNT];
  for (size_t i = 0; i < COUNT; i++) {
    size_t terms = 1 + (size_t)(i < JOBS) + (size_t)(i < 2);
    products[i] = (lm_powers){secrets(cx, ring.form.bits, terms), secrets(cx, 24, terms), terms};
  }
  lm_products_all(&ring, results(&ring, COUNT), products, COUNT, true);
}

TAINT_SHAPES(lists_public_powers_of_secret_bases, TAINT_STEADY, LENGTH_COUNT) {
  static const lm_limb VALUES[] = {0x9e3779, 0x7f4a7c, 0xbf5847};
  const lm_bounded exponents[] = {{VALUES, 32}, {VALUES + 1, 32}, {VALUES + 2, 32}};
  lm_ring ring = secret_ring(cx, shape);
  lm_powers jobs[JOBS];
  for (size_t i = 0; i < JOBS; i++)
    jobs[i] = (lm_powers){secrets(cx, ring.form.bits, 2), exponents + i % 2, 2};
  lm_products_all(&ring, results(&ring, JOBS), jobs, JOBS, false);
  lm_shared_powers_all(&ring, results(&ring, (size_t)2 * JOBS), jobs, JOBS);
}

TAINT(lists_inverses, TAINT_STEADY) {
  lm_ring ring = secret_ring(cx, 1);
  const lm_bounded numbers[] = {taint_secret(cx, 576), taint_secret(cx, 640), taint_secret(cx, 32)};
  (void)lm_invert_all(&ring, results(&ring, 3), numbers, 3, true);
}

TAINT_SHAPES(lists_two_factors, TAINT_STEADY, LENGTH_COUNT) {
  enum { COUNT = LM_MOST_WAYS / 2 + 1 };
  size_t bits = LENGTHS[shape];
  size_t n = 2 * lm_limbs_for_bits(bits);
  const lm_bounded factors[] = {taint_modulus(cx, bits), taint_modulus(cx, bits)};
  lm_limb *memory = lm_take(cx, lm_crt_limbs(cx, bits, bits));
  (void)lm_crt_prepare_ct(cx, memory, lm_take(cx, n), factors);
  lm_crt_pow_all_ct(cx, lm_take(cx, COUNT * n), n, memory, secrets(cx, 2 * bits, COUNT), COUNT,
                    secrets(cx, 8, 2));
}
