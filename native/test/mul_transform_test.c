// The transform at each of its lengths, products modulo B^n - 1, and shared operands.
//
// LIMBER_LONGEST=33554432 takes the all-ones test up to the longest BigInteger, in a minute and 2 GB.
#include <stdlib.h>

#include "algorithm/mul/mul.h"
#include "algorithm/mul/ntt.h"
#include "harness.h"

static lm_limb *ones(const lm_context *cx, size_t n) {
  return memset(lm_take(cx, n), 0xff, n * sizeof(lm_limb));
}

static bool all_are(const lm_limb *a, size_t n, lm_limb value) {
  while (n > 0 && a[n - 1] == value) n--;
  return n == 0;
}

// (B^an - 1) (B^bn - 1) = B^(an + bn) - B^an - B^bn + 1, where an >= bn. All ones make each coefficient
// largest.
static void check_all_ones(const lm_context *cx, size_t an, size_t bn, bool square) {
  lm_scratch_mark mark = lm_save(cx);
  const lm_limb *a = ones(cx, an + 1);
  lm_limb *r = lm_take(cx, an + bn);
  lm_mul(cx, r, a, an, square ? a : a + 1, bn);
  CHECK(r[0] == 1 && all_are(r + 1, bn - 1, 0) && all_are(r + bn, an - bn, LM_LIMB_MAX) &&
            r[an] == LM_LIMB_MAX - 1 && all_are(r + an + 1, bn - 1, LM_LIMB_MAX),
        "%zu by %zu", an, bn);
  lm_release(cx, mark);
}

static lm_context with_transform(const lm_context *cx, lm_thresholds *table) {
  *table = *cx->thresholds;
  table->mul_ntt = table->sqr_ntt = table->mul_ntt_wrap = 1;
  return (lm_context){cx->kernels, table, cx->scratch};
}

TEST(mul_transform_all_ones) {
  const char *chosen = getenv("LIMBER_LONGEST");
  size_t longest = chosen != NULL ? strtoull(chosen, NULL, 0) : (size_t)1 << 18;
  lm_thresholds table;
  lm_context forced = with_transform(cx, &table);
  for (size_t length = LM_NTT_MIN_LENGTH; length <= longest; length = lm_ntt_length(length + 1)) {
    check_all_ones(&forced, length / 2, length / 2, true);
    check_all_ones(&forced, length / 2 + 1, length / 2, false);
  }
}

// The fullest coefficients that three primes take, and the first that they could not.
TEST(mul_transform_at_the_limit_of_three_primes) {
  check_all_ones(cx, (size_t)1 << 22, (size_t)1 << 22, true);
  size_t n = (size_t)7 << 18;
  lm_mul_plan plan = lm_plan_products(cx, n, n);
  CHECK(plan.limbs == n && plan.primes == 3 && lm_plan_products(cx, n + 1, n).primes == 4, "the limit moved");
  lm_limb *r = ones(cx, n);
  r[0]--;
  lm_factor minus_one = lm_factor_of(cx, plan, r, n);
  lm_factor two = lm_factor_of(cx, plan, (const lm_limb[]){2}, 1);
  r = lm_take(cx, n);
  lm_add_products(cx, plan, r, n, &minus_one, &minus_one, &minus_one, &minus_one);
  CHECK(r[0] == 2 && all_are(r + 1, n - 1, 0), "1 + 1");
  lm_sub_products(cx, plan, r, n, &two, &two, &minus_one, &minus_one);
  CHECK(r[0] == 3 && all_are(r + 1, n - 1, 0), "4 - 1");
  lm_sub_products(cx, plan, r, n, &minus_one, &minus_one, &minus_one, &two);
  CHECK(r[0] == 3 && all_are(r + 1, n - 1, 0), "1 + 2");
}

static lm_limb checksum(const lm_limb *a, size_t n, lm_limb prime) {
  lm_limb sum = 0;
  while (n-- > 0) sum = (lm_limb)(lm_join(sum, a[n]) % prime);
  return sum;
}

