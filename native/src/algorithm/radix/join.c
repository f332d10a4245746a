// From chunks to their number, by divide and conquer (Brent and Zimmermann, "Modern Computer
// Arithmetic", 1.7.2): join each half, then multiply the upper one by a power of the base. All the products
// of one level share that power's transform, and a level is finished before the next begins, so only one
// transform is held at a time.
#include "algorithm/mul/factor.h"
#include "algorithm/radix/chunks.h"

enum { CHUNKS_A_PASS = 3 };

// Horner's rule. The number so far lies above the chunks that are still to come, and moves down a limb as it
// takes each in. One product's carries make a chain, so a pass runs `count` products, each on the output of
// the one before.
LM_INLINE void take_chunks(lm_limb *x, size_t at, size_t m, lm_limb base, size_t count) {
  lm_limb carries[CHUNKS_A_PASS];
  LM_UNROLL
  for (size_t k = 0; k < count; k++) carries[k] = x[at + count - 1 - k];
  for (size_t j = at + count; j < m; j++) {
    lm_limb limb = x[j];
    LM_UNROLL
    for (size_t k = 0; k < count; k++) limb = lm_mul_add(limb, base, 0, &carries[k]);
    x[j - count] = limb;
  }
  // Each product's last carry still goes through the later products.
  LM_UNROLL
  for (size_t first = 0; first < count; first++) {
    lm_limb limb = carries[first];
    LM_UNROLL
    for (size_t k = first + 1; k < count; k++) limb = lm_mul_add(limb, base, 0, &carries[k]);
    x[m - count + first] = limb;
  }
}

static void join_leaf(const lm_context *cx, lm_limb *x, size_t m, const void *argument) {
  (void)cx;
  lm_limb base = *(const lm_limb *)argument;
  size_t left = m - 1;
  for (; left % CHUNKS_A_PASS != 0; left--) take_chunks(x, left - 1, m, base, 1);
  for (; left > 0; left -= CHUNKS_A_PASS) take_chunks(x, left - CHUNKS_A_PASS, m, base, CHUNKS_A_PASS);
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
