// The schoolbook product of two numbers in digits, scanned by columns with no carries.
//
// One factor is laid out as rows: eight copies, moved up by 0 to 7 digits. A column is one vector of the
// product, and the sum of aligned rows times single digits of the other factor, so it needs no shuffle.
#ifndef LM_VECTOR_ARCH_IFMA_PRODUCT_H
#define LM_VECTOR_ARCH_IFMA_PRODUCT_H

#include "vector/arch/ifma/digits.h"

// A block is vector v of all eight copies.
enum { LM_BLOCK_LIMBS = LM_LANES * LM_LANES };

LM_INLINE size_t lm_blocks_for(size_t digits) { return lm_vectors_for(digits + LM_LANES - 1); }

// Lays out the block that ends in vector x, which follows the vector `below`.
LM_INLINE void lm_spread_block(lm_limb *block, lm_vec x, lm_vec below) {
  LM_UNROLL
  for (size_t s = 0; s < LM_LANES; s++) lm_vec_store(block + s * LM_LANES, lm_lanes(x, below, LM_LANES - s));
}

// Lays out a, of this many digits, as lm_blocks_for(digits) blocks.
LM_INLINE void lm_spread_rows(lm_limb *rows, const lm_limb *a, size_t digits) {
  lm_vec below = lm_vec_zero();
  for (size_t v = 0; v < lm_blocks_for(digits); v++) {
    lm_vec x = v < lm_vectors_for(digits) ? lm_vec_load(a + v * LM_LANES) : lm_vec_zero();
    lm_spread_block(rows + v * LM_BLOCK_LIMBS, x, below);
    below = x;
  }
}

// The running sums of a column. Terms go to two sets by turns, so that fewer wait for each other.
typedef struct {
  lm_vec low[2];
  lm_vec high[2];
} lm_column;

LM_INLINE void lm_column_add(lm_column *sum, size_t turn, lm_vec row, lm_vec digit, __mmask8 lanes) {
  sum->low[turn % 2] = _mm512_mask_madd52lo_epu64(sum->low[turn % 2], lanes, row, digit);
  sum->high[turn % 2] = _mm512_mask_madd52hi_epu64(sum->high[turn % 2], lanes, row, digit);
}

// The column's lanes, with each high half moved up a digit. *below holds the last column's high halves.
LM_INLINE lm_vec lm_column_total(const lm_column *sum, lm_vec *below) {
  lm_vec high = lm_vec_add(sum->high[0], sum->high[1]);
  lm_vec moved = lm_lanes(high, *below, LM_LANES - 1);
  *below = high;
  return lm_vec_add(lm_vec_add(sum->low[0], sum->low[1]), moved);
}

// In a square, row s of block v times digit s of vector j gives the cross terms a[i] a[k], i > k, in these
// lanes. Needs: distance = v - j.
LM_INLINE __mmask8 lm_cross_lanes(size_t distance, size_t s) {
  return (__mmask8)(0xffU << (2 * s + 1 - lm_min(2 * s + 1, distance * LM_LANES)));
}

// Column k of a square, from its cross terms and vector k / 2 of a.
LM_INLINE lm_vec lm_add_diagonal(lm_vec cross, lm_vec a, size_t k) {
  lm_vec x = _mm512_permutexvar_epi64((lm_vec)((lm_pack){0, 0, 1, 1, 2, 2, 3, 3} + k % 2 * 4), a);
  lm_vec low = _mm512_maskz_madd52lo_epu64(0x55, lm_vec_zero(), x, x);
  return lm_vec_add(lm_vec_add(cross, _mm512_mask_madd52hi_epu64(low, 0xaa, x, x)), cross);
}

// Writes columns [from, to) of rows times b to p, uncarried, and one more if their count is odd. The high
// halves that column from - 1 would pass to the first lane are left out.
// Needs: b has `vectors` vectors; the shorter factor has under 2,048 digits.
void lm_ifma_columns(lm_limb *p, const lm_limb *rows, size_t blocks, const lm_limb *b, size_t vectors,
                     size_t from, size_t to);

// Writes all 2 `vectors` columns of a^2 to p, uncarried. Needs: rows is a's; a has under 2,048 digits.
void lm_ifma_square_columns(lm_limb *p, const lm_limb *rows, size_t blocks, const lm_limb *a, size_t vectors);

#endif
