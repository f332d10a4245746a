// Operations in little room give the answers that they give in plenty, and fit the shares that they ask for.
#include "integer/allowance.h"

#include "harness.h"
#include "limber.h"
#include "text.h"

enum { ALLOWANCE_LIMBS = 1 << 21 };

// Takes all the scratch but `room` limbs. An operation that needs more starts the test again, which this
// notices.
static void leave_room(const lm_context *cx, size_t room) {
  while (cx->scratch->end - cx->scratch->top > 2 * LM_SMALL_LIMBS) (void)lm_take(cx, LM_SMALL_LIMBS);
  (void)lm_take(cx, lm_scratch_room(cx->scratch) - room);
}

static void start(const lm_context *cx) {
  CHECK(cx->scratch->allowance.doublings == 0, "an operation did not fit its room");
  lm_scratch_allow(cx->scratch, 0, ALLOWANCE_LIMBS);
}

static lm_int any_int(const lm_context *cx, size_t n) {
  size_t bits = n * LM_LIMB_BITS - test_between(0, LM_LIMB_BITS - 1);
  return (lm_int){test_number_of_bits(cx, bits), bits, false};
}

static bool same(lm_int a, lm_int b) {
  a = lm_int_trim(a);
  b = lm_int_trim(b);
  return a.bits == b.bits && a.negative == b.negative && test_equal(a.limbs, b.limbs, lm_int_limbs(a));
}

typedef void operation(const lm_context *cx, lm_int r[2], lm_int a, lm_int b);

// The room is in tenths of `longest` limbs, and the operands' own limbs count against it.
static void check(const lm_context *cx, operation *run, size_t an, size_t bn, size_t longest, size_t tenths) {
  lm_scratch_mark mark = lm_save(cx);
  lm_int a = any_int(cx, an);
  lm_int b = any_int(cx, bn);
  lm_int expected[2] = {a, a};
  lm_int found[2] = {a, a};
  run(cx, expected, a, b);
  leave_room(cx, longest * tenths / 10 - an - bn);
  run(cx, found, a, b);
  CHECK(same(found[0], expected[0]) && same(found[1], expected[1]), "%zu and %zu limbs in %zu tenths", an, bn,
        tenths);
  lm_release(cx, mark);
}

static void multiply(const lm_context *cx, lm_int r[2], lm_int a, lm_int b) {
  r[0] = lm_int_multiply(cx, a, b);
}

static void square(const lm_context *cx, lm_int r[2], lm_int a, lm_int b) {
  (void)b;
  r[0] = lm_int_square(cx, a);
}

TEST(allowance_products_in_blocks) {
  start(cx);
  for (size_t tenths = 24; tenths <= LM_PRODUCT_SHARE; tenths += test_between(2, 9)) {
    size_t n = test_between(30000, 50000);
    size_t bn = n / test_between(2, 12);
    check(cx, multiply, n - bn, bn, n, tenths);
    check(cx, square, n / 2, 1, n, tenths);
  }
}

static void divide(const lm_context *cx, lm_int r[2], lm_int a, lm_int b) {
  r[0] = lm_int_divide(cx, r + 1, a, b);
}
static void quotient(const lm_context *cx, lm_int r[2], lm_int a, lm_int b) {
  r[0] = lm_int_divide(cx, NULL, a, b);
}

TEST(allowance_division_fits_its_share) {
  start(cx);
  for (size_t twentieths = 1; twentieths < 20; twentieths++) {
    size_t n = test_between(20000, 40000);
    size_t tenths = twentieths % 2 == 0 ? LM_DIVISION_SHARE : test_between(60, LM_DIVISION_SHARE);
    check(cx, divide, n, n * twentieths / 20, n, tenths);
    check(cx, quotient, n, n * twentieths / 20, n, LM_DIVISION_SHARE);
  }
}

TEST(allowance_text_fits_its_share) {
  static const struct {
    unsigned radix;
    size_t digits_in_100_bits;
  } CASES[] = {{2, 100}, {3, 64}, {10, 31}, {63, 17}};
  start(cx);
  for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
    lm_scratch_mark mark = lm_save(cx);
    size_t n = test_between(20000, 40000);
    lm_int a = any_int(cx, n);
    size_t digits = a.bits * CASES[i].digits_in_100_bits / 100 + 1;
    char *text = (char *)lm_take(cx, digits / sizeof(lm_limb) + 1);
    leave_room(cx, n * LM_TEXT_SHARE / 10 - n);
    lm_int_format(cx, test_text_into(text), digits, a, CASES[i].radix);
    lm_int back;
    CHECK(lm_int_parse(cx, &back, test_text_from(text), digits, CASES[i].radix) && same(a, back), "radix %u",
          CASES[i].radix);
    lm_release(cx, mark);
  }
}

static void bezout(const lm_context *cx, lm_int r[2], lm_int a, lm_int b) {
  (void)lm_int_gcd_extended(cx, r, r + 1, a, b);
}

static void square_root(const lm_context *cx, lm_int r[2], lm_int a, lm_int b) {
  (void)b;
  r[0] = lm_int_sqrt(cx, r + 1, a);
}

static void modular_power(const lm_context *cx, lm_int r[2], lm_int a, lm_int m) {
  (void)lm_int_mod_pow(cx, r, a, (lm_int){&(lm_limb){0x2f5b}, 14, false}, m);
}

TEST(allowance_others_do_without_spectra) {
  start(cx);
  check(cx, bezout, 9000, 9000, 9000, 260);
  check(cx, square_root, 40000, 1, 40000, 60);
  check(cx, modular_power, 9000, 9000, 9000, 400);
}
