// Schoolbook products, a strip of eight limbs at a time on the window of vector/arch/adx/window.h.
#include "vector/arch/adx/adx.h"
#include "vector/arch/adx/rows.h"
#include "vector/arch/adx/window.h"
#include "vector/limbs.h"

// r = the n limbs of r + strip a, in n + width limbs.
LM_INLINE void add_strip(lm_limb *r, const lm_limb *strip, const lm_limb *a, size_t n, size_t width) {
  lm_limb t[LM_WINDOW_LIMBS] = {0};
  lm_window_run(t, r, strip, a, 0, n, width);
  lm_window_copy(r + n, t, width);
}

// The same, for as much of the strip's `width` limbs as fits the window.
LM_INLINE void add_any_strip(lm_limb *r, const lm_limb *strip, size_t width, const lm_limb *a, size_t n) {
  LM_WITH_WIDTH(width, add_strip, r, strip, a, n)
}

void lm_adx_mul(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b, size_t bn) {
  (void)scratch;
  lm_zero(r, an);
  for (size_t i = 0; i < bn; i += LM_WINDOW_LIMBS) add_any_strip(r + i, b + i, bn - i, a, an);
}

// As add_strip, for the cross terms whose lower limb is among a's first `width`. The window grows as it
// passes those limbs themselves.
LM_INLINE void add_cross_strip(lm_limb *r, const lm_limb *a, size_t n, size_t width) {
  lm_limb t[LM_WINDOW_LIMBS] = {0};
  LM_UNROLL
  for (size_t i = 1; i < width; i++) r[i] = lm_window_step(t, i, a, a[i], r[i]);
  lm_window_run(t, r, a, a, width, n, width);
  lm_window_copy(r + n, t, width);
}

void lm_adx_sqr(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t n) {
  (void)scratch;
  lm_zero(r, n);
  for (size_t i = 0; i < n; i += LM_WINDOW_LIMBS)
    LM_WITH_WIDTH(n - i, add_cross_strip, r + 2 * i, a + i, n - i)
  (void)lm_adx_pass(LM_PASS_SQUARES, r, a, a, n, 0);
}

// Each strip meets the limbs of a that take any of it into the band. The terms left out lie below the two
// guard limbs, and add up to less than bn B^(from - 1).
void lm_adx_mul_band(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b,
                     size_t bn, size_t from, size_t to) {
  size_t first = from - lm_min(from, LM_WINDOW_LIMBS + 1);
  lm_scratch_mark mark = lm_scratch_save(scratch);
  lm_limb *sum = lm_scratch_take(scratch, to + LM_WINDOW_LIMBS - first);
  lm_zero(sum, to - first);
  for (size_t i = 0; i < lm_min(bn, to); i += LM_WINDOW_LIMBS) {
    size_t low = first - lm_min(first, i);
    size_t high = lm_min(an, to - i);
    if (low < high) add_any_strip(sum + (i + low - first), b + i, bn - i, a + low, high - low);
  }
  lm_copy(r, sum + (from - first), to - from);
  lm_scratch_release(scratch, mark);
}
