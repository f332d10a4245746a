// Eight Montgomery products at once, one a lane: vector i of an element holds digit i of all eight values, so
// no digit ever changes lanes.
//
// The product and its reduction are scanned together by columns (the "finely integrated product scanning" of
// Koc, Acar and Kaliski, 1996), on tiles of five digits by five: ten loads feed fifty multiplications.
// With M = 2^bits and R >= 4 M, factors under 2 M give a result under 2 M.
// The constants are -1/m mod 2^52, then m. The work area holds the quotient's digits.
#include "vector/ifma/digits.h"
#include "vector/ifma/ifma.h"

enum {
  TILE = 5,
  TILE_LIMBS = TILE * LM_LANES,
  MOST_DIGITS = 160,  // beyond this, the operands leave the first-level cache
};

// The ten columns that one diagonal of tiles reaches, as sums of low and of high halves.
typedef struct {
  lm_vec low[2 * TILE];
  lm_vec high[2 * TILE];
} columns;

LM_INLINE void add_term(columns *sum, size_t column, lm_vec a, lm_vec b) {
  sum->low[column] = lm_add_low(sum->low[column], a, b);
  sum->high[column + 1] = lm_add_high(sum->high[column + 1], a, b);
}

LM_INLINE lm_vec column_at(const columns *sum, size_t column) {
  return lm_vec_add(sum->low[column], sum->high[column]);
}

LM_INLINE void load_tile(lm_vec *x, const lm_limb *a) {
  LM_UNROLL
  for (size_t i = 0; i < TILE; i++) x[i] = lm_vec_load_once(a + i * LM_LANES);
}

// Adds tile i of a times tile k - i of b, for from <= i < to.
LM_INLINE void add_tiles(columns *sum, const lm_limb *a, const lm_limb *b, size_t k, size_t from, size_t to) {
  for (size_t tile = from; tile < to; tile++) {
    lm_vec y[TILE];
    load_tile(y, b + (k - tile) * TILE_LIMBS);
    LM_UNROLL
    for (size_t i = 0; i < TILE; i++) {
      lm_vec x = lm_vec_load_once(a + tile * TILE_LIMBS + i * LM_LANES);
      LM_UNROLL
      for (size_t j = 0; j < TILE; j++) add_term(sum, i + j, x, y[j]);
    }
  }
}

LM_INLINE void double_columns(columns *sum) {
  LM_UNROLL
  for (size_t c = 0; c < (size_t)2 * TILE; c++) {
    sum->low[c] = _mm512_slli_epi64(column_at(sum, c), 1);
    sum->high[c] = lm_vec_zero();
  }
}

// Starts sum as diagonal k of a^2: the cross terms, doubled, and on an even diagonal the digits' own squares.
LM_INLINE void start_square(columns *sum, const lm_limb *a, size_t k, size_t from) {
  add_tiles(sum, a, a, k, from, (k + 1) / 2);
  if (k % 2 != 0) {
    double_columns(sum);
    return;
  }
  lm_vec x[TILE];
  load_tile(x, a + k / 2 * TILE_LIMBS);
  LM_UNROLL
  for (size_t i = 0; i < TILE; i++) {
    LM_UNROLL
    for (size_t j = 0; j < TILE; j++) {
      if (j > i) add_term(sum, i + j, x[i], x[j]);
    }
  }
  double_columns(sum);
  LM_UNROLL
  for (size_t i = 0; i < TILE; i++) add_term(sum, 2 * i, x[i], x[i]);
}

// Finds the five quotient digits that clear the low columns, and adds them times m's lowest tile.
LM_INLINE void clear_columns(columns *sum, lm_limb *q, const lm_limb *constants) {
  lm_vec m[TILE];
  load_tile(m, constants + LM_LANES);
  LM_UNROLL
  for (size_t i = 0; i < TILE; i++) {
    lm_vec column = column_at(sum, i);
    lm_vec digit = lm_add_low(lm_vec_zero(), column, lm_vec_load(constants));
    lm_vec_store(q + i * LM_LANES, digit);
    // The low half of digit times m[0] would only round this column up to a multiple of 2^52.
    sum->low[i + 1] =
        lm_vec_add(sum->low[i + 1], lm_vec_excess(lm_vec_add(column, lm_vec_all(LM_DIGIT_MAX))));
    sum->high[i + 1] = lm_add_high(sum->high[i + 1], digit, m[0]);
    LM_UNROLL
    for (size_t j = 1; j < TILE; j++) add_term(sum, i + j, digit, m[j]);
  }
}

