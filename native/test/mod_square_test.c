// Square moduli: the test, and powers on pairs against the reference.
#include "algorithm/power/batch.h"
#include "algorithm/power/crt.h"
#include "algorithm/ring/square_ring.h"
#include "algorithm/root/exact_sqrt.h"
#include "mod_reference.h"

enum { EXPONENT_BITS = 256 };

static lm_bounded square_of(const lm_context *cx, lm_bounded root) {
  size_t n = lm_size(root);
  return lm_tighten(lm_bounded_of(test_product(cx, root.limbs, n, root.limbs, n), 2 * n));
}

TEST(square_test_finds_just_the_squares) {
  for (size_t trial = 0; trial < 1500; trial++) {
    lm_scratch_mark mark = lm_save(cx);
    lm_bounded root =
        lm_tighten(test_odd_modulus(cx, trial < 1200 ? 2 + trial / 2 : test_between(600, 8192)));
    lm_bounded m = square_of(cx, root);
    m.bits = test_between(m.bits, lm_size(m) * LM_LIMB_BITS);
    lm_bounded found;
    CHECK(lm_exact_sqrt_ct(cx, &found, m) == LM_LIMB_MAX && lm_size(found) == lm_size(root) &&
              test_equal(found.limbs, root.limbs, lm_size(root)),
          "%zu bits", m.bits);
    // One more bit, or one less, leaves another square only by a rare chance, which squaring shows.
    lm_limb *near = lm_take_copy(cx, lm_size(m), m.limbs, lm_size(m));
    size_t bit = test_between(1, lm_max(m.bits, 2) - 1);
    near[bit / LM_LIMB_BITS] ^= (lm_limb)1 << bit % LM_LIMB_BITS;
    CHECK(lm_exact_sqrt_ct(cx, &found, (lm_bounded){near, m.bits}) == 0 ||
              test_equal(test_product(cx, found.limbs, lm_size(found), found.limbs, lm_size(found)), near,
                         lm_size(m)),
          "%zu bits, bit %zu", m.bits, bit);
    lm_release(cx, mark);
  }
}

// Chains of products on the ring itself, so that long moduli need no long exponent. Returns whether it
// exists.
static bool check_ring(const lm_context *cx, size_t root_bits, size_t ways) {
  lm_bounded moduli[LM_MOST_WAYS];
  lm_bounded values[LM_MOST_WAYS];
  for (size_t way = 0; way < ways; way++) {
    moduli[way] = square_of(cx, test_odd_modulus(cx, way == 3 ? root_bits / 2 : root_bits));
    values[way] = test_bounded(cx, 2 * root_bits);
  }
  lm_ring ring;
  if (!lm_square_ring_ct(cx, &ring, moduli, ways, ways, EXPONENT_BITS)) return false;
  lm_limb *x = lm_ring_take(&ring, 2);
  lm_limb *y = x + ring.form.width;
  lm_ring_enter(&ring, x, values);
  lm_ring_sqr(&ring, y, x, 2);
  lm_ring_mul(&ring, x, y, x);
  lm_ring_mul(&ring, y, y, x);
  lm_limb *r = lm_take(cx, ways * ring.form.limbs);
  lm_ring_leave(&ring, r, y);
  for (size_t way = 0; way < ways; way += 3) {
    lm_bounded expected = test_mod_pow(cx, values[way], (lm_bounded){&(lm_limb){9}, 4}, moduli[way]);
    CHECK(test_equal(r + way * ring.form.limbs, expected.limbs, lm_size(moduli[way])),
          "%zu bits, way %zu of %zu", root_bits, way, ways);
  }
  return true;
}

TEST(square_rings_of_every_length) {
  size_t found = 0;
  for (size_t ways = 1; ways <= LM_MOST_WAYS; ways *= LM_MOST_WAYS) {
    // These lengths fill the digits of a fold, or the tiles of the lanes, to the last bit.
    size_t step = ways == 1 ? 50 : 259;
    for (size_t full = 3 * step; full <= LM_SECRET_MODULUS_BITS / 2; full += step) {
      lm_scratch_mark mark = lm_save(cx);
      found += check_ring(cx, full - (ways == 1 ? 9 : 4), ways);
      found += check_ring(cx, full - test_between(0, step), ways);
      lm_release(cx, mark);
    }
  }
  CHECK((found > 0) == (cx->kernels->square_form != NULL), "%zu rings", found);
}

TEST(square_moduli_in_powers_batches_and_factors) {
  enum { JOBS = 9, ROOT_BITS = 1536 };
  if (cx->kernels->square_form == NULL) return;
  lm_bounded m = square_of(cx, test_odd_modulus(cx, ROOT_BITS));
  lm_power_job jobs[JOBS];
  lm_bounded bases[JOBS];
  for (size_t i = 0; i < JOBS; i++) {
    bases[i] = test_bounded(cx, m.bits);
    jobs[i] = (lm_power_job){lm_take(cx, lm_size(m)), bases[i], test_bounded(cx, EXPONENT_BITS), m};
  }
  lm_mod_pow_all(cx, jobs, JOBS);
  for (size_t i = 0; i < JOBS; i += 4)
    CHECK(test_equal(jobs[i].r, test_mod_pow(cx, bases[i], jobs[i].exponent, m).limbs, lm_size(m)), "job %zu",
          i);

  // Odd numbers that differ by 2 are coprime.
  lm_limb *p = test_number_of_bits(cx, ROOT_BITS);
  p[0] = (p[0] & ~(lm_limb)3) | 1;
  lm_limb *q = lm_take_copy(cx, ROOT_BITS / LM_LIMB_BITS, p, ROOT_BITS / LM_LIMB_BITS);
  q[0] += 2;
  const lm_bounded factors[] = {square_of(cx, (lm_bounded){p, ROOT_BITS}),
                                square_of(cx, (lm_bounded){q, ROOT_BITS})};
  size_t n = lm_size(factors[0]) + lm_size(factors[1]);
  lm_limb *memory = lm_take(cx, lm_crt_limbs(cx, factors[0].bits, factors[1].bits));
  lm_limb *product = lm_take(cx, n);
  CHECK(lm_crt_prepare_ct(cx, memory, product, factors) != 0, "coprime");
  lm_limb *r = lm_take(cx, 5 * n);
  lm_crt_pow_all_ct(cx, r, n, memory, bases, 5, (const lm_bounded[]){jobs->exponent, jobs->exponent});
  for (size_t i = 3; i < 5; i++)
    CHECK(
        test_equal(r + i * n, test_mod_pow(cx, bases[i], jobs->exponent, lm_bounded_of(product, n)).limbs, n),
        "base %zu", i);
}
