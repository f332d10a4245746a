// Each triangle is aligned at its narrow corner, so that only its widest block of digits is partial. For
// N = 19, where a box is eight digits by eight lanes:
//
//   low, from column -5:               high, from column N - 2:
//     digits  0 to  2  [ ][ ][ ]         digits  0 to  7  [ ]
//     digits  3 to 10     [ ][ ]         digits  8 to 15  [ ][ ]
//     digits 11 to 18        [ ]         digits 16 to 18  [ ][ ][ ]
//
// The low N columns of p + k n add up to a multiple of R. The high triangle has the top two of them, and the
// rest are worth under N + 4 units of column N - 1. So rounding that column gives its exact carry.
#include "vector/arch/ifma/triangles.h"

enum { MOST_VECTORS = LM_TRIANGLE_MOST_VECTORS, STRIDE = MOST_VECTORS * LM_LANES, GUARD_COLUMNS = 2 };

// The lanes that N digits leave empty in their vectors.
LM_INLINE size_t gap_of(size_t digits) { return lm_vectors_for(digits) * LM_LANES - digits; }

// Adds digits [from, to) of a block, times their rows, to `vectors` sums. Needs: from is even.
LM_INLINE void add_block(lm_halves *sums, lm_halves *digit_pairs, size_t vectors, const lm_limb *digits,
                         const lm_limb *rows, size_t from, size_t to) {
  // clang 19 would otherwise learn the count too late to keep the sums in registers.
  LM_UNROLL
  for (size_t fixed = 1; fixed <= MOST_VECTORS; fixed++) {
    if (vectors != fixed) continue;
#pragma GCC unroll 1
    for (size_t s = from; s < to; s += 2) {
      lm_add_row_pair(sums, fixed, digits + s, rows + s * STRIDE, STRIDE);
      lm_halves_add(digit_pairs, lm_vec_all(digits[s]), lm_vec_all(digits[s + 1]));
    }
  }
}

LM_INLINE void low_triangle(lm_limb *k, const lm_limb *p, const lm_triangle *factor, size_t gap,
                            size_t vectors) {
  lm_halves sums[MOST_VECTORS];
  LM_UNROLL
  for (size_t v = 0; v < vectors; v++) sums[v] = factor->starts[v];
  lm_vec below = lm_vec_zero();
  lm_vec excess = below;
  lm_halves digit_pairs = {below, below};
  LM_UNROLL
  for (size_t v = 0; v < vectors; v++) {
    size_t from = v == 0 ? gap - gap % 2 : 0;
    add_block(sums + v, &digit_pairs, vectors - v, p + v * LM_LANES - gap, factor->rows[0], from, LM_LANES);
    lm_vec_store(k + v * LM_LANES - gap, lm_loosen(&excess, lm_paired_columns(&below, sums[v], digit_pairs)));
  }
}

LM_INLINE void high_triangle(lm_limb *r, const lm_limb *p, const lm_limb *k, const lm_triangle *factor,
                             size_t gap, size_t vectors) {
  lm_halves sums[MOST_VECTORS];
  lm_vec below = lm_vec_zero();
  lm_vec excess = below;
  lm_halves digit_pairs = {below, below};
  LM_UNROLL
  for (size_t v = 0; v < vectors; v++) {
    sums[v] = lm_halves_plus(factor->starts[v], digit_pairs);  // it does not meet the earlier blocks
    const lm_limb *rows = factor->rows[0] + (vectors - 1 - v) * LM_LANES;
    add_block(sums, &digit_pairs, v + 1, k + v * LM_LANES, rows, 0, LM_LANES - (v + 1 == vectors ? gap : 0));
  }
  p += vectors * LM_LANES - gap - GUARD_COLUMNS;
  lm_vec last = lm_vec_zero();
  LM_UNROLL
  for (size_t v = 0; v <= vectors; v++) {
    lm_vec x = v < vectors ? lm_paired_columns(&below, sums[v], digit_pairs) : lm_carried_out(below);
    if (v == 0) x = lm_vec_add(x, _mm512_maskz_set1_epi64(1 << (GUARD_COLUMNS - 1), LM_LOOSE_MASK / 2));
    x = lm_loosen(&excess, lm_vec_add(x, lm_vec_load(p + v * LM_LANES)));
    if (v > 0) lm_vec_store(r + (v - 1) * LM_LANES, lm_lanes(x, last, GUARD_COLUMNS));
    last = x;
  }
}

