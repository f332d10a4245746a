// Products of tiles, for vector/arch/ifma/lane_form.c. A tile is five vectors, which hold five digits of a
// number in each lane. Ten loads feed the fifty multiplications of two tiles, and no digit ever changes
// lanes.
//
// The top digit of a stored tile has only 51 bits, so the sum of two tiles is still five digits.
#ifndef LM_VECTOR_ARCH_IFMA_TILES_H
#define LM_VECTOR_ARCH_IFMA_TILES_H

#include "vector/arch/ifma/digits.h"

enum {
  LM_TILE = 5,
  LM_TILE_LIMBS = LM_TILE * LM_LANES,
  LM_TILE_BITS = LM_TILE * LM_DIGIT_BITS - 1,
  LM_TILE_COLUMNS = 2 * LM_TILE,
};

typedef struct {
  lm_vec digit[LM_TILE];
} lm_tile;

// The columns of a sum of such products, as sums of low and of high halves.
typedef struct {
  lm_vec low[LM_TILE_COLUMNS];
  lm_vec high[LM_TILE_COLUMNS];
} lm_tile_sum;

LM_INLINE unsigned lm_tile_digit_bits(size_t i) { return LM_DIGIT_BITS - (i == LM_TILE - 1); }
LM_INLINE lm_limb lm_tile_digit_max(size_t i) { return ((lm_limb)1 << lm_tile_digit_bits(i)) - 1; }

LM_INLINE lm_tile lm_tile_at(const lm_limb *a, size_t index) {
  lm_tile x;
  LM_UNROLL
  for (size_t i = 0; i < LM_TILE; i++)
    x.digit[i] = lm_vec_load_once(a + index * LM_TILE_LIMBS + i * LM_LANES);
  return x;
}

// The sum of two tiles of a, as a factor: the digits' spare bits are not cleared.
LM_INLINE lm_tile lm_tiles_added(const lm_limb *a, size_t first, size_t second) {
  lm_tile x;
  LM_UNROLL
  for (size_t i = 0; i < LM_TILE; i++) {
    const lm_limb *digits = a + i * LM_LANES;
    x.digit[i] =
        lm_vec_add(lm_vec_load(digits + first * LM_TILE_LIMBS), lm_vec_load(digits + second * LM_TILE_LIMBS));
    if (i > 0) x.digit[i] = lm_vec_add(x.digit[i], lm_vec_excess(x.digit[i - 1]));
  }
  return x;
}

LM_INLINE lm_vec lm_tile_column(const lm_tile_sum *sum, size_t column) {
  return lm_vec_add(sum->low[column], sum->high[column]);
}

LM_INLINE void lm_tile_add_term(lm_tile_sum *sum, size_t column, lm_vec a, lm_vec b) {
  sum->low[column] = lm_add_low(sum->low[column], a, b);
  sum->high[column + 1] = lm_add_high(sum->high[column + 1], a, b);
}

LM_INLINE void lm_tile_add_product(lm_tile_sum *sum, lm_tile x, lm_tile y) {
  LM_UNROLL
  for (size_t i = 0; i < LM_TILE; i++) {
    LM_UNROLL
    for (size_t j = 0; j < LM_TILE; j++) lm_tile_add_term(sum, i + j, x.digit[i], y.digit[j]);
  }
}

// A sum of squares, which take thirty multiplications each. The cross terms are doubled at the end.
typedef struct {
  lm_tile_sum cross;
  lm_tile_sum own;
} lm_tile_squares;

LM_INLINE void lm_tile_add_square(lm_tile_squares *squares, lm_tile x) {
  LM_UNROLL
  for (size_t j = 0; j < LM_TILE; j++) {
    LM_UNROLL
    for (size_t i = 0; i < LM_TILE; i++) {
      if (i <= j) lm_tile_add_term(i < j ? &squares->cross : &squares->own, i + j, x.digit[i], x.digit[j]);
    }
  }
}

LM_INLINE lm_tile_sum lm_tile_squares_total(const lm_tile_squares *squares) {
  lm_tile_sum sum;
  LM_UNROLL
  for (size_t c = 0; c < LM_TILE_COLUMNS; c++) {
    lm_vec cross = lm_tile_column(&squares->cross, c);
    sum.low[c] = lm_vec_add(cross, cross);
    sum.high[c] = lm_tile_column(&squares->own, c);
  }
  return sum;
}

#endif
