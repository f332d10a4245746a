// From chunks to their number, by divide and conquer (Brent and Zimmermann, "Modern Computer
// Arithmetic", 1.7.2): join each half, then multiply the upper one by a power of the base. All the products
// of one level share that power's transform, and a level is finished before the next begins, so only one
// transform is held at a time.
#include "algorithm/mul/factor.h"
#include "algorithm/radix/chunks.h"

// Horner's rule. The number so far lies above chunk i, and moves down a limb as it takes that chunk in.
static void join_leaf(const lm_context *cx, lm_limb *x, size_t m, const void *argument) {
  (void)cx;
  lm_limb base = *(const lm_limb *)argument;
  for (size_t i = m - 1; i-- > 0;) {
    lm_limb carry = x[i];
    for (size_t j = i + 1; j < m; j++) x[j - 1] = lm_mul_add(x[j], base, 0, &carry);
    x[m - 1] = carry;
  }
}

typedef struct {
  lm_power power;
  lm_mul_plan plan;
  lm_factor factor;
} seam;

static void join_halves(const lm_context *cx, lm_limb *x, size_t m, const void *argument) {
  const seam *at = argument;
  size_t low = at->power.chunks;
  size_t high = lm_trim(x + low, m - low);
  if (high == 0) return;
  lm_scratch_mark mark = lm_save(cx);
  size_t n = high + at->power.n;
  lm_limb *product = lm_take(cx, n);
  lm_mul_by_factor(cx, at->plan, product, x + low, high, &at->factor);
  lm_zero(x + low, high);
  (void)lm_add_into(cx, x + at->power.zeros, m - at->power.zeros, product, n);
  lm_release(cx, mark);
}

void lm_join_chunks(const lm_context *cx, lm_limb *x, size_t m, lm_limb base) {
  lm_scratch_mark mark = lm_save(cx);
  lm_power powers[LM_MAX_LEVELS];
  size_t levels = lm_halving_powers(cx, powers, m, base, cx->thresholds->radix_parse_halves);
  lm_each_piece(cx, x, m, powers, levels, join_leaf, &base);
  for (size_t level = levels; level-- > 0;) {
    lm_scratch_mark level_mark = lm_save(cx);
    lm_power power = powers[level];
    size_t longest_half = power.zeros + power.n + level + 1;
    // The top level has one product, and so nothing to share.
    lm_mul_plan plan = level > 0 ? lm_plan_products(cx, longest_half + power.n, power.n) : (lm_mul_plan){0};
    const seam at = {power, plan, lm_factor_of(cx, plan, power.limbs, power.n)};
    lm_each_piece(cx, x, m, powers, level, join_halves, &at);
    lm_release(cx, level_mark);
  }
  lm_release(cx, mark);
}