// Too long for the reference product, so checked modulo a prime.
TEST(mul_transform_long_operands) {
  const lm_limb prime = 0xffffffffffffffc5;
  for (size_t length = LM_NTT_MIN_LENGTH; length <= 70000; length = lm_ntt_length(length + 1)) {
    for (int i = 0; i < 4; i++) {
      lm_scratch_mark mark = lm_save(cx);
      size_t rn = i == 0 ? length : test_between(length, length + length / 4);
      size_t an = i == 1 ? rn / 2 : test_between(1, rn - 1);
      size_t bn = i == 1 ? an : rn - an;
      const lm_limb *a = test_number(cx, an);
      const lm_limb *b = i == 1 ? a : test_number(cx, bn);
      lm_limb *r = lm_take(cx, an + bn);
      lm_mul(cx, r, a, an, b, bn);
      CHECK(
          checksum(r, an + bn, prime) == lm_mul_wide(checksum(a, an, prime), checksum(b, bn, prime)) % prime,
          "%zu by %zu", an, bn);
      lm_release(cx, mark);
    }
  }
}

// sum += a b, or sum -= a b, as a least residue modulo B^n - 1. Minus a limb is its complement.
static void add_wrapped(const lm_context *cx, lm_limb *sum, size_t n, const lm_factor *a, const lm_factor *b,
                        bool subtract) {
  const lm_limb *product = test_product(cx, a->limbs, a->n, b->limbs, b->n);
  size_t end = lm_ceil_div(a->n + b->n, n) * n;
  lm_wide carry = 0;
  for (size_t i = 0; i < end || carry != 0; i++) {
    lm_limb limb = i < a->n + b->n ? product[i] : 0;
    carry += (lm_wide)sum[i % n] + (subtract && i < end ? ~limb : limb);
    sum[i % n] = (lm_limb)carry;
    carry >>= 64;
  }
  if (all_are(sum, n, LM_LIMB_MAX)) lm_zero(sum, n);
}

static void check_plan(const lm_context *cx, lm_mul_plan plan) {
  size_t n = plan.limbs;
  lm_factor f[4];
  for (size_t i = 0; i < 4; i++) {
    size_t length = test_between(1, test_between(0, 5) == 0 ? 2 * n + 2 : n);
    f[i] = i >= 2 && test_between(0, 2) == 0 ? f[test_between(0, 1)]
                                             : lm_factor_of(cx, plan, test_number(cx, length), length);
  }
  lm_limb *first = lm_take_copy(cx, n, f[0].limbs, 0);
  add_wrapped(cx, first, n, &f[0], &f[1], false);
  size_t rn = test_between(0, 1) ? n : test_between(1, n);
  lm_limb *r = lm_take(cx, rn);
  lm_mul_factors(cx, plan, r, rn, &f[0], &f[1]);
  CHECK(test_equal(r, first, rn), "%zu by %zu in %zu", f[0].n, f[1].n, n);
  lm_zero(r, rn);
  lm_mul_by_factor(cx, plan, r, rn, f[0].limbs, f[0].n, &f[1]);
  CHECK(test_equal(r, first, rn), "%zu by %zu in %zu", f[0].n, f[1].n, n);
  lm_limb *whole = lm_take(cx, n);
  lm_mul_wrap(cx, whole, n, f[0].limbs, f[0].n, f[1].limbs, f[1].n);
  CHECK(test_equal(whole, first, n), "%zu by %zu in %zu", f[0].n, f[1].n, n);
  for (int subtract = 0; subtract < 2; subtract++) {
    lm_limb *expected = lm_take_copy(cx, n, first, n);
    add_wrapped(cx, expected, n, &f[2], &f[3], subtract);
    (subtract ? lm_sub_products : lm_add_products)(cx, plan, r, rn, &f[0], &f[1], &f[2], &f[3]);
    CHECK(test_equal(r, expected, rn), "in %zu, with %u primes, subtracting: %d", n, plan.primes, subtract);
  }
}

TEST_ALL_THRESHOLDS(mul_shared_operands) {
  for (int i = 0; i < 150; i++) {
    lm_scratch_mark mark = lm_save(cx);
    size_t n = test_between(1, (size_t)4 << i % 10);
    lm_mul_plan plan = lm_plan_products(cx, n, test_between(1, n));
    size_t length = lm_wrap_length(cx, n);
    CHECK(n <= plan.limbs && plan.limbs <= length && length <= n + n / 4 + 256, "%zu became %zu", n, length);
    if (plan.primes != 0 && i % 3 == 0) plan.primes = 4;
    check_plan(cx, plan);
    lm_release(cx, mark);
  }
}
