// Division, checked by multiplying back with the reference product.
#include "algorithm/div/div.h"

#include "algorithm/div/algorithms.h"
#include "algorithm/div/short.h"
#include "algorithm/mul/mul.h"
#include "harness.h"
#include "vector/rows/divide.h"

// Above this many limb products, the reference is too slow, and lm_mul, which has its own tests, stands in.
enum { REFERENCE_WORK = 40000 };

static lm_limb *product_of(const lm_context *cx, const lm_limb *a, size_t an, const lm_limb *b, size_t bn) {
  if (an * bn <= REFERENCE_WORK) return test_product(cx, a, an, b, bn);
  lm_limb *r = lm_take(cx, an + bn);
  lm_mul(cx, r, a, an, b, bn);
  return r;
}

static lm_limb *any_divisor(const lm_context *cx, size_t dn) {
  size_t bits = dn * 64 - (test_between(0, 2) == 0 ? 0 : test_between(0, 63));
  lm_limb *d = test_number_of_bits(cx, bits);
  if (test_between(0, 9) == 0) {
    lm_zero(d, dn);
    d[dn - 1] = (lm_limb)1 << (bits - 1) % 64;
    d[0] |= test_between(0, 1);
  }
  return d;
}

// Often q d, q d + 1 or q d - 1 for a q with long runs, which puts the estimates on their edges.
static lm_limb *any_dividend(const lm_context *cx, size_t an, const lm_limb *d, size_t dn) {
  if (an <= dn || test_between(0, 2) == 0) return test_number(cx, an);
  lm_limb *a = product_of(cx, test_number(cx, an - dn), an - dn, d, dn);
  size_t kind = test_between(0, 3);
  if (kind == 1) (void)lm_increase(a, an, 1);
  if (kind >= 2) (void)lm_decrease(a, an, 1);
  if (kind == 3) (void)lm_add_into(cx, a, an, d, dn);
  return a;
}

static void divide(const lm_context *cx, lm_limb *q, lm_limb *r, const lm_limb *a, size_t an,
                   const lm_limb *d, size_t dn, const lm_barrett *prepared) {
  if (prepared != NULL) {
    lm_barrett_divrem(cx, q, r, a, an, prepared);
  } else {
    lm_divrem(cx, q, r, a, an, d, dn);
  }
}

// Both results, then each alone and in the place of the dividend.
static void check_division(const lm_context *cx, size_t qn, const lm_limb *d, size_t dn,
                           const lm_barrett *prepared) {
  lm_scratch_mark mark = lm_save(cx);
  size_t an = qn + dn - 1;
  const lm_limb *a = any_dividend(cx, an, d, dn);
  lm_limb *q = test_number(cx, qn);
  lm_limb *r = test_number(cx, dn);
  divide(cx, q, r, a, an, d, dn, prepared);
  lm_limb *back = product_of(cx, d, dn, q, qn);
  CHECK(lm_add_into(cx, back, an + 1, r, dn) == 0 && back[an] == 0 && test_equal(back, a, an), "%zu by %zu",
        an, dn);
  CHECK(lm_compare(r, d, dn) < 0, "%zu by %zu", an, dn);

  lm_limb *copy = lm_take_copy(cx, an, a, an);
  divide(cx, copy, NULL, copy, an, d, dn, prepared);
  CHECK(test_equal(copy, q, qn), "quotient alone, %zu by %zu", an, dn);
  lm_copy(copy, a, an);
  divide(cx, NULL, copy, copy, an, d, dn, prepared);
  CHECK(test_equal(copy, r, dn), "remainder alone, %zu by %zu", an, dn);
  lm_release(cx, mark);
}

static void check_shape(const lm_context *cx, size_t qn, size_t dn, int rounds) {
  for (int round = 0; round < rounds; round++) {
    lm_scratch_mark mark = lm_save(cx);
    check_division(cx, qn, any_divisor(cx, dn), dn, NULL);
    lm_release(cx, mark);
  }
}

TEST_ALL_THRESHOLDS(div_every_small_shape) {
  for (size_t dn = 1; dn <= 28; dn++) {
    for (size_t qn = 1; qn <= 28; qn++) check_shape(cx, qn, dn, 2);
  }
}

TEST_ALL_THRESHOLDS(div_lopsided_shapes) {
  for (int round = 0; round < 30; round++) {
    check_shape(cx, test_between(1, 8), test_between(30, 200), 1);
    check_shape(cx, test_between(30, 200), test_between(1, 8), 1);
    check_shape(cx, test_between(30, 90), test_between(30, 90), 1);
  }
}

