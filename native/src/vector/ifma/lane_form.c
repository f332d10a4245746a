// Eight Montgomery products at once, one a lane: vector i of an element holds digit i of all eight values.
//
// The product and its reduction are scanned together (the "finely integrated product scanning" of Koc, Acar
// and Kaliski, 1996), by diagonals of the tiles of vector/ifma/tiles.h. Two mirrored tiles of a diagonal take
// one product, since a_i b_j + a_j b_i = (a_i + a_j)(b_i + b_j) - a_i b_i - a_j b_j (Weimerskirch and Paar,
// 2006; Scott, "Missing a trick: Karatsuba variations", 2015). Tile 0 is never paired, because its partner in
// the quotient is not known until the diagonal is complete.
//
// Columns are signed, and with up to 32 tiles they stay under 2^63. With M = 2^bits and R >= 4 M, factors
// under 2 M give a result under 2 M. The constants are -1/m mod 2^52, then m. The work area holds the
// quotient q, and then for each j the columns of a running total, the sum of a_i b_i + q_i m_i for 0 < i <=
// j.
#include "vector/ifma/ifma.h"
#include "vector/ifma/tiles.h"
#include "vector/limbs.h"

enum { MOST_TILES = 32, TOTAL_LIMBS = LM_TILE_COLUMNS * LM_LANES };

// Adds (a_i + a_j)(b_i + b_j) for i + j = k and from <= i < j. The newest tile of a comes last.
LM_INLINE void add_pairs(lm_tile_sum *sum, const lm_limb *a, const lm_limb *b, size_t k, size_t from) {
  for (size_t i = (k + 1) / 2; i-- > from;) {
    lm_tile y = lm_tiles_added(b, i, k - i);
    lm_tile_add_product(sum, lm_tiles_added(a, i, k - i), y);
  }
}

LM_INLINE lm_tile_sum tile_product(const lm_limb *a, const lm_limb *b, size_t i, bool square) {
  if (square) {
    lm_tile_squares squares = {0};
    lm_tile_add_square(&squares, lm_tile_at(a, i));
    return lm_tile_squares_total(&squares);
  }
  lm_tile_sum sum = {0};
  lm_tile_add_product(&sum, lm_tile_at(a, i), lm_tile_at(b, i));
  return sum;
}

// Diagonal k > 0 of a b, with its pairs as add_pairs gives them.
LM_INLINE lm_tile_sum start_diagonal(const lm_limb *a, const lm_limb *b, size_t k, size_t from, size_t tiles,
                                     bool square) {
  lm_tile_sum sum = {0};
  if (square) {
    lm_tile_squares squares = {0};
    for (size_t i = from; 2 * i < k; i++) lm_tile_add_square(&squares, lm_tiles_added(a, i, k - i));
    sum = lm_tile_squares_total(&squares);
    if (k < tiles) lm_tile_add_product(&sum, lm_tiles_added(a, 0, 0), lm_tile_at(a, k));
    return sum;
  }
  add_pairs(&sum, a, b, k, from);
  if (k < tiles) {
    lm_tile_add_product(&sum, lm_tile_at(a, 0), lm_tile_at(b, k));
    lm_tile_add_product(&sum, lm_tile_at(a, k), lm_tile_at(b, 0));
  }
  return sum;
}

LM_INLINE lm_vec total_at(const lm_limb *totals, size_t j, size_t column) {
  return lm_vec_load(totals + j * TOTAL_LIMBS + column * LM_LANES);
}

// Takes out what the pairs of diagonal k added too much, and adds its middle tile if it has one.
LM_INLINE void correct_pairs(lm_tile_sum *sum, const lm_limb *totals, size_t k, size_t from) {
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
  return _mm512_and_si512(column, lm_vec_all(((lm_limb)1 << lm_tile_digit_bits(i)) - 1));
}

// Stores the tile of the quotient that clears the low columns, and adds it times m's lowest tile.
LM_INLINE lm_tile clear_columns(lm_tile_sum *sum, lm_limb *q, const lm_limb *constants) {
  lm_tile m = lm_tile_at(constants + LM_LANES, 0);
  lm_vec column;
  LM_UNROLL
  for (size_t i = 0; i < LM_TILE; i++) {
    column = lm_tile_column(sum, i);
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
    lm_vec_store(r + i * LM_LANES, digit_of(column, i));
  }
  return pass_on(sum, column);
}

