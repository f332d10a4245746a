// The steps of vector/arch/ifma/fold.h for any length. A table with a row for every digit would not stay in
// the first-level cache, so the digits fold in stages, each through the same shorter table.
#include "vector/arch/ifma/fold.h"

enum { TABLE_BYTES = 32 * 1024, FEWEST_ROWS = 16, LEAST_TILE = 5, MOST_TILE = 10 };

size_t lm_fold_long_rows(size_t digits) {
  unsigned vectors = (unsigned)lm_vectors_for(digits);
  unsigned stages = (vectors * vectors * LM_LANES * (unsigned)sizeof(lm_vec) - 1) / TABLE_BYTES + 1;
  return lm_max(FEWEST_ROWS, (size_t)((vectors + stages - 1) / stages) * LM_LANES);
}

// The work area holds the product and two spare vectors, then the rows.
static lm_limb *spread(lm_limb *work, const lm_limb *a, size_t digits) {
  lm_limb *rows = work + (2 * lm_vectors_for(digits) + 2) * LM_LANES;
  lm_spread_rows(rows, a, digits);
  return rows;
}

static void multiply(lm_limb *work, const lm_limb *a, const lm_limb *b, size_t digits) {
  size_t vectors = lm_vectors_for(digits);
  lm_ifma_columns(work, spread(work, a, digits), lm_blocks_for(digits), b, vectors, 0, 2 * vectors);
}

static void square(lm_limb *work, const lm_limb *a, size_t digits) {
  size_t vectors = lm_vectors_for(digits);
  if (vectors * LM_LANES == LM_FOLD_UNROLLED_DIGITS) {
    lm_fold_unrolled_square(work, a);
  } else {
    lm_ifma_square_columns(work, spread(work, a, digits), lm_blocks_for(digits), a, vectors);
  }
}

// Adds `count` digits times their rows to `tile` vectors of sum. *below holds the last vector's high halves.
LM_INLINE void fold_tile(lm_limb *sum, lm_vec *below, const lm_limb *digits, size_t count,
                         const lm_limb *rows, size_t row_limbs, size_t tile) {
  lm_vec low[MOST_TILE] = {0};
  lm_vec high[MOST_TILE] = {0};
  for (size_t i = 0; i < count; i++, rows += row_limbs) {
    lm_vec digit = lm_vec_all(digits[i]);
    LM_UNROLL
    for (size_t v = 0; v < tile; v++) {
      lm_vec row = lm_vec_load_once(rows + v * LM_LANES);
      low[v] = lm_add_low(low[v], row, digit);
      high[v] = lm_add_high(high[v], row, digit);
    }
  }
  LM_UNROLL
  for (size_t v = 0; v < tile; v++) {
    lm_vec x = lm_vec_add(lm_vec_load(sum + v * LM_LANES), low[v]);
    lm_vec_store(sum + v * LM_LANES, lm_vec_add(x, lm_lanes(high[v], *below, LM_LANES - 1)));
    *below = high[v];
  }
}

// Folds the first `count` digits of p into the rest. Returns the vector that follows those that it stored.
LM_INLINE lm_vec fold(lm_limb *p, size_t count, const lm_limb *rows, size_t vectors) {
  lm_carrier carrier = lm_carrier_new();
  size_t whole = count - count % LM_LANES;
  for (size_t i = 0; i < whole; i += LM_LANES) lm_vec_store(p + i, lm_carry(&carrier, lm_vec_load(p + i)));
  lm_vec_store(p + whole, lm_carry_last(&carrier, lm_vec_load(p + whole), count % LM_LANES));

  lm_vec below = lm_vec_zero();
  size_t limbs = vectors * LM_LANES;
  for (size_t at = 0, tile = 0; at < limbs; at += tile * LM_LANES) {
    tile = (limbs - at) / LM_LANES;
    if (tile > MOST_TILE) tile = lm_min(tile - LEAST_TILE, MOST_TILE);
    lm_limb *sum = p + count + at;
    LM_UNROLL
    for (size_t constant = LEAST_TILE; constant <= MOST_TILE; constant++) {
      if (tile == constant) fold_tile(sum, &below, p, count, rows + at, limbs, constant);
    }
  }
  return lm_vec_add(lm_vec_load(p + count + limbs), lm_lanes(lm_vec_zero(), below, LM_LANES - 1));
}

static void reduce(lm_limb *r, lm_limb *p, const lm_limb *constants, size_t digits) {
  size_t vectors = lm_vectors_for(digits);
  size_t limbs = vectors * LM_LANES;
  size_t rows = lm_fold_long_rows(digits);
  const lm_limb *table_end = constants + lm_fold_table_at(vectors) + rows * limbs;
  lm_vec top = lm_vec_zero();
  lm_vec_store(p + 2 * limbs, top);
  for (size_t left = digits - 1; left > 0;) {
    size_t count = lm_min(left, rows);
    top = fold(p, count, table_end - count * limbs, vectors);
    p += count;
    left -= count;
    lm_vec_store(p + limbs, top);
  }
  lm_close_all(r, p, top, constants, vectors);
}

const lm_fold_steps lm_fold_long = {0, multiply, square, reduce};
