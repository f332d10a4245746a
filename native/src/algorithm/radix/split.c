// From a number to its chunks, by divide and conquer (Brent and Zimmermann, "Modern Computer
// Arithmetic", 1.7.2): divide by the power of the base that halves the number, and go on with quotient and
// remainder. All the divisions of one level share a prepared divisor.
#include "algorithm/div/div.h"
#include "algorithm/div/estimate.h"
#include "algorithm/radix/chunks.h"

typedef struct {
  lm_limb_divisor base;
  size_t levels;
  lm_power powers[LM_MAX_LEVELS];
  const lm_barrett *divisors[LM_MAX_LEVELS];
} splitter;

// Each step of a division by one limb waits for the last, so a pass runs several divisions, each on the
// quotient of the one before. Their remainders take the low limbs, and the last quotient moves up.
LM_INLINE void split_by_passes(lm_limb *x, size_t m, lm_limb_divisor base) {
  enum { DIVISIONS = 3 };
  for (; m > DIVISIONS; x += DIVISIONS, m -= DIVISIONS) {
    lm_limb rests[DIVISIONS] = {0};
    for (size_t i = m; i-- > 0;) {
      lm_limb limb = x[i];
      LM_UNROLL
      for (size_t j = 0; j < DIVISIONS; j++) limb = lm_divide_next_limb(&rests[j], limb, base);
      if (i + DIVISIONS < m) x[i + DIVISIONS] = limb;
    }
    for (size_t j = 0; j < DIVISIONS; j++) x[j] = rests[j] >> base.shift;
  }
  for (; m > 1; x++, m--) {
    lm_limb rest = x[m - 1] << base.shift;
    for (size_t i = m - 1; i-- > 0;) x[i + 1] = lm_divide_next_limb(&rest, x[i], base);
    x[0] = rest >> base.shift;
  }
}

static void split_leaf(lm_limb *x, size_t m, lm_limb_divisor base) {
  // The decimal base needs no shift, and the compiler drops those steps when it knows.
  if (base.shift == 0) {
    split_by_passes(x, m, (lm_limb_divisor){base.shifted, base.reciprocal, 0});
  } else {
    split_by_passes(x, m, base);
  }
}

static void split(const lm_context *cx, lm_limb *x, size_t m, const splitter *tree, size_t level) {
  size_t n = lm_trim(x, m);
  if (n == 0) return;
  if (level == tree->levels) {
    split_leaf(x, m, tree->base);
    return;
  }
  const lm_power *power = &tree->powers[level];
  size_t low = power->chunks;
  size_t length = power->zeros + power->n;
  if (n >= length) {
    lm_scratch_mark mark = lm_save(cx);
    size_t qn = n - length + 1;
    lm_limb *q = lm_take(cx, qn);
    lm_barrett_divrem(cx, q, x + power->zeros, x + power->zeros, n - power->zeros, tree->divisors[level]);
    lm_zero(x + length, n - length);
    lm_copy(x + low, q, lm_trim(q, qn));
    lm_release(cx, mark);
  }
  split(cx, x, low, tree, level + 1);
  split(cx, x + low, m - low, tree, level + 1);
}

void lm_split_chunks(const lm_context *cx, lm_limb *x, size_t m, lm_limb base) {
  lm_scratch_mark mark = lm_save(cx);
  splitter tree;
  tree.base = lm_limb_divisor_of(base);
  tree.levels = lm_halving_powers(cx, tree.powers, m, base, cx->thresholds->radix_format_halves);
  for (size_t level = 0; level < tree.levels; level++) {
    const lm_power *power = &tree.powers[level];
    size_t qn = power->zeros + power->n + 2;
    tree.divisors[level] = lm_barrett_prepare_for(cx, power->limbs, power->n, qn, (size_t)1 << level);
  }
  split(cx, x, m, &tree, 0);
  lm_release(cx, mark);
}
