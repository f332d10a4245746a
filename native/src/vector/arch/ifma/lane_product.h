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
// totals: number j is a_0 b_0 plus the sum of a_i b_i + q_i m_i for 0 < i <= j. In q m, tile 0 is never
// paired, because its partner q_k is not known until diagonal k is complete. That diagonal therefore takes
// out total k - 1 and a_k b_k, which waits in the place of total k.
//
// Columns. A product of tiles puts 2c + 1 halves of products, each under 2^52, in column c < 5, and 9 - 2c in
// column 5 + c. With the doubled ones, a low column gets at most 19 halves for each product on the diagonals.
// A diagonal adds at most 3t products and, when it is paired, takes out at most 3t. A column is therefore
// within 57 t 2^52 of zero, plus a carry of a few bits, and fits a signed lane for t <= MOST_TILES.
//
// The sums m_i + m_j follow the constants of the layout, in the order of their use.
// The work area holds q, and then the columns of each running total.
#ifndef LM_VECTOR_ARCH_IFMA_LANE_PRODUCT_H
#define LM_VECTOR_ARCH_IFMA_LANE_PRODUCT_H

#include "vector/arch/ifma/lane_layout.h"

enum {
  FEWEST_PAIRED_TILES = 4,
  MOST_TILES = 32,
  TOTAL_LIMBS = LM_TILE_COLUMNS * LM_LANES,
};

// What a product of pairs (vector/form/square_form.h) adds to a b before the reduction: the quotient that the
// last product left in the work area, and c d unless c is null.
typedef struct {
  bool quotient;
  const lm_limb *c;
  const lm_limb *d;
  lm_limb *twice;  // unless null, this also gets twice the result
} lm_lane_extras;

#define LM_LANE_ALONE ((lm_lane_extras){false, NULL, NULL, NULL})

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

// Adds (a_i + a_j)(b_i + b_j) for i + j = k and from <= i < j.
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

// The same, with its pairs as add_pairs gives them.
LM_INLINE lm_tile_sum paired_diagonal(const lm_limb *a, const lm_limb *b, size_t k, size_t from,
                                      bool square) {
  lm_tile_squares sums = {0};
  if (!square) {
    add_pairs(&sums.cross, a, b, k, from);
    return sums.cross;
  }
  for (size_t i = from; 2 * i < k; i++) lm_tile_add_square(&sums, lm_tiles_added(a, i, k - i));
  return lm_tile_squares_total(&sums);
}

// Diagonal k of a b + c d, from tile `from` on.
LM_INLINE lm_tile_sum diagonal(const lm_limb *a, const lm_limb *b, lm_lane_extras extras, size_t k,
                               size_t from, bool square, bool paired) {
  lm_tile_sum sum = paired ? paired_diagonal(a, b, k, from, square) : plain_diagonal(a, b, k, from, square);
  if (extras.c != NULL && paired) add_pairs(&sum, extras.c, extras.d, k, from);
  if (extras.c != NULL && !paired) add_tiles(&sum, extras.c, extras.d, k, from, k + 1 - from);
  return sum;
}

// a_k b_k + c_k d_k.
LM_INLINE lm_tile_sum own_term(const lm_limb *a, const lm_limb *b, lm_lane_extras extras, size_t k,
                               bool square) {
  lm_tile_sum sum = plain_diagonal(a + k * LM_TILE_LIMBS, b + k * LM_TILE_LIMBS, 0, 0, square);
  if (extras.c != NULL) lm_tile_add_product(&sum, lm_tile_at(extras.c, k), lm_tile_at(extras.d, k));
  return sum;
}

LM_INLINE void add_low_columns(lm_tile_sum *sum, lm_tile x) {
  LM_UNROLL
  for (size_t i = 0; i < LM_TILE; i++) sum->low[i] = lm_vec_add(sum->low[i], x.digit[i]);
}

LM_INLINE lm_vec total_at(const lm_limb *totals, size_t j, size_t column) {
  return lm_vec_load(totals + j * TOTAL_LIMBS + column * LM_LANES);
}

