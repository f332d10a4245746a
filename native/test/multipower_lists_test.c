// Lists of jobs under one modulus, against the reference.
#include "algorithm/gcd/gcd.h"
#include "algorithm/multipower/fixed_base.h"
#include "algorithm/multipower/lists.h"
#include "algorithm/multipower/rows.h"
#include "algorithm/power/batch.h"
#include "algorithm/power/power.h"
#include "mod_reference.h"

enum { MOST_JOBS = 19, MOST_POWERS = 4 };

static const size_t LENGTHS[] = {1, 64, 255, 449, 1024, 1100};
enum { LENGTH_COUNT = sizeof LENGTHS / sizeof *LENGTHS };

static const lm_bounded *numbers(const lm_context *cx, size_t count, size_t least_bits, size_t most_bits) {
  lm_bounded *r = lm_take_bounded(cx, count);
  for (size_t i = 0; i < count; i++) r[i] = test_bounded(cx, test_between(least_bits, most_bits));
  return r;
}

static void check_result(const lm_ring *ring, const lm_limb *r, size_t i, lm_bounded expected,
                         const char *what) {
  size_t n = ring->form.limbs;
  CHECK(test_equal(r + i * n, expected.limbs, n), "%s %zu, %zu bits", what, i, ring->form.bits);
}

// What multipower/rows.h assumes of every form with four or more ways.
TEST(lists_rows_move_between_ways) {
  for (size_t trial = 0; trial < 40; trial++) {
    lm_scratch_mark mark = lm_save(cx);
    lm_bounded modulus = test_odd_modulus(cx, test_between(65, 4200));
    lm_form form;
    if (lm_form_for(&form, cx->kernels, modulus.bits, 4 << trial % 2)) {
      lm_ring ring = lm_ring_of_moduli_ct(cx, &form, &modulus, 1);
      lm_limb *x = lm_ring_take(&ring, 1);
      lm_limb *before = lm_take(cx, form.ways * form.limbs);
      lm_limb *after = lm_take(cx, form.ways * form.limbs);
      lm_limb *rows = lm_take(cx, form.ways * lm_row_limbs(&form));
      lm_limb index[LM_MOST_WAYS];
      lm_ring_enter(&ring, x, numbers(cx, form.ways, modulus.bits, modulus.bits));
      lm_ring_leave(&ring, before, x);
      for (size_t way = 0; way < form.ways; way++) {
        lm_row_of(&form, rows + way * lm_row_limbs(&form), x, way);
        index[way] = test_between(0, form.ways - 1);
      }
      lm_select_rows_ct(&ring, x, rows, form.ways, index);
      lm_ring_leave(&ring, after, x);
      for (size_t way = 0; way < form.ways; way++) {
        check_result(&ring, after, way, lm_bounded_of(before + index[way] * form.limbs, form.limbs), "way");
      }
    }
    lm_release(cx, mark);
  }
}

static void check_lists(const lm_context *cx, lm_bounded modulus, size_t count) {
  lm_ring ring = lm_ring_new(cx, modulus);
  lm_limb *r = lm_take(cx, count * ring.form.limbs);
  lm_limb *secret = lm_take(cx, count * ring.form.limbs);
  lm_limb *shared = lm_take(cx, count * MOST_POWERS * ring.form.limbs);
  lm_powers jobs[MOST_JOBS];
  size_t most = 1 + count % MOST_POWERS;
  for (size_t i = 0; i < count; i++) {
    size_t powers = test_between(lm_max(most - 1, 1), most);
    jobs[i] = (lm_powers){numbers(cx, powers, 0, modulus.bits + 64),
                          numbers(cx, powers, i % 5 == 4 ? 0 : 60, 70), powers};
    if (count == 16) jobs[i].exponents = jobs[0].exponents;
  }
  lm_products_all(&ring, r, jobs, count, false);
  lm_products_all(&ring, secret, jobs, count, true);
  lm_shared_powers_all(&ring, shared, jobs, count);
  for (size_t i = 0, at = 0; i < count; i++) {
    lm_bounded product = {&(lm_limb){1}, 1};
    for (size_t k = 0; k < jobs[i].count; k++) {
      lm_bounded exponent = jobs[i].exponents[k];
      product = test_mod_mul(cx, product, test_mod_pow(cx, jobs[i].bases[k], exponent, modulus), modulus);
      check_result(&ring, shared, at++, test_mod_pow(cx, jobs[i].bases[0], exponent, modulus),
                   "shared power");
    }
    check_result(&ring, r, i, product, "public product");
    check_result(&ring, secret, i, product, "secret product");
  }
}

