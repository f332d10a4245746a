// Whole exponentiations against the reference.
#include "algorithm/power/mod_pow.h"
#include "mod_reference.h"

static void check_pow(const lm_context *cx, lm_bounded modulus, size_t exponent_bits) {
  size_t n = lm_size(modulus);
  lm_bounded base = test_bounded(cx, test_between(0, 1) ? modulus.bits : test_between(0, 3 * modulus.bits));
  lm_bounded exponent = test_bounded(cx, exponent_bits);
  bool negative = test_between(0, 3) == 0;
  lm_limb *r = lm_take(cx, n);
  lm_mod_pow(cx, r, base, negative, exponent, modulus);
  if (negative) {
    lm_limb *minus_one = lm_take_copy(cx, n, modulus.limbs, n);
    (void)lm_decrease(minus_one, n, 1);
    base = test_mod_mul(cx, base, (lm_bounded){minus_one, modulus.bits}, modulus);
  }
  CHECK(test_equal(r, test_mod_pow(cx, base, exponent, modulus).limbs, n), "%zu bits, exponent of %zu",
        modulus.bits, exponent_bits);
}

TEST(mod_pow_short_moduli) {
  for (size_t trial = 0; trial < 4000; trial++) {
    lm_scratch_mark mark = lm_save(cx);
    check_pow(cx, test_odd_modulus(cx, 1 + trial % 200), test_between(0, 140));
    lm_release(cx, mark);
  }
}

TEST(mod_pow_tiny_exponents) {
  for (size_t trial = 0; trial < 6000; trial++) {
    lm_scratch_mark mark = lm_save(cx);
    check_pow(cx, test_odd_modulus(cx, 1 + trial % 1500), 2);
    lm_release(cx, mark);
  }
}

TEST(mod_pow_odd_moduli) {
  for (size_t bits = 32; bits <= 4224; bits += 32) {
    lm_scratch_mark mark = lm_save(cx);
    check_pow(cx, test_odd_modulus(cx, bits), test_between(0, 64));
    check_pow(cx, test_odd_modulus(cx, bits), bits % 512 == 0 && bits <= 2048 ? bits : 96);
    lm_release(cx, mark);
  }
}

TEST_ALL_THRESHOLDS(mod_pow_beyond_the_timing_promise) {
  check_pow(cx, test_odd_modulus(cx, LM_SECRET_MODULUS_BITS), 66);
  check_pow(cx, test_odd_modulus(cx, LM_SECRET_MODULUS_BITS + 32), 66);
  check_pow(cx, test_odd_modulus(cx, 60000), 5);
}

TEST(mod_pow_even_moduli) {
  static const size_t TWOS[] = {1, 2, 3, 31, 32, 33, 63, 64, 65, 127, 128, 129, 200, 1000};
  for (size_t trial = 0; trial < 843; trial++) {
    lm_scratch_mark mark = lm_save(cx);
    size_t twos = trial < 840 ? TWOS[trial % 14] : test_between(8192, 8400);
    lm_bounded odd = lm_tighten(test_odd_modulus(cx, trial % 3 == 0 ? 1 : test_between(1, 600)));
    lm_limb *power = lm_take_copy(cx, twos / 64 + 1, &(lm_limb){0}, 1);
    power[twos / 64] = (lm_limb)1 << twos % 64;
    lm_bounded modulus = {test_product(cx, odd.limbs, lm_size(odd), power, twos / 64 + 1), odd.bits + twos};
    check_pow(cx, modulus, trial % 5 == 0 ? test_between(0, 11) : test_between(0, lm_min(twos, 1000) + 100));
    lm_release(cx, mark);
  }
}

TEST(mod_pow_is_fully_reduced) {
  for (size_t n = 1; n <= 130; n++) {
    lm_scratch_mark mark = lm_save(cx);
    lm_limb *x = lm_take(cx, n);
    memset(x, 0xff, n * sizeof *x);
    x[0] = test_random() | 1;
    lm_limb *r = lm_take(cx, n);
    lm_mod_pow(cx, r, lm_bounded_of(x, n), false, lm_bounded_of(x, lm_min(n, 2)), lm_bounded_of(x, n));
    CHECK(lm_trim(r, n) == 0, "%zu limbs", n);
    lm_release(cx, mark);
  }
}
