// GF(2^m), against products that are made a bit at a time.
#include "algorithm/gf2/field.h"
#include "harness.h"

static bool bit(const lm_limb *a, size_t at) { return a[at / 64] >> at % 64 & 1; }

static lm_limb *plain_product(const lm_context *cx, const lm_limb *a, const lm_limb *b, const lm_limb *f,
                              size_t m) {
  size_t n = lm_limbs_for_bits(m);
  lm_limb *r = lm_take_copy(cx, n + 1, a, 0);
  for (size_t i = m; i-- > 0;) {
    (void)cx->kernels->shift_left(r, r, n + 1, 1);
    if (bit(r, m)) lm_gf2_add_ct(r, f, lm_limbs_for_bits(m + 1));
    if (bit(b, i)) lm_gf2_add_ct(r, a, n);
  }
  return r;
}

static lm_limb *any_element(const lm_context *cx, size_t m) {
  size_t bits = test_between(0, 1) ? m : test_between(1, m);
  return lm_take_copy(cx, lm_limbs_for_bits(m), test_number_of_bits(cx, bits), lm_limbs_for_bits(bits));
}

static void check_elements(const lm_context *cx, const lm_gf2_field *field, const lm_limb *f) {
  size_t m = field->degree;
  size_t n = lm_limbs_for_bits(m);
  const lm_limb *a = any_element(cx, m);
  const lm_limb *b = any_element(cx, m);
  lm_limb *r = lm_take(cx, n);
  lm_gf2_multiply_ct(field, r, a, b);
  CHECK(test_equal(r, plain_product(cx, a, b, f, m), n), "product, degree %zu", m);
  lm_gf2_sqrt_ct(field, r, a);
  CHECK(test_equal(a, plain_product(cx, r, r, f, m), n), "root, degree %zu", m);
  CHECK(lm_gf2_invert_ct(field, r, a) == LM_LIMB_MAX, "degree %zu", m);
  const lm_limb *one = plain_product(cx, r, a, f, m);
  CHECK(lm_bit_length(one, n) == 1 && lm_bit_length(r, n) <= m, "inverse, degree %zu", m);

  const lm_limb *exponent = test_number(cx, 1);
  const lm_limb *power = one;
  for (size_t i = 64; i-- > 0;) {
    power = plain_product(cx, power, power, f, m);
    if (bit(exponent, i)) power = plain_product(cx, power, a, f, m);
  }
  lm_gf2_pow_ct(field, r, a, lm_bounded_of(exponent, 1));
  CHECK(test_equal(r, power, n), "power, degree %zu", m);

  lm_zero(r, n);
  for (size_t i = 0; i < m; i++) {
    lm_gf2_multiply_ct(field, r, r, r);
    lm_gf2_add_ct(r, a, n);
  }
  CHECK(lm_bit_length(r, n) == lm_gf2_trace_ct(field, a), "trace, degree %zu", m);
}

// Tries polynomials with tails of up to this many bits until one is irreducible.
static void check_some_field(const lm_context *cx, size_t m, size_t tail_bits) {
  size_t n = lm_limbs_for_bits(m);
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *constants = lm_take(cx, LM_GF2_CONSTANTS * n);
  lm_limb *f = lm_take(cx, lm_limbs_for_bits(m + 1));
  do {
    lm_zero(f, lm_limbs_for_bits(m + 1));
    for (size_t i = 0; i <= m; i++) {
      if (i == 0 || i == m || (i < tail_bits && test_random() % 2)) f[i / 64] |= (lm_limb)1 << i % 64;
    }
  } while (!lm_gf2_prepare(cx, constants, f, m, lm_carryless_of(cx->kernels)));
  lm_gf2_field field;
  lm_gf2_open(cx, &field, constants, m, lm_carryless_of(cx->kernels));
  for (int round = 0; round < 6; round++) check_elements(cx, &field, f);
  lm_release(cx, mark);
}

TEST(gf2_fields_of_every_shape) {
  for (size_t m = 1; m <= 66; m++) check_some_field(cx, m, m);
  for (size_t limbs = 2; limbs <= 10; limbs++) {
    check_some_field(cx, 64 * limbs - test_between(0, 40), 20);
    check_some_field(cx, 64 * limbs, test_between(65, 128));
    if (limbs <= 5) check_some_field(cx, 64 * limbs - test_between(0, 63), SIZE_MAX);
  }
}

// Gauss: 2^m is the sum, over the divisors d of m, of d times the number of irreducibles of degree d.
TEST(gf2_counts_the_irreducible_polynomials) {
  enum { MOST = 12 };
  size_t count[MOST + 1] = {[1] = 1};  // x, which lm_gf2_prepare does not take
  lm_limb constants[LM_GF2_CONSTANTS];
  for (size_t m = 1; m <= MOST; m++) {
    for (lm_limb f = lm_max(1 << m, 3); f < (lm_limb)2 << m; f++) {
      count[m] += lm_gf2_prepare(cx, constants, &f, m, lm_carryless_of(cx->kernels));
    }
    size_t total = 0;
    for (size_t d = 1; d <= m; d++) total += m % d == 0 ? d * count[d] : 0;
    CHECK(total == (size_t)1 << m, "degree %zu has %zu", m, count[m]);
  }
}
