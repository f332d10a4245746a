// Whole and partial products, and powers, against the reference product.
#include "algorithm/mul/mul.h"

#include "algorithm/mul/named.h"
#include "harness.h"

// A result of n limbs, between two limbs that must survive.
static lm_limb *fenced(const lm_context *cx, size_t n) {
  lm_limb *r = lm_take(cx, n + 2);
  memset(r, 0x5a, (n + 2) * sizeof *r);
  return r + 1;
}

static bool fence_stands(const lm_limb *r, size_t n) { return r[-1] == 0x5a5a5a5a5a5a5a5a && r[n] == r[-1]; }

// bn = 0 asks for a square.
static void check_product(const lm_context *cx, size_t an, size_t bn) {
  lm_scratch_mark mark = lm_save(cx);
  const lm_limb *a = test_number(cx, an);
  const lm_limb *b = bn == 0 || (bn <= an && test_between(0, 9) == 0) ? a : test_number(cx, bn);
  size_t rn = an + (bn == 0 ? an : bn);
  lm_limb *r = fenced(cx, rn);
  if (bn == 0) {
    lm_sqr(cx, r, a, an);
  } else {
    lm_mul(cx, r, a, an, b, bn);
  }
  CHECK(test_equal(r, test_product(cx, a, an, b, rn - an), rn) && fence_stands(r, rn), "%zu by %zu", an, bn);
  lm_release(cx, mark);
}

static void check_band(const lm_context *cx, size_t an, size_t bn, size_t from, size_t to) {
  lm_scratch_mark mark = lm_save(cx);
  const lm_limb *a = test_number(cx, an);
  const lm_limb *b = an == bn && test_between(0, 3) == 0 ? a : test_number(cx, bn);
  size_t rn = to - from;
  lm_limb *r = fenced(cx, rn);
  lm_mul_band(cx, r, a, an, b, bn, from, to);
  lm_limb *expected = test_product(cx, a, an, b, bn) + from;
  bool may_be_short = from > 0 && (to < an + bn || lm_trim(expected, rn) > 0);
  if (may_be_short && !test_equal(r, expected, rn)) (void)lm_decrease(expected, rn, 1);
  CHECK(test_equal(r, expected, rn) && fence_stands(r, rn), "[%zu, %zu) of %zu by %zu", from, to, an, bn);
  lm_release(cx, mark);
}

static void check_all_kinds(const lm_context *cx, size_t n) {
  check_product(cx, n, n);
  check_product(cx, n, 0);
  check_band(cx, n, n, 0, n);
  check_band(cx, n, n, n, 2 * n);
  check_band(cx, 2 * n, n, n, 2 * n);
}

// cx with the transform out of reach, since a low threshold for it hides the other algorithms.
static lm_context without_transform(const lm_context *cx, lm_thresholds *table) {
  *table = lm_thresholds_for_mul(*cx->thresholds, LM_MUL_TOOM3, LM_NEVER);
  return (lm_context){cx->kernels, table, cx->scratch};
}

TEST_ALL_THRESHOLDS(mul_every_small_shape) {
  lm_thresholds table;
  lm_context plain = without_transform(cx, &table);
  for (size_t an = 1; an <= 50; an++) {
    for (size_t bn = 0; bn <= 50; bn++) check_product(bn % 8 == an % 8 ? cx : &plain, an, bn);
  }
}

TEST_ALL_THRESHOLDS(mul_random_shapes) {
  lm_thresholds table;
  lm_context plain = without_transform(cx, &table);
  lm_thresholds swapped = *cx->thresholds;
  swapped.mul_ntt_primes = swapped.mul_ntt_primes == LM_NEVER ? 1 : LM_NEVER;
  lm_context other = {cx->kernels, &swapped, cx->scratch};
  for (int i = 0; i < 600; i++) {
    const lm_context *chosen = (const lm_context *[]){cx, &plain, &other}[i % 3];
    size_t an = test_between(1, (size_t)10 << i % 7);
    size_t bn = test_between(1, test_between(0, 1) ? an : 300);
    size_t to = test_between(0, 1) ? an + bn : test_between(1, an + bn);
    check_product(chosen, an, bn);
    check_band(chosen, an, bn, test_between(0, 3) == 0 ? 0 : test_between(0, to - 1), to);
    check_all_kinds(chosen, test_between(1, 130));
  }
}

