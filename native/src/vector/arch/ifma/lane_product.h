// Eight Montgomery products at once, one a lane, in the layout of vector/arch/ifma/lane_layout.h. A number is
// t tiles a_i in the radix T = 2^259, and R = T^t.
//
// Range. With M = 2^bits, R >= 4M. For factors under 2M and a quotient q < R, (a b + q m) / R < M + M.
//
// The product and its reduction are scanned together, by diagonals (the "finely integrated product scanning"
// of Koc, Acar and Kaliski, 1996). Diagonal k sums a_i b_j + q_i m_j over i + j = k, in ten columns 52 bits
// apart:
//
//   diagonal k       | c0 c1 c2 c3 c4 | c5 c6 c7 c8 c9 |
//   diagonal k + 1                   | c0 c1 c2 c3 c4 | c5 ...
//
// c5 weighs 2^260 = 2T, so the high columns pass to the next diagonal doubled. For k < t, q_k is chosen to
// clear the low columns. From then on they are tile k - t of the result.
//
// In a long product, two mirrored tiles of a diagonal take one multiplication, since
// a_i b_j + a_j b_i = (a_i + a_j)(b_i + b_j) - a_i b_i - a_j b_j (Scott, "Missing a trick: Karatsuba
// variations", 2015). The terms to take out are a run of consecutive i, and so the difference of two running
// totals: number j is the sum of a_i b_i + q_i m_i for 0 < i <= j. Tile 0 is never paired, because its
// partner in the quotient is not known until the diagonal is complete.
//
// Columns. A product of tiles puts 2c + 1 halves of products, each under 2^52, in column c < 5, and 9 - 2c in
// column 5 + c. With the doubled ones, a low column gets at most 19 halves for each product on the diagonals.
// A diagonal adds at most 3t products and, when it is paired, takes out at most 3t. A column is therefore
// within 57 t 2^52 of zero, plus a carry of a few bits, and fits a signed lane for t <= MOST_TILES.
//
// The work area holds q, and then the columns of each running total.
#ifndef LM_VECTOR_ARCH_IFMA_LANE_PRODUCT_H
#define LM_VECTOR_ARCH_IFMA_LANE_PRODUCT_H

#include "vector/arch/ifma/lane_layout.h"

enum {
  FEWEST_PAIRED_TILES = 5,
  MOST_TILES = 32,
  TOTAL_LIMBS = LM_TILE_COLUMNS * LM_LANES,
};

// What a product of pairs (vector/form/square_form.h) adds to a b before the reduction: the quotient that the
// last product left in the work area, and c d unless c is null.
typedef struct {
  bool quotient;
  const lm_limb *c;
  const lm_limb *d;
} lm_lane_extras;

#define LM_LANE_ALONE ((lm_lane_extras){false, NULL, NULL})

// For assertions: whether a column is within the bound above.
static inline bool fits(lm_vec column) {
  const lm_limb bound = (lm_limb)(57 * MOST_TILES + 2) << LM_DIGIT_BITS;
  return _mm512_cmpgt_epu64_mask(lm_vec_add(column, lm_vec_all(bound)), lm_vec_all(2 * bound)) == 0;
}

// Adds a_i b_j for i + j = k and from <= i < to.
LM_INLINE void add_tiles(lm_tile_sum *sum, const lm_limb *a, const lm_limb *b, size_t k, size_t from,
                         size_t to) {
  for (size_t i = from; i < to; i++) lm_tile_add_product(sum, lm_tile_at(a, i), lm_tile_at(b, k - i));
}

// Adds (a_i + a_j)(b_i + b_j) for i + j = k and from <= i < j. The newest tile of a comes last.
LM_INLINE void add_pairs(lm_tile_sum *sum, const lm_limb *a, const lm_limb *b, size_t k, size_t from) {
  for (size_t i = (k + 1) / 2; i-- > from;) {
    lm_tile y = lm_tiles_added(b, i, k - i);
    lm_tile_add_product(sum, lm_tiles_added(a, i, k - i), y);
  }
}

// Diagonal k of a b, tile by tile, from tile `from` of a to its mirror image.
LM_INLINE lm_tile_sum plain_diagonal(const lm_limb *a, const lm_limb *b, size_t k, size_t from, bool square) {
  lm_tile_squares sums = {0};
  add_tiles(&sums.cross, a, b, k, from, square ? (k + 1) / 2 : k + 1 - from);
  if (!square) return sums.cross;
  if (k % 2 == 0) lm_tile_add_square(&sums, lm_tile_at(a, k / 2));
  return lm_tile_squares_total(&sums);
}

