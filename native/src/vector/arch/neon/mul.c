// Schoolbook products in strips: eight limbs of one factor meet each limb of the other in the window of
// window.h, so a limb of the result is loaded and stored once for eight products.
#include "vector/arch/neon/neon.h"
#include "vector/arch/neon/window.h"
#include "vector/rows/schoolbook.h"

// Adds a b to the an limbs of r, and writes the `width` limbs above them. For a square, where a is b, it adds
// only the terms b[i] a[j] with i < j.
LM_INLINE void add_strip(lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b, size_t width,
                         bool square) {
  lm_limb t[LM_CHUNK] = {0};
  if (square) {
    LM_UNROLL
    for (size_t j = 1; j < width; j++) lm_window_step(t, j, b, b[j], r + j, LM_EDGE_ADD);
  }
  for (size_t j = square ? width : 0; j < an; j++) lm_window_step(t, width, b, a[j], r + j, LM_EDGE_ADD);
  lm_window_copy(r + an, t, width);
}

static void add_any_strip(lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b, size_t width,
                          bool square) {
  if (width >= LM_CHUNK) add_strip(r, a, an, b, LM_CHUNK, square);
  if (width == 7) add_strip(r, a, an, b, 7, square);
  if (width == 6) add_strip(r, a, an, b, 6, square);
  if (width == 5) add_strip(r, a, an, b, 5, square);
  if (width == 4) add_strip(r, a, an, b, 4, square);
  if (width == 3) add_strip(r, a, an, b, 3, square);
  if (width == 2) add_strip(r, a, an, b, 2, square);
  if (width == 1) add_strip(r, a, an, b, 1, square);
}

void lm_neon_mul(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b, size_t bn) {
  (void)scratch;
  lm_zero(r, an);
  for (size_t i = 0; i < bn; i += LM_CHUNK) add_any_strip(r + i, a, an, b + i, bn - i, false);
}

void lm_neon_sqr(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t n) {
  (void)scratch;
  lm_zero(r, n);
  for (size_t i = 0; i < n; i += LM_CHUNK) add_any_strip(r + 2 * i, a + i, n - i, a + i, n - i, true);
  lm_square_from_cross_terms(r, a, n);
}

void lm_neon_mul_band(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b,
                      size_t bn, size_t from, size_t to) {
  lm_band_by_rows(scratch, r, a, an, b, bn, from, to, lm_neon_addmul_1);
}