// Every alignment of a divisor in the vector kernel's window, which is 416 bits a vector.
TEST(div_every_divisor_length_in_bits) {
  for (size_t bits = 1; bits <= 1300; bits++) {
    for (int round = 0; round < 8; round++) {
      lm_scratch_mark mark = lm_save(cx);
      check_division(cx, test_between(1, 40), test_number_of_bits(cx, bits), lm_limbs_for_bits(bits), NULL);
      lm_release(cx, mark);
    }
  }
}

TEST(div_around_each_threshold) {
  const lm_thresholds *table = cx->thresholds;
  const size_t edges[] = {table->div_limb_folding, table->div_vector, table->div_burnikel_ziegler,
                          table->div_barrett,      table->div_newton, 2 * table->div_newton_inverse,
                          LM_DIVIDE_KERNEL_LIMBS};
  for (size_t i = 0; i < sizeof edges / sizeof *edges; i++) {
    for (size_t n = edges[i] - 1; edges[i] != LM_NEVER && n <= edges[i] + 1; n++) {
      int rounds = n < 200 ? 40 : 2;
      check_shape(cx, n, n, rounds);
      check_shape(cx, n, 1, rounds);
      check_shape(cx, n / 3 + 1, n, rounds);
      check_shape(cx, n, 2 * n, rounds);
    }
  }
}

TEST(div_long_operands) {
  for (int round = 0; round < 4; round++)
    check_shape(cx, test_between(2000, 9000), test_between(2000, 9000), 1);
}

TEST(div_named_algorithms) {
  for (lm_div_algorithm algorithm = LM_DIV_KNUTH; algorithm <= LM_DIV_NEWTON; algorithm++) {
    for (size_t dn = 1; dn < 400; dn += dn / 4 + 1) {
      lm_thresholds table = *cx->thresholds;
      lm_div_force(&table, algorithm, dn);
      CHECK(lm_inverse_pays(&(lm_context){.thresholds = &table}, dn, dn, 1) == (algorithm == LM_DIV_NEWTON),
            "%zu", dn);
      check_shape(&(lm_context){cx->kernels, &table, cx->scratch}, test_between(1, 2 * dn), dn, 4);
    }
  }
}

// The longest window, with a quotient and a complement of all ones, fills the lanes furthest.
TEST(div_longest_vector_window) {
  lm_thresholds table = *cx->thresholds;
  size_t n = LM_DIVIDE_KERNEL_LIMBS;
  lm_div_force(&table, LM_DIV_KNUTH, n);
  lm_limb *d = lm_take_copy(cx, n, (lm_limb[]){1}, 1);
  d[n - 1] = (lm_limb)1 << 63;
  lm_limb *q = lm_take(cx, n + 1);
  for (size_t i = 0; i < n; i++) q[i] = LM_LIMB_MAX - (i % 5 == 0);
  q[n] = 0;
  lm_limb *found = lm_take(cx, n + 1);
  lm_limb *r = lm_take(cx, n);
  lm_divrem(&(lm_context){cx->kernels, &table, cx->scratch}, found, r, product_of(cx, d, n, q, n), 2 * n, d,
            n);
  CHECK(test_equal(found, q, n + 1) && lm_trim(r, n) == 0, "%zu limbs", n);
}

TEST(div_short_dividend_is_the_remainder) {
  const lm_limb d[3] = {1, 2, 3};
  lm_limb r[3] = {9, 9, 9};
  lm_divrem(cx, NULL, r, (lm_limb[]){7}, 1, d, 3);
  CHECK(test_equal(r, (lm_limb[]){7, 0, 0}, 3), "one limb by three");
  CHECK(lm_divrem_1(cx, NULL, d, 0, 5) == 0, "no limbs");
}

TEST_ALL_THRESHOLDS(div_prepared_divisor) {
  for (size_t dn = 1; dn <= 70; dn += dn / 16 + 1) {
    lm_scratch_mark mark = lm_save(cx);
    const lm_limb *d = any_divisor(cx, dn);
    const lm_barrett *prepared = lm_barrett_prepare(cx, d, dn);
    for (int round = 0; round < 6; round++) check_division(cx, dn + round % 3, d, dn, prepared);
    check_division(cx, test_between(1, 5 * dn), d, dn, prepared);
    lm_limb *inverse = lm_take(cx, dn + 3);
    lm_barrett_invert(cx, inverse, d, dn);
    check_division(cx, test_between(1, 3 * dn), d, dn, lm_barrett_open(cx, d, dn, inverse));
    lm_release(cx, mark);
  }
}

