// Batches, fixed bases, each method for products of powers, and two factors, against the reference.
#include "algorithm/div/div.h"
#include "algorithm/multipower/comb.h"
#include "algorithm/multipower/fixed_base.h"
#include "algorithm/multipower/product.h"
#include "algorithm/power/batch.h"
#include "algorithm/power/crt.h"
#include "mod_reference.h"

enum { MOST_JOBS = 20 };

static const size_t LENGTHS[] = {1, 64, 200, 449, 1023, 1024, 1025, 1536, 2048};
enum { LENGTH_COUNT = sizeof LENGTHS / sizeof *LENGTHS };

static void check_jobs(const lm_context *cx, const lm_power_job *jobs, size_t count) {
  for (size_t i = 0; i < count; i++) {
    lm_bounded expected = test_mod_pow(cx, jobs[i].base, jobs[i].exponent, jobs[i].modulus);
    CHECK(test_equal(jobs[i].r, expected.limbs, lm_size(jobs[i].modulus)), "job %zu of %zu, %zu bits", i,
          count, jobs[i].modulus.bits);
  }
}

static lm_power_job job_under(const lm_context *cx, lm_bounded modulus, lm_bounded exponent) {
  lm_bounded base = test_bounded(cx, test_between(0, 1) ? modulus.bits : test_between(0, 2 * modulus.bits));
  return (lm_power_job){lm_take(cx, lm_size(modulus)), base, exponent, modulus};
}

static void check_element(const lm_ring *ring, const lm_limb *x, lm_bounded expected, const char *method) {
  lm_limb *value = lm_take(ring->cx, ring->form.limbs);
  lm_ring_leave(ring, value, x);
  CHECK(test_equal(value, expected.limbs, ring->form.limbs), "%s, %zu bits", method, ring->form.bits);
}

TEST(protocol_batches_of_every_length) {
  for (size_t trial = 0; trial < 3 * (MOST_JOBS + 1); trial++) {
    lm_scratch_mark mark = lm_save(cx);
    size_t count = trial / 3;
    size_t bits = LENGTHS[test_between(0, LENGTH_COUNT - 1)];
    lm_bounded shared = test_bounded(cx, test_between(0, 17));
    lm_power_job jobs[MOST_JOBS];
    for (size_t i = 0; i < count; i++) {
      lm_bounded modulus = test_odd_modulus(cx, test_between(bits - bits / 8, bits));
      jobs[i] = job_under(
          cx, modulus, trial % 3 == 0 ? shared : test_bounded(cx, test_between(trial % 3 == 1 ? 0 : 60, 70)));
    }
    lm_mod_pow_all(cx, jobs, count);
    check_jobs(cx, jobs, count);

    lm_bounded modulus = test_odd_modulus(cx, bits);
    lm_ring ring = lm_ring_new(cx, modulus);
    for (size_t i = 0; i < count; i++)
      jobs[i] = job_under(cx, modulus, test_bounded(cx, test_between(0, 12)));
    lm_ring_pow_all_ct(&ring, jobs, count);
    check_jobs(cx, jobs, count);
    lm_release(cx, mark);
  }
}

TEST(protocol_fixed_bases) {
  for (size_t trial = 0; trial < 4 * LENGTH_COUNT; trial++) {
    lm_scratch_mark mark = lm_save(cx);
    lm_bounded modulus = test_odd_modulus(cx, LENGTHS[trial % LENGTH_COUNT]);
    lm_bounded base = test_bounded(cx, modulus.bits);
    size_t bits = trial == 1 ? 1 << 18 : test_between(1, trial < LENGTH_COUNT ? 3 : 130);
    lm_ring ring = lm_ring_new(cx, modulus);
    lm_limb *x = lm_ring_take(&ring, 1);
    lm_fixed_base_use use = {.exponent_bits = bits, .secret = trial % 4 != 0};
    lm_limb *table = lm_take(cx, lm_fixed_base_limbs(&ring, use));
    lm_ring_enter(&ring, x, &base);
    lm_fixed_base_prepare_ct(&ring, table, x, use);
    lm_bounded exponent = test_bounded(cx, test_between(0, 1) ? bits : test_between(0, bits));
    lm_fixed_base_pow(&ring, x, table, exponent, trial % 3 != 0);
    check_element(&ring, x, test_mod_pow(cx, base, exponent, modulus), "fixed base");
    lm_release(cx, mark);
  }
}

