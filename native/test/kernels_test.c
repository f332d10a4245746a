// Each back end's kernels against the reference product and against identities.
#include "harness.h"
#include "word/reciprocal.h"

TEST(word_reciprocal_matches_division) {
  (void)cx;
  for (lm_limb i = 0; i < 300000; i++) {
    lm_limb near = test_random() >> test_between(0, 63);
    lm_limb d = (i < 1000 ? i / 2 : near) ^ (0 - i % 2);
    d |= (lm_limb)1 << 63;
    lm_limb reciprocal = lm_reciprocal(d);
    CHECK(reciprocal == lm_low(~(lm_wide)0 / d), "d = %llx", (unsigned long long)d);
    lm_wide dividend = lm_join(i % 3 == 0 ? d - 1 : test_random() % d, i % 5 == 0 ? ~near : near);
    lm_limb rest = 0;
    lm_limb quotient = lm_divide_2by1(&rest, lm_high(dividend), lm_low(dividend), d, reciprocal);
    CHECK(quotient == dividend / d && rest == dividend % d, "d = %llx", (unsigned long long)d);
    CHECK(lm_leading_zeros_ct(near | 1) == lm_leading_zeros(near | 1), "%llx", (unsigned long long)near);
    CHECK(lm_inverse_mod_limb(d | 1) * (d | 1) == 1, "d = %llx", (unsigned long long)d);
  }
}

TEST(kernel_rows_and_sums_agree) {
  const lm_kernels *k = cx->kernels;
  for (size_t trial = 0; trial < 3000; trial++) {
    lm_scratch_mark mark = lm_save(cx);
    size_t n = trial % 75;
    lm_limb *a = test_number(cx, n);
    lm_limb *b = test_number(cx, 1);
    lm_limb *c = test_number(cx, n);
    lm_limb *want = test_product(cx, a, n, b, 1);
    lm_limb *r = lm_take(cx, n);
    CHECK(k->mul_1(r, a, n, *b) == want[n] && test_equal(r, want, n), "mul_1, n = %zu", n);
    lm_limb *sum = lm_take(cx, n);
    lm_limb carry = k->add(sum, want, c, n);
    lm_copy(r, c, n);
    CHECK(k->addmul_1(r, a, n, *b) == want[n] + carry && test_equal(r, sum, n), "addmul_1, n = %zu", n);
    CHECK(k->submul_1(r, a, n, *b) == want[n] + carry && test_equal(r, c, n), "submul_1, n = %zu", n);
    CHECK(k->sub(sum, sum, c, n) == carry && test_equal(sum, want, n), "sub, n = %zu", n);
    lm_release(cx, mark);
  }
}

TEST(kernel_shifts_multiply_and_divide) {
  for (size_t trial = 0; trial < 3000; trial++) {
    lm_scratch_mark mark = lm_save(cx);
    size_t n = 1 + trial % 41;
    unsigned bits = trial % 64;
    lm_limb *a = test_number(cx, n);
    lm_limb *want = test_product(cx, a, n, &(lm_limb){(lm_limb)1 << bits}, 1);
    size_t gap = test_between(0, 2);
    lm_limb *r = lm_take_copy(cx, n + gap, a, n);
    CHECK(cx->kernels->shift_left(r + gap, r, n, bits) == want[n] && test_equal(r + gap, want, n), "n = %zu",
          n);
    lm_copy(r + gap, a, n);
    lm_limb out = cx->kernels->shift_right(r, r + gap, n, (64 - bits) % 64);
    CHECK(bits == 0 ? out == 0 && test_equal(r, a, n) : out == want[0] && test_equal(r, want + 1, n),
          "n = %zu", n);
    lm_release(cx, mark);
  }
}

static void check_products(const lm_context *cx, size_t an, size_t bn) {
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *a = test_number(cx, an);
  lm_limb *b = test_number(cx, bn);
  lm_limb *want = test_product(cx, a, an, b, bn);
  lm_limb *r = lm_take(cx, an + bn);
  cx->kernels->mul(cx->scratch, r, a, an, b, bn);
  CHECK(test_equal(r, want, an + bn), "%zu by %zu limbs", an, bn);

  size_t to = test_between(0, 1) ? an + bn : test_between(1, an + bn);
  size_t from = test_between(0, 2) ? test_between(0, to - 1) : 0;
  r = lm_take(cx, to - from);
  cx->kernels->mul_band(cx->scratch, r, a, an, b, bn, from, to);
  if (from > 0 && !test_equal(r, want + from, to - from)) {
    CHECK(lm_increase(r, to - from, 1) == 0 || to < an + bn, "a high product fell below zero");
  }
  CHECK(test_equal(r, want + from, to - from), "limbs %zu to %zu of %zu by %zu", from, to, an, bn);

  r = lm_take(cx, 2 * bn);
  cx->kernels->sqr(cx->scratch, r, b, bn);
  CHECK(test_equal(r, test_product(cx, b, bn, b, bn), 2 * bn), "square of %zu limbs", bn);
  lm_release(cx, mark);
}

TEST(kernel_products_match_the_reference) {
  for (size_t an = 1; an <= 70; an++) {
    for (size_t bn = 1; bn <= an; bn++) check_products(cx, an, bn);
  }
  for (size_t trial = 0; trial < 200; trial++) {
    size_t bn = test_between(1, 200);
    check_products(cx, bn + test_between(0, trial % 2 ? 900 : 9), bn);
  }
  for (size_t n = 800; n < 3600; n += 397) check_products(cx, n + 5, n);
}
