// From chunks to their number, by divide and conquer (Brent and Zimmermann, "Modern Computer
// Arithmetic", 1.7.2): join each half, then multiply the upper one by a power of the base. All the products
// of one level share that power's transform.
#include "algorithm/mul/factor.h"
#include "algorithm/radix/chunks.h"

typedef struct {
  lm_limb base;
  size_t levels;
  lm_power powers[LM_MAX_LEVELS];
  lm_mul_plan plans[LM_MAX_LEVELS];
  lm_factor factors[LM_MAX_LEVELS];
} joiner;

// Horner's rule. The number so far lies above chunk i, and moves down a limb as it takes that chunk in.
static void join_leaf(lm_limb *x, size_t m, lm_limb base) {
  for (size_t i = m - 1; i-- > 0;) {
    lm_limb carry = x[i];
    for (size_t j = i + 1; j < m; j++) x[j - 1] = lm_mul_add(x[j], base, 0, &carry);
    x[m - 1] = carry;
  }
}

static void join(const lm_context *cx, lm_limb *x, size_t m, const joiner *tree, size_t level) {
  if (level == tree->levels) {
    join_leaf(x, m, tree->base);
    return;
  }
  const lm_power *power = &tree->powers[level];
  size_t low = power->chunks;
  join(cx, x, low, tree, level + 1);
  join(cx, x + low, m - low, tree, level + 1);
  size_t high = lm_trim(x + low, m - low);
  if (high == 0) return;
  lm_scratch_mark mark = lm_save(cx);
  size_t n = high + power->n;
  lm_limb *product = lm_take(cx, n);
  lm_mul_by_factor(cx, tree->plans[level], product, x + low, high, &tree->factors[level]);
  lm_zero(x + low, high);
  (void)lm_add_into(cx, x + power->zeros, m - power->zeros, product, n);
  lm_release(cx, mark);
}

void lm_join_chunks(const lm_context *cx, lm_limb *x, size_t m, lm_limb base) {
  lm_scratch_mark mark = lm_save(cx);
  joiner tree;
  tree.base = base;
  tree.levels = lm_halving_powers(cx, tree.powers, m, base, cx->thresholds->radix_parse_halves);
  for (size_t level = 0; level < tree.levels; level++) {
    const lm_power *power = &tree.powers[level];
    size_t longest_half = power->zeros + power->n + level + 1;
    tree.plans[level] = lm_plan_products(cx, longest_half + power->n, power->n);
    tree.factors[level] = lm_factor_of(cx, tree.plans[level], power->limbs, power->n);
  }
  join(cx, x, m, &tree, 0);
  lm_release(cx, mark);
}