// Tile k of r is stored after the last use of tile k of a and b, so r may be either.
LM_INLINE void product(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b, bool square) {
  size_t tiles = form->digits / LM_TILE;
  const lm_limb *constants = form->constants;
  const lm_limb *m = constants + LM_LANES;
  lm_limb *q = form->work;
  lm_limb *totals = q + form->width;
  lm_tile_sum sum = tile_product(a, b, 0, square);
  lm_tile passed = clear_columns(&sum, q, constants);
  LM_UNROLL
  for (size_t c = 0; c < LM_TILE_COLUMNS; c++) lm_vec_store(totals + c * LM_LANES, lm_vec_zero());

  for (size_t k = 1; k < tiles; k++) {
    sum = start_diagonal(a, b, k, 1, tiles, square);
    add_passed(&sum, passed);
    lm_tile_add_product(&sum, lm_tile_at(q, 0), lm_tile_at(m, k));
    add_pairs(&sum, q, m, k, 1);
    correct_pairs(&sum, totals, k, 1);
    passed = clear_columns(&sum, q + k * LM_TILE_LIMBS, constants);

    sum = tile_product(a, b, k, square);
    lm_tile_add_product(&sum, lm_tile_at(q, k), lm_tile_at(m, k));
    LM_UNROLL
    for (size_t c = 0; c < LM_TILE_COLUMNS; c++) {
      lm_vec_store(totals + k * TOTAL_LIMBS + c * LM_LANES,
                   lm_vec_add(lm_tile_column(&sum, c), total_at(totals, k - 1, c)));
    }
  }
  for (size_t k = tiles, from = 1; from < tiles; k++, from++) {
    sum = start_diagonal(a, b, k, from, 0, square);
    add_passed(&sum, passed);
    add_pairs(&sum, q, m, k, from);
    correct_pairs(&sum, totals, k, from);
    passed = store_columns(&sum, r + (from - 1) * LM_TILE_LIMBS);
  }
  sum = (lm_tile_sum){0};
  add_passed(&sum, passed);
  (void)store_columns(&sum, r + (tiles - 1) * LM_TILE_LIMBS);
}

static void mul(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b) {
  product(form, r, a, b, false);
}

static void sqr(const lm_form *form, lm_limb *r, const lm_limb *a, size_t times) {
  for (; times > 0; times--, a = r) product(form, r, a, a, true);
}

static size_t bit_of_digit(size_t i) { return i * LM_DIGIT_BITS - i / LM_TILE; }

static void load(const lm_form *form, lm_limb *x, size_t way, const lm_limb *a) {
  for (size_t i = 0; i < form->digits; i++) {
    size_t at = bit_of_digit(i) / LM_LIMB_BITS;
    lm_wide pair = lm_join(at + 1 < form->limbs ? a[at + 1] : 0, at < form->limbs ? a[at] : 0);
    lm_limb mask = ((lm_limb)1 << lm_tile_digit_bits(i % LM_TILE)) - 1;
    x[i * LM_LANES + way] = lm_low(pair >> bit_of_digit(i) % LM_LIMB_BITS) & mask;
  }
}

static void store(const lm_form *form, lm_limb *r, const lm_limb *x, size_t way) {
  lm_zero(r, form->limbs + 1);
  for (size_t i = 0; i < form->digits; i++) {
    size_t at = bit_of_digit(i) / LM_LIMB_BITS;
    lm_wide pair = (lm_wide)x[i * LM_LANES + way] << bit_of_digit(i) % LM_LIMB_BITS;
    if (at <= form->limbs) r[at] |= lm_low(pair);
    if (at < form->limbs) r[at + 1] |= lm_high(pair);
  }
}

static void prepare(const lm_form *form, lm_limb *constants, size_t way, const lm_limb *m) {
  constants[way] = 0 - lm_inverse_mod_limb(m[0]);
  load(form, constants + LM_LANES, way, m);
}

static void select_entry(const lm_form *form, lm_limb *r, const lm_limb *table, size_t count,
                         const lm_limb *index) {
  lm_select_by_packs_ct(r, form->width, table, form->width, count, lm_pack_load(index));
}

bool lm_ifma_lane_form(lm_form *form) {
  static const lm_form_kernel KERNEL = {prepare, load, store, mul, sqr, select_entry};
  size_t tiles = lm_ceil_div(form->bits + 2, LM_TILE_BITS);
  size_t digits = tiles * LM_TILE;
  form->kernel = &KERNEL;
  form->digits = digits;
  form->width = digits * LM_LANES;
  form->radix_bits = tiles * LM_TILE_BITS;
  form->constant_limbs = form->width + LM_LANES;
  form->work_limbs = form->width + tiles * TOTAL_LIMBS;
  form->product_cycles = 22 * tiles * tiles + 90 * tiles;
  form->read_cycles = digits;
  return tiles <= MOST_TILES;
}
