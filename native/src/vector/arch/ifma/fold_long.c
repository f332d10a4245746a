// The steps of vector/arch/ifma/fold.h for any length. A table with a row for every digit would not stay in
// the first-level cache, so the digits fold in stages, each through the same shorter table.
#include "vector/arch/ifma/fold.h"

enum { TABLE_BYTES = 32 * 1024, FEWEST_ROWS = 16, LEAST_TILE = 6, MOST_TILE = 11 };

// Each stage but the last takes whole vectors of digits, so that the next one starts aligned.
lm_fold_stages lm_fold_long_stages(size_t digits) {
  unsigned n = (unsigned)digits;
  unsigned fitting = TABLE_BYTES / (unsigned)sizeof(lm_vec) / (unsigned)lm_fold_row_vectors(n);
  unsigned most = (unsigned)lm_min(lm_max(fitting, FEWEST_ROWS), LM_FOLD_MOST_ROWS);
  unsigned stages = (n + most - 1) / most;
  unsigned earlier = (unsigned)lm_min((n / stages + LM_LANES / 2) / LM_LANES, most / LM_LANES) * LM_LANES;
  unsigned last = n % earlier;
  return (lm_fold_stages){last > 0 && last + earlier > most ? last : last + earlier, earlier};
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
  if (digits <= LM_FOLD_UNROLLED_DIGITS && vectors == lm_vectors_for(LM_FOLD_UNROLLED_DIGITS)) {
    lm_fold_unrolled_square(work, a);
  } else {
    lm_ifma_square_columns(work, spread(work, a, digits), lm_blocks_for(digits), a, vectors);
  }
}

// What a stage's tiles share.
typedef struct {
  const lm_limb *digits;
  size_t count;
  size_t stride;  // of the rows
  lm_halves digit_pairs;
  lm_vec below;
} stage;

// Adds the stage's digits times their rows to `tile` vectors of x.
LM_INLINE void fold_tile(lm_limb *x, stage *s, const lm_limb *start, const lm_limb *rows, size_t tile) {
  lm_halves sums[MOST_TILE];
  size_t stride = s->stride;
  LM_UNROLL
  for (size_t v = 0; v < tile; v++) {
    sums[v] = (lm_halves){lm_vec_load(start + v * LM_LANES), lm_vec_load(start + stride + v * LM_LANES)};
  }
  const lm_limb *digit = s->digits;
  for (size_t pairs = s->count / 2; pairs > 0; pairs--, digit += 2, rows += 2 * stride) {
    lm_fold_pair(sums, tile, digit, rows, stride);
  }
  if (s->count % 2 != 0) lm_fold_row(sums, tile, *digit, rows);
  LM_UNROLL
  for (size_t v = 0; v < tile; v++, x += LM_LANES) {
    lm_vec_store(x, lm_vec_add(lm_vec_load(x), lm_fold_columns(&s->below, sums[v], s->digit_pairs)));
  }
}

// Folds the first `count` columns of p into the rest. `start` has the rows that its sums start at.
LM_INLINE void fold(lm_limb *p, size_t count, const lm_limb *start, const lm_limb *table_end, size_t stride) {
  lm_vec excess = lm_vec_zero();
  size_t loose = 0;
  for (; loose < count; loose += LM_LANES) lm_vec_store(p + loose, lm_loosen(&excess, lm_vec_load(p + loose)));
  lm_vec_store(p + loose, lm_vec_add(lm_vec_load(p + loose), lm_carried_out(excess)));

  stage s = {p, count, stride, lm_fold_digit_pairs(p, count), lm_vec_zero()};
  lm_limb *x = p + count;
  for (size_t at = 0, tile = 0; at < stride; at += tile * LM_LANES) {
    tile = (stride - at) / LM_LANES;
    if (tile > MOST_TILE) tile = lm_min((tile + 1) / 2, MOST_TILE);
    LM_UNROLL
    for (size_t constant = LEAST_TILE; constant <= MOST_TILE; constant++) {
      if (tile == constant) fold_tile(x + at, &s, start + at, table_end - count * stride + at, constant);
    }
  }
  lm_vec_store(x + stride, lm_vec_add(lm_vec_load(x + stride), lm_carried_out(s.below)));
}

static void reduce(lm_limb *r, lm_limb *p, const lm_limb *constants, size_t digits) {
  size_t stride = lm_fold_row_vectors(digits) * LM_LANES;
  size_t vectors = lm_vectors_for(digits);
  lm_fold_stages stages = lm_fold_long_stages(digits);
  const lm_limb *table_end = constants + (LM_FOLD_TABLE_ROW + lm_max(stages.last, stages.earlier)) * stride;
  lm_vec_store(p + 2 * vectors * LM_LANES, lm_vec_zero());
  for (size_t left = digits; left > 0;) {
    bool is_last = left == stages.last;
    size_t count = is_last ? left : stages.earlier;
    fold(p, count, constants + (is_last ? 0 : 2 * stride), table_end, stride);
    p += count;
    left -= count;
  }
  lm_vec excess = lm_vec_zero();
  for (size_t i = 0; i < vectors * LM_LANES; i += LM_LANES) lm_vec_store(r + i, lm_loosen(&excess, lm_vec_load(p + i)));
}

const lm_fold_steps lm_fold_long = {0, multiply, square, reduce};
