// Text in every radix, checked against Horner's rule one digit at a time.
#include "algorithm/radix/radix.h"

#include <ctype.h>

#include "harness.h"
#include "text.h"

static const char *alphabet(unsigned radix) {
  return radix <= 36 ? "0123456789abcdefghijklmnopqrstuvwxyz"
                     : "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+/";
}

// -1 for a character that is no digit, in the case that lm_format writes.
static int value_of(char c, unsigned radix) {
  const char *digit = memchr(alphabet(radix), c, radix);
  return digit == NULL ? -1 : (int)(digit - alphabet(radix));
}

static char *take_text(const lm_context *cx, size_t digits) {
  // It ends where its block does, so that AddressSanitizer sees any overrun.
  size_t limbs = lm_ceil_div(digits, sizeof(lm_limb));
  return (char *)(lm_take(cx, limbs) + limbs) - digits;
}

static char *format(const lm_context *cx, size_t digits, const lm_limb *a, size_t n, unsigned radix) {
  char *text = take_text(cx, digits);
  lm_format(cx, test_text_into(text), digits, a, n, radix);
  return text;
}

static size_t parse(const lm_context *cx, lm_limb **r, char *text, size_t digits, unsigned radix) {
  return lm_parse(cx, r, test_text_from(text), digits, radix);
}

// Random digits, with runs of the lowest and the highest.
static char *any_text(const lm_context *cx, size_t digits, unsigned radix) {
  char *text = take_text(cx, digits);
  size_t longest = test_between(1, digits);
  for (size_t at = 0; at < digits;) {
    size_t kind = test_between(0, 2);
    for (size_t end = lm_min(digits, at + test_between(1, longest)); at < end; at++) {
      text[at] = alphabet(radix)[kind == 2 ? test_between(0, radix - 1) : kind * (radix - 1)];
    }
  }
  return text;
}

// Ten digits a pass, which fit a limb in any radix.
static lm_limb *reference_value(const lm_context *cx, size_t n, const char *text, size_t digits,
                                unsigned radix) {
  lm_limb *r = lm_take(cx, n);
  size_t used = 0;
  for (size_t at = 0; at < digits;) {
    lm_limb scale = 1;
    lm_limb carry = 0;
    for (size_t end = lm_min(digits, at + 10); at < end; at++, scale *= radix) {
      CHECK(value_of(text[at], radix) >= 0, "character %zu in radix %u", at, radix);
      carry = carry * radix + (lm_limb)value_of(text[at], radix);
    }
    for (size_t i = 0; i < used; i++) r[i] = lm_mul_add(r[i], scale, 0, &carry);
    CHECK(carry == 0 || used < n, "%zu digits in radix %u need more than %zu limbs", digits, radix, n);
    if (carry != 0) r[used++] = carry;
  }
  lm_zero(r + used, n - used);
  return r;
}

static void check_from_text(const lm_context *cx, size_t digits, unsigned radix) {
  lm_scratch_mark mark = lm_save(cx);
  char *text = any_text(cx, digits, radix);
  lm_limb *r = NULL;
  size_t n = parse(cx, &r, text, digits, radix);
  CHECK(n > 0, "%zu digits in radix %u", digits, radix);
  CHECK(test_equal(r, reference_value(cx, n, text, digits, radix), n), "%zu digits in radix %u", digits,
        radix);
  const char *back = format(cx, digits, r, lm_trim(r, n), radix);
  CHECK(memcmp(back, text, digits) == 0, "%zu digits in radix %u", digits, radix);
  lm_release(cx, mark);
}

static void check_from_number(const lm_context *cx, size_t bits, unsigned radix) {
  lm_scratch_mark mark = lm_save(cx);
  size_t n = lm_limbs_for_bits(bits);
  const lm_limb *a = test_number_of_bits(cx, bits);
  size_t digits = bits / (LM_LIMB_BITS - 1 - lm_leading_zeros(radix)) + 1;
  const char *text = format(cx, digits, a, n, radix);
  CHECK(test_equal(a, reference_value(cx, n, text, digits, radix), n), "%zu bits in radix %u", bits, radix);
  lm_release(cx, mark);
}

TEST_ALL_THRESHOLDS(radix_every_radix) {
  for (unsigned radix = LM_MIN_RADIX; radix <= LM_MAX_RADIX; radix++) {
    check_from_number(cx, 0, radix);
    for (size_t size = 1; size < 1500; size += test_between(1, size)) {
      check_from_text(cx, size, radix);
      check_from_number(cx, 3 * size, radix);
    }
  }
}

// This passes each threshold, and twice it, a few digits at a time.
TEST(radix_every_decimal_length) {
  for (size_t digits = 1; digits < 3000; digits += digits / 400 + 1) {
    check_from_text(cx, digits, 10);
    check_from_number(cx, 3 * digits, 10);
  }
}

TEST(radix_long_texts) {
  const unsigned radixes[] = {10, 10, 7, 16, 48, 63};
  for (size_t i = 0; i < sizeof radixes / sizeof *radixes; i++) {
    check_from_text(cx, test_between(20000, 90000), radixes[i]);
  }
  check_from_number(cx, test_between(300000, 400000), 10);
}

// Each byte, at each place in and around the groups that are read at once.
TEST(radix_takes_only_its_own_digits) {
  enum { DIGITS = 70 };
  for (unsigned radix = LM_MIN_RADIX; radix <= LM_MAX_RADIX; radix++) {
    char *text = any_text(cx, DIGITS, radix);
    for (int c = 0; c < 256; c++) {
      char canonical = (char)(radix <= 36 ? tolower(c) : c);
      for (size_t at = test_between(0, 9); at < DIGITS; at += radix == 10 || radix == 16 ? 1 : 10) {
        lm_scratch_mark mark = lm_save(cx);
        char old = text[at];
        text[at] = (char)c;
        lm_limb *r = NULL;
        size_t n = parse(cx, &r, text, DIGITS, radix);
        bool valid = n > 0;
        CHECK(valid == (value_of(canonical, radix) >= 0), "byte %d at %zu in radix %u", c, at, radix);
        text[at] = canonical;
        CHECK(!valid || test_equal(r, reference_value(cx, n, text, DIGITS, radix), n), "byte %d in radix %u",
              c, radix);
        text[at] = old;
        lm_release(cx, mark);
      }
    }
  }
}

TEST(radix_finds_one_bad_character_in_a_long_text) {
  enum { DIGITS = 100000 };
  for (unsigned radix = 8; radix <= LM_MAX_RADIX; radix += 2) {
    lm_scratch_mark mark = lm_save(cx);
    char *text = any_text(cx, DIGITS, radix);
    text[test_between(0, DIGITS - 1)] = '-';
    lm_limb *r = NULL;
    CHECK(parse(cx, &r, text, DIGITS, radix) == 0, "radix %u", radix);
    lm_release(cx, mark);
  }
}