void lm_ifma_low_triangle(lm_limb *k, const lm_limb *p, const lm_triangles *triangles, size_t digits) {
  LM_UNROLL
  for (size_t vectors = LM_TRIANGLE_LEAST_VECTORS; vectors <= MOST_VECTORS; vectors++) {
    if (lm_vectors_for(digits) == vectors) low_triangle(k, p, &triangles->low, gap_of(digits), vectors);
  }
}

void lm_ifma_high_triangle(lm_limb *r, const lm_limb *p, const lm_limb *k, const lm_triangles *triangles,
                           size_t digits) {
  LM_UNROLL
  for (size_t vectors = LM_TRIANGLE_LEAST_VECTORS; vectors <= MOST_VECTORS; vectors++) {
    if (lm_vectors_for(digits) == vectors) high_triangle(r, p, k, &triangles->high, gap_of(digits), vectors);
  }
}

// Fills in the other rows from the first.
static void move_rows(lm_triangle *factor, size_t lanes) {
  for (size_t s = 1; s < LM_LANES; s++) {
    for (size_t at = 0; at < lanes; at++) factor->rows[s][at] = at < s ? 0 : factor->rows[0][at - s];
  }
}

// Takes the pairs of rows [from, to) out of the starts of `vectors` sums, which meet them from lane `at` on.
static void owe_pairs(lm_triangle *factor, size_t first, size_t vectors, size_t at, size_t from, size_t to) {
  for (size_t v = first; v < first + vectors; v++, at += LM_LANES) {
    lm_halves pairs = {lm_vec_zero(), lm_vec_zero()};
    for (size_t s = from; s < to; s += 2)
      lm_halves_add(&pairs, lm_vec_load(factor->rows[s] + at), lm_vec_load(factor->rows[s + 1] + at));
    factor->starts[v] = lm_halves_minus(factor->starts[v], pairs);
  }
}

// r = -1/n mod R. Each digit clears one more column of 1 + r n.
static void negated_inverse(lm_limb *r, const lm_limb *n, size_t digits) {
  lm_limb lowest = 0 - lm_inverse_mod_limb(n[0]);
  lm_wide column = 1;
  for (size_t c = 0; c < digits; c++) {
    for (size_t i = 0; i < c; i++) column += lm_mul_wide(r[i], n[c - i]);
    r[c] = lm_low(column) * lowest & LM_LOOSE_MASK;
    column = (column + lm_mul_wide(r[c], n[0])) >> LM_LOOSE_BITS;
  }
}

void lm_ifma_prepare_triangles(lm_triangles *triangles, const lm_limb *n, size_t digits) {
  size_t vectors = lm_vectors_for(digits);
  size_t lanes = vectors * LM_LANES;
  size_t gap = gap_of(digits);
  memset(triangles, 0, sizeof *triangles);
  negated_inverse(triangles->low.rows[0], n, digits);
  move_rows(&triangles->low, lanes);
  // In the high rows, the lowest lane of the last vector holds n's top digit, N - 2, before they move up.
  for (size_t s = 0; s < LM_LANES; s++) {
    for (size_t at = 0; at < lanes; at++) {
      size_t i = at + LM_LANES - GUARD_COLUMNS - gap - s;  // huge, if it lies below n
      triangles->high.rows[s][at] = i < digits ? n[i] : 0;
    }
  }
  for (size_t v = 0; v < vectors; v++) {
    owe_pairs(&triangles->low, v, vectors - v, 0, v == 0 ? gap - gap % 2 : 0, LM_LANES);
    owe_pairs(&triangles->high, 0, v + 1, (vectors - 1 - v) * LM_LANES, 0,
              LM_LANES - (v + 1 == vectors ? gap : 0));
  }
}
