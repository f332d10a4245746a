// The square root's kernel, on the back ends that have one.
#include "algorithm/root/root.h"
#include "harness.h"

// Returns whether the kernel was unsure.
static bool check_estimate(const lm_context *cx, const lm_limb *a, size_t n) {
  lm_thresholds table = *cx->thresholds;
  table.root_vector = LM_NEVER;
  table.root_karatsuba = 30;
  size_t sn = lm_ceil_div(n, 2);
  lm_limb *exact = lm_take(cx, sn);
  lm_sqrtrem(&(lm_context){cx->kernels, &table, cx->scratch}, exact, NULL, a, n);
  lm_limb *s = test_number(cx, sn);
  bool may_be_short = cx->kernels->sqrt(cx->scratch, s, a, n);
  if (may_be_short && !test_equal(s, exact, sn)) (void)lm_increase(s, sn, 1);
  CHECK(test_equal(s, exact, sn), "the root of %zu limbs", n);
  return may_be_short;
}

// Hard operands, and the squares of such with their neighbours.
static void check_length(const lm_context *cx, size_t root_bits) {
  lm_scratch_mark mark = lm_save(cx);
  size_t bits = 2 * root_bits - test_between(0, 1);
  (void)check_estimate(cx, test_number_of_bits(cx, bits), lm_limbs_for_bits(bits));
  size_t sn = lm_limbs_for_bits(root_bits);
  const lm_limb *s = test_number_of_bits(cx, root_bits);
  lm_limb *square = test_product(cx, s, sn, s, sn);
  (void)lm_decrease(square, 2 * sn, 1);
  for (int i = 0; i < 3; i++) {
    (void)check_estimate(cx, square, lm_trim(square, 2 * sn));
    (void)lm_increase(square, 2 * sn, 1);
  }
  lm_release(cx, mark);
}

TEST(root_kernel_is_right_when_it_is_sure) {
  if (cx->kernels->sqrt == NULL) return;
  for (size_t bits = 34; bits < 1600; bits++) check_length(cx, bits);
  for (int round = 0; round < 2000; round++) check_length(cx, test_between(340, 364));
  for (size_t bits = (size_t)LM_SQRT_KERNEL_LIMBS * LM_LIMB_BITS; bits > 1600; bits -= bits / 4) {
    check_length(cx, bits);
  }
}

TEST(root_kernel_is_sure_of_random_numbers) {
  for (size_t n = 2; n < 100 && cx->kernels->sqrt != NULL; n++) {
    lm_limb *a = lm_take(cx, n);
    for (size_t i = 0; i < n; i++) a[i] = test_random();
    CHECK(!check_estimate(cx, a, n), "%zu limbs", n);
  }
}