// 0 <= B^(n + dn) - x d < LM_INVERSE_ERROR d.
TEST_ALL_THRESHOLDS(div_newton_inverse_keeps_its_bound) {
  for (int round = 0; round < 300; round++) {
    lm_scratch_mark mark = lm_save(cx);
    size_t n = test_between(1, 40);
    size_t dn = test_between(1, 50);
    lm_limb *d = any_divisor(cx, dn);
    (void)cx->kernels->shift_left(d, d, dn, lm_leading_zeros(d[dn - 1]));
    lm_limb *x = test_number(cx, n + 1);
    lm_inverse_newton(cx, x, n, d, dn);
    lm_limb *product = test_product(cx, x, n + 1, d, dn);
    CHECK(product[n + dn] == 0 || lm_trim(product, n + dn) == 0, "too large at %zu of %zu", n, dn);
    (void)lm_increase(x, n + 1, LM_INVERSE_ERROR);
    product = test_product(cx, x, n + 1, d, dn);
    CHECK(product[n + dn] == 1 && lm_trim(product, n + dn) > 0, "too small at %zu of %zu", n, dn);
    lm_release(cx, mark);
  }
}

TEST_ALL_THRESHOLDS(div_exact_agrees_with_the_remainder) {
  size_t exact_cases = 0;
  for (int round = 0; round < 1000; round++) {
    lm_scratch_mark mark = lm_save(cx);
    size_t longest = round % 50 == 0 ? 150 : 12;
    size_t dn = test_between(1, longest);
    size_t qn = test_between(1, longest);
    size_t an = qn + dn - 1;
    const lm_limb *d = any_divisor(cx, dn);
    lm_limb *a = any_dividend(cx, an, d, dn);
    if (test_between(0, 4) == 0) a[test_between(0, an - 1)] ^= (lm_limb)1 << test_between(0, 63);
    lm_limb *q = lm_take(cx, qn);
    lm_limb *r = lm_take(cx, dn);
    lm_divrem(cx, q, r, a, an, d, dn);
    lm_limb *found = test_number(cx, qn);
    bool exact = lm_divide_exact(cx, found, a, an, d, dn);
    CHECK(exact == (lm_trim(r, dn) == 0) && (!exact || test_equal(found, q, qn)), "%zu by %zu", an, dn);
    exact_cases += exact;
    lm_release(cx, mark);
  }
  CHECK(exact_cases > 50 && exact_cases < 900, "%zu exact cases", exact_cases);
}

TEST_ALL_THRESHOLDS(div_inverse_2adic) {
  for (size_t n = 1; n < 700; n += n / 12 + 1) {
    for (int round = 0; round < (n < 40 ? 8 : 1); round++) {
      lm_scratch_mark mark = lm_save(cx);
      lm_limb *a = test_number(cx, n);
      a[0] |= 1;
      lm_limb *r = test_number(cx, n);
      lm_inverse_2adic(cx, r, a, n);
      const lm_limb *product = product_of(cx, a, n, r, n);
      CHECK(product[0] == 1 && lm_trim(product, n) == 1, "%zu limbs", n);
      lm_release(cx, mark);
    }
  }
}

TEST(div_short_agrees_on_every_shape) {
  for (size_t dn = 1; dn <= LM_SHORT_DIVISOR_LIMBS; dn++) {
    for (size_t an = dn; an <= LM_SHORT_DIVIDEND_LIMBS; an++) {
      for (int round = 0; round < 100; round++) {
        lm_scratch_mark mark = lm_save(cx);
        const lm_limb *d = any_divisor(cx, dn);
        const lm_limb *a = any_dividend(cx, an, d, dn);
        size_t qn = an - dn + 1;
        lm_limb *q = test_number(cx, qn);
        lm_limb *r = lm_take_copy(cx, an + 1, a, an);
        lm_divide_short(q, r, an, lm_take_copy(cx, dn, d, dn), dn);
        lm_limb *back = test_product(cx, d, dn, q, qn);
        CHECK(lm_add_into(cx, back, an + 1, r, dn) == 0 && back[an] == 0 && test_equal(back, a, an) &&
                  lm_compare(r, d, dn) < 0,
              "%zu by %zu", an, dn);
        lm_release(cx, mark);
      }
    }
  }
}
