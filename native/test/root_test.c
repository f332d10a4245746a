// Roots, checked against the powers on either side.
#include "algorithm/root/root.h"

#include "algorithm/mul/mul.h"
#include "harness.h"

// x^degree in scratch, with its length in *n.
static lm_limb *power_of(const lm_context *cx, size_t *n, const lm_limb *x, size_t xn, size_t degree) {
  xn = lm_trim(x, xn);
  lm_limb *r = lm_take(cx, lm_pow_limbs(x, xn, degree) + 1);
  *n = lm_pow(cx, r, x, xn, degree);
  return r;
}

static bool power_exceeds(const lm_context *cx, const lm_limb *x, size_t xn, size_t degree, const lm_limb *a,
                          size_t an) {
  size_t n;
  const lm_limb *power = power_of(cx, &n, x, xn, degree);
  return n != an ? n > an : lm_compare(power, a, n) > 0;
}

// Of about this many bits, and often a perfect power or its neighbour.
static lm_limb *any_radicand(const lm_context *cx, size_t *n, size_t bits, size_t degree) {
  size_t kind = test_between(0, 4);
  size_t root_bits = bits / degree;
  if (kind >= 3 || root_bits < 2) {
    *n = lm_limbs_for_bits(bits);
    return test_number_of_bits(cx, bits);
  }
  lm_limb *a = power_of(cx, n, test_number_of_bits(cx, root_bits), lm_limbs_for_bits(root_bits), degree);
  if (kind == 1) (void)lm_decrease(a, *n, 1);
  a[*n] = kind == 2 ? lm_increase(a, *n, 1) : 0;
  *n = lm_trim(a, *n + 1);
  return a;
}

static void check_root(const lm_context *cx, size_t bits, size_t degree) {
  lm_scratch_mark mark = lm_save(cx);
  size_t n;
  const lm_limb *a = any_radicand(cx, &n, bits, degree);
  size_t sn = lm_ceil_div(n, degree);
  lm_limb *s = test_number(cx, sn);
  lm_root(cx, s, a, n, degree);
  CHECK(lm_trim(s, sn) > 0 && !power_exceeds(cx, s, sn, degree, a, n), "root %zu of %zu bits", degree, bits);
  lm_limb *next = lm_take_copy(cx, sn + 1, s, sn);
  (void)lm_increase(next, sn + 1, 1);
  CHECK(power_exceeds(cx, next, sn + 1, degree, a, n), "root %zu of %zu bits", degree, bits);

  if (degree == 2) {
    lm_limb *again = test_number(cx, sn);
    lm_limb *r = test_number(cx, sn + 1);
    lm_sqrtrem(cx, again, r, a, n);
    lm_limb *back = test_product(cx, s, sn, s, sn);
    CHECK(lm_add_into(cx, back, 2 * sn, r, sn + 1) == 0, "remainder of %zu bits", bits);
    CHECK(test_equal(again, s, sn) && test_equal(back, lm_take_copy(cx, 2 * sn, a, n), 2 * sn), "%zu bits",
          bits);
  }
  lm_release(cx, mark);
}

TEST_ALL_THRESHOLDS(root_square_of_every_small_length) {
  for (size_t bits = 1; bits <= 2700; bits++) check_root(cx, bits, 2);
}

TEST(root_square_of_two_limbs) {
  for (int round = 0; round < 20000; round++) check_root(cx, test_between(120, 128), 2);
}

TEST(root_square_around_the_threshold) {
  for (size_t times = 1; times <= 2; times++) {
    size_t bits = 128 * times * cx->thresholds->root_karatsuba;
    for (int round = 0; round < 300; round++) check_root(cx, test_between(bits - 300, bits + 300), 2);
  }
}

TEST(root_square_of_long_operands) {
  for (size_t bits = 3000; bits < 600000; bits += test_between(1, bits / 2)) check_root(cx, bits, 2);
}

TEST(root_of_any_degree) {
  for (size_t degree = 1; degree < 3000; degree += degree / 8 + 1) {
    for (size_t bits = 1; bits < 20000; bits += test_between(1, bits)) check_root(cx, bits, degree);
  }
  for (int round = 0; round < 2000; round++) check_root(cx, test_between(1, 800), test_between(3, 7));
  for (size_t degree = 3; degree < 300000; degree *= 5) check_root(cx, 300000, degree);
}

TEST(root_of_the_largest_degree_is_one) {
  lm_limb s = 0;
  lm_root(cx, &s, test_number_of_bits(cx, 6400), 100, INT32_MAX);
  CHECK(s == 1, "%zu", (size_t)s);
}
