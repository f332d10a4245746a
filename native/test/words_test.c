// The kernels on numbers in Java's order.
#include "harness.h"

enum { FENCE = 16, GARBAGE = 0x5a };

// Room for n words, with garbage in them and on both sides.
static lm_word *fenced(const lm_context *cx, size_t n) {
  size_t limbs = (n + 2 * FENCE) / LM_WORDS_PER_LIMB + 1;
  return (lm_word *)memset(lm_take(cx, limbs), GARBAGE, limbs * sizeof(lm_limb)) + FENCE;
}

static lm_word *in_java_order(const lm_context *cx, const lm_limb *a, size_t n) {
  lm_word *r = fenced(cx, n);
  for (size_t i = 0; i < n; i++) r[n - 1 - i] = ((const lm_word *)a)[i];
  return r;
}

static bool equal_with_fences(const lm_word *a, const lm_word *b, size_t n) {
  return memcmp(a - FENCE, b - FENCE, (n + 2 * FENCE) * sizeof *a) == 0;
}

TEST(words_are_reversed_in_place_or_not) {
  for (size_t n = 0; n < 100; n++) {
    const lm_limb *a = test_number(cx, n / 2 + 1);
    const lm_word *want = in_java_order(cx, a, n);
    lm_word *r = fenced(cx, n);
    cx->kernels->reverse_words(r, (const lm_word *)a, n);
    CHECK(equal_with_fences(r, want, n), "%zu words", n);
    cx->kernels->reverse_words(r, memcpy(r, a, n * sizeof *r), n);
    CHECK(equal_with_fences(r, want, n), "%zu words in place", n);
  }
}

// A square if b_bits is 0.
static void check_product(const lm_context *cx, size_t a_bits, size_t b_bits) {
  lm_scratch_mark mark = lm_save(cx);
  const lm_limb *a = test_number_of_bits(cx, a_bits);
  const lm_limb *b = b_bits != 0 ? test_number_of_bits(cx, b_bits) : a;
  if (b == a) b_bits = a_bits;
  size_t an = lm_ceil_div(a_bits, LM_WORD_BITS);
  size_t bn = lm_ceil_div(b_bits, LM_WORD_BITS);
  size_t rn = lm_ceil_div(a_bits + b_bits, LM_WORD_BITS);
  const lm_limb *product = test_product(cx, a, lm_limbs_for_bits(a_bits), b, lm_limbs_for_bits(b_bits));
  const lm_word *x = in_java_order(cx, a, an);
  lm_word *r = fenced(cx, rn);
  lm_limb *work = lm_take_copy(cx, LM_WORD_PRODUCT_WORK_LIMBS, a, 0);
  cx->kernels->word_product(r, rn, x, an, b == a ? x : in_java_order(cx, b, bn), bn, work);
  CHECK(lm_trim(work, LM_WORD_PRODUCT_WORK_LIMBS) == 0, "%zu by %zu bits left digits", a_bits, b_bits);
  CHECK(equal_with_fences(r, in_java_order(cx, product, rn), rn), "%zu by %zu bits", a_bits, b_bits);
  lm_release(cx, mark);
}

TEST(words_multiply_as_limbs_do) {
  const size_t most = (size_t)LM_WORD_PRODUCT_WORDS * LM_WORD_BITS;
  for (size_t bits = most; bits > 0 && cx->kernels->word_product != NULL; bits -= 1 + bits / 700) {
    check_product(cx, bits, 0);
    check_product(cx, bits, test_between(1, bits));
    check_product(cx, bits, test_between(bits, most));
  }
}