// Adds the pairs of diagonal k of q m. Then takes out what all pairs added too much, and adds the middle
// tiles if there are any. The lower diagonals are those with k < t. *m_pairs moves on through the sums of m.
LM_INLINE void finish_pairs(lm_tile_sum *sum, const lm_limb *q, const lm_limb **m_pairs,
                            const lm_limb *totals, size_t k, size_t from, bool lower) {
  for (size_t i = (k + 1) / 2; i-- > from; *m_pairs += LM_TILE_LIMBS)
    lm_tile_add_product(sum, lm_tiles_added(q, i, k - i), lm_tile_at(*m_pairs, 0));
  LM_UNROLL
  for (size_t c = 0; c < LM_TILE_COLUMNS; c++) {
    lm_vec *column = c > 0 ? sum->high + c : sum->low;
    lm_vec last = total_at(totals, k - from, c);
    lm_vec taken =
        lower ? lm_vec_add(last, total_at(totals, k, c)) : lm_vec_sub(last, total_at(totals, from - 1, c));
    *column = lm_vec_sub(*column, taken);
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

LM_INLINE void store_total(lm_limb *totals, size_t j, const lm_tile_sum *sum) {
  LM_UNROLL
  for (size_t c = 0; c < LM_TILE_COLUMNS; c++)
    lm_vec_store(totals + j * TOTAL_LIMBS + c * LM_LANES, lm_tile_column(sum, c));
}

LM_INLINE void store_own_term(lm_limb *totals, const lm_limb *a, const lm_limb *b, lm_lane_extras extras,
                              size_t k, bool square) {
  lm_tile_sum sum = own_term(a, b, extras, k, square);
  store_total(totals, k, &sum);
}

// Makes total k from the one before, the term that waits in its place, and q_k m_k.
LM_INLINE void complete_total(lm_limb *totals, const lm_limb *q, const lm_limb *m, size_t k) {
  lm_tile_sum sum;
  LM_UNROLL
  for (size_t c = 0; c < LM_TILE_COLUMNS; c++) {
    sum.low[c] = total_at(totals, k - 1, c);
    sum.high[c] = total_at(totals, k, c);
  }
  lm_tile_add_product(&sum, lm_tile_at(q, k), lm_tile_at(m, k));
  store_total(totals, k, &sum);
}

// Tile k of r = 2x. Each digit takes the top bit of the one below, so nothing carries.
LM_INLINE void lm_lane_double_tile(lm_limb *r, const lm_limb *x, size_t k) {
  size_t at = k * LM_TILE_LIMBS;
  lm_pack below =
      k > 0 ? lm_pack_load(x + at - LM_LANES) >> (lm_tile_digit_bits(LM_TILE - 1) - 1) : (lm_pack){0};
  LM_UNROLL
  for (size_t i = 0; i < LM_TILE; i++, at += LM_LANES) {
    lm_pack digit = lm_pack_load(x + at);
    lm_pack_store(r + at, (digit << 1 & lm_tile_digit_max(i)) | below);
    below = digit >> (lm_tile_digit_bits(i) - 1);
  }
}

// r = (a b + the extras) / R. Tile k of r is stored after the last use of tile k of any factor, so r may be
// one.
LM_INLINE void lm_lane_product(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b,
                               lm_lane_extras extras, size_t tiles, bool square, bool paired) {
  LM_ASSERT(lm_lane_is_element(form, a) && lm_lane_is_element(form, b));
  const lm_limb *constants = form->constants;
  const lm_limb *m = constants + LM_LANES;
  const lm_limb *m_pairs = m + form->width;
  lm_limb *q = form->work;
  lm_limb *totals = q + form->width;
  lm_tile_sum sum = own_term(a, b, extras, 0, square);
  if (paired) store_total(totals, 0, &sum);
  if (extras.quotient) add_low_columns(&sum, lm_tile_at(q, 0));
  lm_tile passed = clear_columns(&sum, q, constants);
  if (paired) store_own_term(totals, a, b, extras, 1, square);

  for (size_t k = 1; k < tiles; k++) {
    sum = diagonal(a, b, extras, k, 0, square, paired);
    if (extras.quotient) add_low_columns(&sum, lm_tile_at(q, k));
    add_low_columns(&sum, passed);
    add_tiles(&sum, q, m, k, 0, paired ? 1 : k);
    if (paired) finish_pairs(&sum, q, &m_pairs, totals, k, 1, true);
    passed = clear_columns(&sum, q + k * LM_TILE_LIMBS, constants);
    if (!paired) continue;
    // The next term needs no quotient, so it runs while the digits of this one wait for each other.
    if (k + 1 < tiles) store_own_term(totals, a, b, extras, k + 1, square);
    complete_total(totals, q, m, k);
  }
  for (size_t k = tiles, from = 1; from < tiles; k++, from++) {
    sum = diagonal(a, b, extras, k, from, square, paired);
    add_low_columns(&sum, passed);
    if (paired) {
      finish_pairs(&sum, q, &m_pairs, totals, k, from, false);
    } else {
      add_tiles(&sum, q, m, k, from, tiles);
    }
    passed = store_columns(&sum, r + (from - 1) * LM_TILE_LIMBS);
    if (extras.twice != NULL) lm_lane_double_tile(extras.twice, r, from - 1);
  }
  sum = (lm_tile_sum){0};
  add_low_columns(&sum, passed);
  (void)store_columns(&sum, r + (tiles - 1) * LM_TILE_LIMBS);
  if (extras.twice != NULL) lm_lane_double_tile(extras.twice, r, tiles - 1);
  LM_ASSERT(lm_lane_is_element(form, r));
}

#endif