TEST(protocol_fixed_base_tables_are_bounded) {
  for (size_t bits = 32; bits <= LM_SECRET_MODULUS_BITS; bits *= 2) {
    lm_ring ring = lm_ring_new(cx, test_odd_modulus(cx, bits));
    for (size_t exponent_bits = 1; exponent_bits <= 1 << 20; exponent_bits *= 4) {
      for (int kind = 0; kind < 4; kind++) {
        lm_fixed_base_use use = {exponent_bits, kind % 2 != 0, kind / 2 != 0};
        CHECK(lm_fixed_base_limbs(&ring, use) * sizeof(lm_limb) < 16 << 20, "%zu bits, exponents of %zu",
              bits, exponent_bits);
      }
    }
  }
}

// The first exponent has first_bits >= 1, and the others up to other_bits.
static void check_products(const lm_context *cx, size_t bits, size_t count, size_t first_bits,
                           size_t other_bits, size_t window) {
  lm_scratch_mark mark = lm_save(cx);
  lm_bounded modulus = test_odd_modulus(cx, bits);
  lm_bounded *bases = lm_take_bounded(cx, count);
  lm_bounded *exponents = lm_take_bounded(cx, count);
  lm_bounded expected = {&(lm_limb){1}, 1};
  for (size_t i = 0; i < count; i++) {
    bases[i] = test_bounded(cx, test_between(bits, bits + 64));
    exponents[i] = test_bounded(cx, i == 0 ? first_bits : test_between(0, other_bits));
    expected = test_mod_mul(cx, expected, test_mod_pow(cx, bases[i], exponents[i], modulus), modulus);
  }
  lm_powers powers = {bases, exponents, count};
  lm_ring ring = lm_ring_new(cx, modulus);
  lm_limb *r = lm_ring_take(&ring, 1);
  lm_product_of_powers_ct(&ring, r, powers);
  check_element(&ring, r, expected, "secret");
  lm_product_of_public_powers(&ring, r, powers);
  check_element(&ring, r, expected, "public");
  lm_pippenger(&ring, r, powers, (unsigned)window);
  check_element(&ring, r, expected, "Pippenger");
  lm_bos_coster(&ring, r, powers);
  check_element(&ring, r, expected, "Bos-Coster");
  for (size_t ways = 1; ways <= LM_MOST_WAYS; ways *= 2) {
    lm_straus_plan plan = {.window = window, .teeth = test_between(1, 6), .secret = count % 2 == 0};
    if (!lm_form_for(&plan.form, cx->kernels, bits, ways)) continue;
    lm_straus(&ring, r, powers, &plan);
    check_element(&ring, r, expected, "Straus");
  }
  lm_release(cx, mark);
}

TEST(protocol_products_by_every_method) {
  for (size_t count = 1; count <= 40; count++) {
    check_products(cx, LENGTHS[count % LENGTH_COUNT], count, test_between(1, 70), 30, test_between(1, 5));
  }
}

TEST(protocol_products_in_several_passes) {
  lm_form form = lm_form_for_jobs(cx, 128, 1);
  check_products(cx, 128, 3, lm_comb_pass_columns(&form) + 5, 100, 1);
}

TEST(protocol_two_factors) {
  size_t coprime_pairs = 0;
  for (size_t trial = 0; trial < 8 * LENGTH_COUNT; trial++) {
    lm_scratch_mark mark = lm_save(cx);
    size_t bits = LENGTHS[trial % LENGTH_COUNT];
    const lm_bounded factors[] = {test_odd_modulus(cx, bits),
                                  test_odd_modulus(cx, trial % 2 == 0 ? bits : test_between(1, 1200))};
    const lm_bounded exponents[] = {test_bounded(cx, test_between(0, 20)),
                                    test_bounded(cx, test_between(0, 20))};
    size_t n = lm_size(factors[0]) + lm_size(factors[1]);
    lm_limb *memory = lm_take(cx, lm_crt_limbs(cx, factors[0].bits, factors[1].bits));
    lm_limb *product = lm_take(cx, n);
    if (lm_crt_prepare_ct(cx, memory, product, factors) != 0) {
      coprime_pairs++;
      lm_bounded base = test_bounded(cx, test_between(0, 3 * bits));
      lm_bounded x = lm_crt_pow_ct(cx, memory, base, exponents);
      CHECK(lm_compare(lm_take_copy(cx, n, x.limbs, lm_size(x)), product, n) < 0, "%zu bits", bits);
      for (size_t i = 0; i < 2; i++) {
        lm_limb *half = lm_take(cx, lm_size(factors[i]));
        lm_divrem(cx, NULL, half, x.limbs, lm_size(x), factors[i].limbs, lm_size(factors[i]));
        CHECK(test_equal(half, test_mod_pow(cx, base, exponents[i], factors[i]).limbs, lm_size(factors[i])),
              "%zu and %zu bits", factors[0].bits, factors[1].bits);
      }
    }
    lm_release(cx, mark);
  }
  CHECK(coprime_pairs >= LENGTH_COUNT, "only %zu", coprime_pairs);
}