// Adds diagonal k > 0 of a b, with its pairs as add_pairs gives them.
LM_INLINE void add_paired_diagonal(lm_tile_sum *sum, const lm_limb *a, const lm_limb *b, size_t k,
                                   size_t from, size_t tiles) {
  add_pairs(sum, a, b, k, from);
  if (k < tiles) {
    lm_tile_add_product(sum, lm_tile_at(a, 0), lm_tile_at(b, k));
    lm_tile_add_product(sum, lm_tile_at(a, k), lm_tile_at(b, 0));
  }
}

// That diagonal alone.
LM_INLINE lm_tile_sum paired_diagonal(const lm_limb *a, const lm_limb *b, size_t k, size_t from, size_t tiles,
                                      bool square) {
  lm_tile_sum sum = {0};
  if (square) {
    lm_tile_squares squares = {0};
    for (size_t i = from; 2 * i < k; i++) lm_tile_add_square(&squares, lm_tiles_added(a, i, k - i));
    sum = lm_tile_squares_total(&squares);
    if (k < tiles) lm_tile_add_product(&sum, lm_tiles_added(a, 0, 0), lm_tile_at(a, k));
    return sum;
  }
  add_paired_diagonal(&sum, a, b, k, from, tiles);
  return sum;
}

// Adds diagonal k of the extras, from tile `from` on. For the upper diagonals, `tiles` is 0.
LM_INLINE void add_extras(lm_tile_sum *sum, lm_lane_extras extras, const lm_limb *q, size_t k, size_t from,
                          size_t tiles, bool paired) {
  if (extras.c != NULL && paired) add_paired_diagonal(sum, extras.c, extras.d, k, from, tiles);
  if (extras.c != NULL && !paired) add_tiles(sum, extras.c, extras.d, k, from, k + 1 - from);
  if (!extras.quotient || k >= tiles) return;
  LM_UNROLL
  for (size_t i = 0; i < LM_TILE; i++)
    sum->low[i] = lm_vec_add(sum->low[i], lm_vec_load(q + k * LM_TILE_LIMBS + i * LM_LANES));
}

LM_INLINE lm_vec total_at(const lm_limb *totals, size_t j, size_t column) {
  return lm_vec_load(totals + j * TOTAL_LIMBS + column * LM_LANES);
}

// Adds the pairs of diagonal k of q m. Then takes out what all pairs added too much, and adds the middle
// tiles if there are any.
LM_INLINE void finish_pairs(lm_tile_sum *sum, const lm_limb *q, const lm_limb *m, const lm_limb *totals,
                            size_t k, size_t from) {
  add_pairs(sum, q, m, k, from);
  LM_UNROLL
  for (size_t c = 0; c < LM_TILE_COLUMNS; c++) {
    lm_vec *column = c > 0 ? sum->high + c : sum->low;
    *column = lm_vec_add(*column, lm_vec_sub(total_at(totals, from - 1, c), total_at(totals, k - from, c)));
  }
  if (k % 2 != 0) return;
  LM_UNROLL
  for (size_t c = 0; c < LM_TILE_COLUMNS; c++) {
    lm_vec *column = c > 0 ? sum->high + c : sum->low;
    lm_vec middle = lm_vec_sub(total_at(totals, k / 2, c), total_at(totals, k / 2 - 1, c));
    *column = lm_vec_add(*column, lm_vec_add(middle, middle));
  }
}

// What a diagonal passes to the next: its high columns, which count double there, and the carry into them.
LM_INLINE lm_tile pass_on(const lm_tile_sum *sum, lm_vec top) {
  lm_tile passed;
  LM_UNROLL
  for (size_t i = 0; i < LM_TILE; i++)
    passed.digit[i] = _mm512_slli_epi64(lm_tile_column(sum, LM_TILE + i), 1);
  passed.digit[0] = lm_vec_add(passed.digit[0], _mm512_srai_epi64(top, LM_DIGIT_BITS - 1));
  return passed;
}

LM_INLINE void add_passed(lm_tile_sum *sum, lm_tile passed) {
  LM_UNROLL
  for (size_t i = 0; i < LM_TILE; i++) sum->low[i] = lm_vec_add(sum->low[i], passed.digit[i]);
}

LM_INLINE lm_vec digit_of(lm_vec column, size_t i) {
  return _mm512_and_si512(column, lm_vec_all(lm_tile_digit_max(i)));
}