// Stores the low columns as digits, each with its excess moved on to the next column.
LM_INLINE void store_columns(columns *sum, lm_limb *r) {
  lm_vec excess = lm_vec_zero();
  LM_UNROLL
  for (size_t i = 0; i < TILE; i++) {
    lm_vec column = lm_vec_add(column_at(sum, i), excess);
    lm_vec_store(r + i * LM_LANES, column);
    excess = lm_vec_excess(column);
  }
  sum->low[TILE] = lm_vec_add(sum->low[TILE], excess);
}

// Tile k of r is stored after the last use of tile k of a and b, so r may be either.
LM_INLINE void product(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b, bool square) {
  size_t tiles = form->digits / TILE;
  const lm_limb *constants = form->constants;
  lm_limb *q = form->work;
  columns passed = {0};
  for (size_t k = 0; k + 1 < 2 * tiles; k++) {
    size_t from = k + 1 - lm_min(k + 1, tiles);
    columns sum = {0};
    if (square) {
      start_square(&sum, a, k, from);
    } else {
      add_tiles(&sum, a, b, k, from, lm_min(k + 1, tiles));
    }
    // Only from here does this diagonal wait for the last one.
    LM_UNROLL
    for (size_t i = 0; i < TILE; i++) sum.high[i] = lm_vec_add(sum.high[i], passed.low[i]);
    add_tiles(&sum, q, constants + LM_LANES, k, from, lm_min(k, tiles));
    if (k < tiles) {
      clear_columns(&sum, q + k * TILE_LIMBS, constants);
    } else {
      store_columns(&sum, r + (k - tiles) * TILE_LIMBS);
    }
    LM_UNROLL
    for (size_t i = 0; i < TILE; i++) passed.low[i] = column_at(&sum, TILE + i);
  }
  store_columns(&passed, r + (tiles - 1) * TILE_LIMBS);
}

static void mul(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b) {
  product(form, r, a, b, false);
}

static void sqr(const lm_form *form, lm_limb *r, const lm_limb *a, size_t times) {
  for (; times > 0; times--, a = r) product(form, r, a, a, true);
}

static void load(const lm_form *form, lm_limb *x, size_t way, const lm_limb *a) {
  for (size_t v = 0; v < lm_vectors_for(form->digits); v++) {
    lm_vec_store(form->work + v * LM_LANES, lm_digits_of_limbs(a, form->limbs, v));
  }
  for (size_t i = 0; i < form->digits; i++) x[i * LM_LANES + way] = form->work[i];
}

static void store(const lm_form *form, lm_limb *r, const lm_limb *x, size_t way) {
  size_t vectors = lm_vectors_for(form->digits);
  for (size_t i = 0; i < vectors * LM_LANES; i++)
    form->work[i] = i < form->digits ? x[i * LM_LANES + way] : 0;
  r[form->limbs - 1] = r[form->limbs] = 0;
  for (size_t v = 0; v < vectors; v++) {
    lm_digits_to_limbs(r, form->limbs + 1, v, lm_vec_load(form->work + v * LM_LANES));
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
  size_t digits = lm_ceil_div(lm_digits_for_bits(form->bits + 2), TILE) * TILE;
  form->kernel = &KERNEL;
  form->digits = digits;
  form->width = digits * LM_LANES;
  form->radix_bits = digits * LM_DIGIT_BITS;
  form->constant_limbs = form->width + LM_LANES;
  form->work_limbs = form->width;
  form->product_cycles = digits * digits * 7 / 4 + 10 * digits;
  form->read_cycles = digits;
  return digits <= MOST_DIGITS;
}