TEST(mul_around_each_threshold) {
  for (size_t i = 0; i < LM_THRESHOLD_COUNT; i++) {
    const lm_threshold_row *row = &lm_threshold_rows[i];
    size_t threshold = lm_threshold_value(cx->thresholds, i);
    bool ours = strncmp(row->name, "mul_", 4) == 0 || strncmp(row->name, "sqr_", 4) == 0;
    if (!ours || threshold == LM_NEVER) continue;
    for (size_t n = lm_max(threshold - 1, 1); n <= threshold + 1; n++) {
      check_all_kinds(cx, n);
      for (size_t an = 3 * n / 2 - 2 + (n < 2 ? 2 : 0); an <= 3 * n / 2 + 1; an++) check_product(cx, an, n);
      for (size_t an = 2 * n - 1; an <= 2 * n + 1; an++) check_product(cx, an, n);
    }
  }
}

TEST(mul_lopsided) {
  for (int i = 0; i < 12; i++) check_product(cx, test_between(3000, 20000), test_between(1, (size_t)1 << i));
}

TEST(mul_by_each_name) {
  for (lm_mul_algorithm algorithm = LM_MUL_SCHOOLBOOK; algorithm <= LM_MUL_NTT; algorithm++) {
    for (size_t n = 1; n < 700; n += 1 + n / 4) {
      lm_thresholds table = lm_thresholds_for_mul(*cx->thresholds, algorithm, n);
      lm_context named = {cx->kernels, &table, cx->scratch};
      check_all_kinds(&named, n);
      check_product(&named, test_between(n, 5 * n), n);
      const size_t starts[] = {0, table.mul_comba, table.mul_karatsuba, table.mul_toom3, table.mul_ntt};
      CHECK(starts[algorithm] <= lm_max(n, 5), "algorithm %d does not run at %zu limbs", algorithm, n);
      for (int later = (int)algorithm + 1; later <= LM_MUL_NTT; later++) {
        CHECK(starts[later] == LM_NEVER, "algorithm %d may call %d", algorithm, later);
      }
    }
  }
}

static void check_powers(const lm_context *cx, const lm_limb *a, size_t an, size_t last) {
  lm_scratch_mark mark = lm_save(cx);
  const lm_limb *expected = (const lm_limb[]){1};
  size_t n = 1;
  for (size_t exponent = 0; exponent <= last; exponent++) {
    size_t room = lm_pow_limbs(a, an, exponent);
    lm_limb *r = fenced(cx, room);
    CHECK(room <= n + 2, "%zu limbs of room for %zu", room, n);
    CHECK(lm_pow(cx, r, a, an, exponent) == n && test_equal(r, expected, n) && fence_stands(r, room),
          "%zu limbs to the power %zu", an, exponent);
    expected = test_product(cx, expected, n, a, an);
    n = lm_trim(expected, n + an);
  }
  lm_release(cx, mark);
}

TEST(mul_powers) {
  for (lm_limb a = 1; a <= 12; a++) check_powers(cx, &a, 1, 300);
  for (int i = 0; i < 60; i++) {
    size_t bits = test_between(1, 260);
    size_t n = lm_limbs_for_bits(bits);
    lm_limb *a = test_number_of_bits(cx, bits);
    size_t twos = test_between(0, 1) * test_between(0, bits - 1);
    lm_zero(a, twos / 64);
    a[twos / 64] &= LM_LIMB_MAX << twos % 64;
    check_powers(cx, a, n, 100);
  }
}

TEST(mul_room_for_huge_powers) {
  (void)cx;
  // 3^1354911329 has 2^31 bits, to within one.
  size_t room = lm_pow_limbs((const lm_limb[]){3}, 1, 1354911329);
  CHECK(room > (size_t)1 << 25 && room <= ((size_t)1 << 25) + 35, "%zu", room);
}