// Stores the tile of the quotient that clears the low columns, and adds it times m's lowest tile.
LM_INLINE lm_tile clear_columns(lm_tile_sum *sum, lm_limb *q, const lm_limb *constants) {
  lm_tile m = lm_tile_at(constants + LM_LANES, 0);
  lm_vec column;
  LM_UNROLL
  for (size_t i = 0; i < LM_TILE; i++) {
    column = lm_tile_column(sum, i);
    LM_ASSERT(fits(column));
    lm_vec digit = lm_add_low(lm_vec_zero(), column, lm_vec_load(constants));
    if (i + 1 < LM_TILE) {
      // The low half of digit times m[0] would only round this column up to a multiple of 2^52.
      lm_vec carry = _mm512_srai_epi64(lm_vec_add(column, lm_vec_all(LM_DIGIT_MAX)), LM_DIGIT_BITS);
      sum->low[i + 1] = lm_vec_add(sum->low[i + 1], carry);
    } else {
      digit = digit_of(digit, i);
      column = lm_add_low(column, digit, m.digit[0]);
    }
    lm_vec_store(q + i * LM_LANES, digit);
    sum->high[i + 1] = lm_add_high(sum->high[i + 1], digit, m.digit[0]);
    LM_UNROLL
    for (size_t j = 1; j < LM_TILE; j++) lm_tile_add_term(sum, i + j, digit, m.digit[j]);
  }
  return pass_on(sum, column);
}

// Stores the low columns as a tile of the result.
LM_INLINE lm_tile store_columns(const lm_tile_sum *sum, lm_limb *r) {
  lm_vec column = lm_vec_zero();
  LM_UNROLL
  for (size_t i = 0; i < LM_TILE; i++) {
    column = lm_vec_add(lm_tile_column(sum, i), _mm512_srai_epi64(column, LM_DIGIT_BITS));
    LM_ASSERT(fits(column));
    lm_vec_store(r + i * LM_LANES, digit_of(column, i));
  }
  return pass_on(sum, column);
}

LM_INLINE void store_total(lm_limb *totals, size_t j, const lm_tile_sum *term) {
  LM_UNROLL
  for (size_t c = 0; c < LM_TILE_COLUMNS; c++) {
    lm_vec before = j > 0 ? total_at(totals, j - 1, c) : lm_vec_zero();
    lm_vec_store(totals + j * TOTAL_LIMBS + c * LM_LANES, lm_vec_add(before, lm_tile_column(term, c)));
  }
}

// r = (a b + the extras) / R. Tile k of r is stored after the last use of tile k of any factor, so r may be
// one.
LM_INLINE void lm_lane_product(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b,
                               lm_lane_extras extras, size_t tiles, bool square, bool paired) {
  LM_ASSERT(lm_lane_is_element(form, a) && lm_lane_is_element(form, b));
  const lm_limb *constants = form->constants;
  const lm_limb *m = constants + LM_LANES;
  lm_limb *q = form->work;
  lm_limb *totals = q + form->width;
  lm_tile_sum sum = plain_diagonal(a, b, 0, 0, square);
  add_extras(&sum, extras, q, 0, 0, tiles, false);
  lm_tile passed = clear_columns(&sum, q, constants);
  if (paired) store_total(totals, 0, &(lm_tile_sum){0});

  for (size_t k = 1; k < tiles; k++) {
    sum = paired ? paired_diagonal(a, b, k, 1, tiles, square) : plain_diagonal(a, b, k, 0, square);
    add_extras(&sum, extras, q, k, paired ? 1 : 0, tiles, paired);
    add_passed(&sum, passed);
    add_tiles(&sum, q, m, k, 0, paired ? 1 : k);
    if (paired) finish_pairs(&sum, q, m, totals, k, 1);
    passed = clear_columns(&sum, q + k * LM_TILE_LIMBS, constants);
    if (!paired) continue;
    sum = plain_diagonal(a + k * LM_TILE_LIMBS, b + k * LM_TILE_LIMBS, 0, 0, square);
    if (extras.c != NULL) lm_tile_add_product(&sum, lm_tile_at(extras.c, k), lm_tile_at(extras.d, k));
    lm_tile_add_product(&sum, lm_tile_at(q, k), lm_tile_at(m, k));
    store_total(totals, k, &sum);
  }
  for (size_t k = tiles, from = 1; from < tiles; k++, from++) {
    sum = paired ? paired_diagonal(a, b, k, from, 0, square) : plain_diagonal(a, b, k, from, square);
    add_extras(&sum, extras, q, k, from, 0, paired);
    add_passed(&sum, passed);
    if (paired) {
      finish_pairs(&sum, q, m, totals, k, from);
    } else {
      add_tiles(&sum, q, m, k, from, tiles);
    }
    passed = store_columns(&sum, r + (from - 1) * LM_TILE_LIMBS);
  }
  sum = (lm_tile_sum){0};
  add_passed(&sum, passed);
  (void)store_columns(&sum, r + (tiles - 1) * LM_TILE_LIMBS);
  LM_ASSERT(lm_lane_is_element(form, r));
}

#endif
