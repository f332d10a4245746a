// The pair kernels, against arithmetic in 128 bits.
#include "harness.h"
#include "vector/gcd/pair.h"

static int64_t entry(unsigned bits) {
  lm_limb magnitude = (test_between(0, 2) == 0 ? LM_LIMB_MAX : test_random()) >> (64 - bits);
  if (test_between(0, 7) == 0) return 0;
  return test_between(0, 1) ? (int64_t)magnitude : -(int64_t)magnitude;
}

static lm_limb *combination(const lm_context *cx, const int64_t row[2], lm_limb *const pair[2], size_t n) {
  lm_limb *r = lm_take_copy(cx, n, pair[0], 0);
  for (size_t k = 0; k < 2; k++) {
    lm_signed_wide carry = 0;
    for (size_t i = 0; i < n; i++) {
      carry += (lm_signed_wide)pair[k][i] * row[k] + r[i];
      r[i] = (lm_limb)carry;
      carry >>= 64;
    }
  }
  return r;
}

TEST(gcd_apply_kernels) {
  static const unsigned WIDTHS[] = {1, 12, 52, 53, 63};
  const lm_kernels *kernels = cx->kernels;
  for (size_t round = 0; round < 8000; round++) {
    lm_scratch_mark mark = lm_save(cx);
    size_t n = test_between(1, 40);
    unsigned bits = WIDTHS[round % 5];
    lm_limb_matrix m = {{{entry(bits), entry(bits)}, {entry(bits), entry(bits)}}};
    lm_limb *pair[2] = {test_number(cx, n), test_number(cx, n)};
    const lm_limb *x = combination(cx, m.at[0], pair, n);
    const lm_limb *y = combination(cx, m.at[1], pair, n);
    (round % 2 ? kernels->apply : kernels->apply_ct)(pair[0], pair[1], n, &m);
    CHECK(test_equal(pair[0], x, n) && test_equal(pair[1], y, n), "round %zu, %zu limbs", round, n);
    lm_release(cx, mark);
  }
}
