// Columns go in pairs, which share each digit's load and give the eight independent sums that two IFMA units
// with a latency of four cycles need.
#include "vector/arch/ifma/product.h"

LM_INLINE void add_row(lm_column *sum, const lm_limb *block, size_t s, lm_vec digit, __mmask8 lanes) {
  if (lanes != 0) lm_column_add(sum, s, lm_vec_load_once(block + s * LM_LANES), digit, lanes);
}

// Adds a block times eight digits. `distance` is 2 for a whole block; see lm_cross_lanes for 0 and 1.
LM_INLINE void add_block(lm_column *sum, const lm_limb *block, const lm_limb *digits, size_t distance) {
  LM_UNROLL
  for (size_t s = 0; s < LM_LANES; s++)
    add_row(sum, block, s, lm_vec_all(digits[s]), lm_cross_lanes(distance, s));
}

// Adds to columns k and k + 1 their terms from the vectors of b below `end`. Needs: end <= k + 1.
LM_INLINE void add_shared(lm_column *even, lm_column *odd, const lm_limb *rows, size_t blocks,
                          const lm_limb *b, size_t k, size_t end) {
  size_t j = k + 1 - lm_min(k + 1, blocks);
  if (j < end && k + 1 >= blocks) {
    add_block(even, rows + (k - j) * LM_BLOCK_LIMBS, b + j * LM_LANES, 2);
    j++;
  }
  for (; j < end; j++) {
    const lm_limb *block = rows + (k - j) * LM_BLOCK_LIMBS;
    LM_UNROLL
    for (size_t s = 0; s < LM_LANES; s++) {
      lm_vec digit = lm_vec_all(b[j * LM_LANES + s]);
      add_row(even, block, s, digit, 0xff);
      add_row(odd, block + LM_BLOCK_LIMBS, s, digit, 0xff);
    }
  }
}

void lm_ifma_columns(lm_limb *p, const lm_limb *rows, size_t blocks, const lm_limb *b, size_t vectors,
                     size_t from, size_t to) {
  lm_vec below = lm_vec_zero();
  for (size_t k = from; k < to; k += 2, p += (size_t)2 * LM_LANES) {
    lm_column even = {0};
    lm_column odd = {0};
    add_shared(&even, &odd, rows, blocks, b, k, lm_min(k + 1, vectors));
    if (k + 1 < vectors) add_block(&odd, rows, b + (k + 1) * LM_LANES, 2);
    lm_vec_store(p, lm_column_total(&even, &below));
    lm_vec_store(p + LM_LANES, lm_column_total(&odd, &below));
  }
}

void lm_ifma_square_columns(lm_limb *p, const lm_limb *rows, size_t blocks, const lm_limb *a,
                            size_t vectors) {
  lm_vec below = lm_vec_zero();
  for (size_t j = 0; j < vectors; j++, p += (size_t)2 * LM_LANES) {
    lm_column even = {0};
    lm_column odd = {0};
    const lm_limb *digits = a + j * LM_LANES;
    add_shared(&even, &odd, rows, blocks, a, 2 * j, j);
    add_block(&even, rows + j * LM_BLOCK_LIMBS, digits, 0);
    if (j + 1 < blocks) add_block(&odd, rows + (j + 1) * LM_BLOCK_LIMBS, digits, 1);
    lm_vec_store(p, lm_add_diagonal(lm_column_total(&even, &below), lm_vec_load(digits), 0));
    lm_vec_store(p + LM_LANES, lm_add_diagonal(lm_column_total(&odd, &below), lm_vec_load(digits), 1));
  }
}