TEST(lists_of_products_and_shared_powers) {
  for (size_t count = 1; count <= MOST_JOBS; count++) {
    lm_scratch_mark mark = lm_save(cx);
    check_lists(cx, test_odd_modulus(cx, LENGTHS[count % LENGTH_COUNT]), count);
    lm_release(cx, mark);
  }
}

// Exponents of several segments, and short ones that end before the last.
TEST(lists_of_shared_powers_in_segments) {
  enum { COUNT = 9 };
  lm_bounded modulus = test_odd_modulus(cx, 250);
  lm_ring ring = lm_ring_new(cx, modulus);
  lm_powers families[COUNT];
  for (size_t i = 0; i < COUNT; i++) {
    size_t bits = i + 1 < COUNT ? 20000 : 140000;
    families[i] = (lm_powers){numbers(cx, 1, 250, 250), numbers(cx, 2, i == 3 ? 0 : bits - 99, bits), 2};
  }
  lm_limb *r = lm_take(cx, ring.form.limbs * 2 * COUNT);
  lm_limb *x = lm_ring_take(&ring, 1);
  lm_limb *expected = lm_take(cx, ring.form.limbs);
  lm_shared_powers_all(&ring, r, families, COUNT);
  for (size_t i = 0; i < (size_t)2 * COUNT; i++) {
    lm_ring_enter(&ring, x, families[i / 2].bases);
    lm_pow_sliding_window(&ring, x, x, families[i / 2].exponents[i % 2]);
    lm_ring_leave(&ring, expected, x);
    check_result(&ring, r, i, lm_bounded_of(expected, ring.form.limbs), "power");
  }
}

TEST(lists_of_inverses) {
  size_t complete_lists = 0;
  enum { TRIALS = 20 * LENGTH_COUNT };
  for (size_t trial = 0; trial < TRIALS; trial++) {
    lm_scratch_mark mark = lm_save(cx);
    lm_bounded modulus = test_odd_modulus(cx, LENGTHS[trial % LENGTH_COUNT]);
    lm_ring ring = lm_ring_new(cx, modulus);
    size_t n = ring.form.limbs;
    size_t count = test_between(1, 4);
    const lm_bounded *values = numbers(cx, count, modulus.bits / 2, modulus.bits + 64);
    lm_limb *expected = lm_take(cx, count * n);
    bool all_exist = true;
    for (size_t i = 0; i < count; i++) {
      all_exist &= lm_invert(cx, expected + i * n, values[i].limbs, lm_size(values[i]), modulus.limbs, n);
    }
    complete_lists += all_exist;
    for (int secret = 0; secret < 2; secret++) {
      lm_limb *r = test_number(cx, count * n);
      CHECK(lm_invert_all(&ring, r, values, count, secret) == lm_mask_from_bit(all_exist), "trial %zu",
            trial);
      CHECK(!all_exist || test_equal(r, expected, count * n), "trial %zu, secret %d", trial, secret);
    }
    lm_release(cx, mark);
  }
  CHECK(complete_lists > TRIALS / 4 && complete_lists < TRIALS, "%zu lists had inverses", complete_lists);
}

TEST(lists_from_every_kind_of_table) {
  for (size_t trial = 0; trial < 4 * LENGTH_COUNT; trial++) {
    lm_scratch_mark mark = lm_save(cx);
    lm_bounded modulus = test_odd_modulus(cx, LENGTHS[trial / 4]);
    lm_ring ring = lm_ring_new(cx, modulus);
    lm_fixed_base_use use = {test_between(1, 130), trial % 2 != 0, trial % 4 >= 2};
    size_t limbs = lm_fixed_base_limbs(&ring, use);
    size_t count = test_between(1, 11);
    lm_bounded base = test_bounded(cx, modulus.bits);
    const lm_bounded *exponents = numbers(cx, count, use.exponent_bits / 2, use.exponent_bits);
    lm_limb *table = lm_take(cx, limbs);
    lm_limb *r = lm_take(cx, count * ring.form.limbs);
    lm_limb *x = lm_ring_take(&ring, 1);
    lm_ring_enter(&ring, x, &base);
    if (limbs > 0) lm_fixed_base_prepare_ct(&ring, table, x, use);
    for (int secret = 0; secret < 2 && limbs > 0; secret++) {
      lm_fixed_base_pow_all(&ring, r, table, exponents, count, secret);
      for (size_t i = 0; i < count; i++)
        check_result(&ring, r, i, test_mod_pow(cx, base, exponents[i], modulus), "power");
    }
    lm_release(cx, mark);
  }
}
