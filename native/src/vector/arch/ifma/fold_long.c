// The steps of vector/arch/ifma/fold.h for any length. A table with a row for every digit would not stay in
// the first-level cache, so the digits fold in stages, each through the same shorter table.
#include "vector/arch/ifma/fold.h"
#include "vector/arch/ifma/strip.h"

enum { LEAST_TILE = 4, MOST_TILE = 11, MOST_PIECE = LM_FOLD_MOST_ROWS / LM_LANES };

// The next of the fewest parts of at most `most` vectors that `left` vectors split into, as evenly as is
// cheap.
LM_INLINE size_t next_part(size_t left, size_t most) {
  if (left <= most) return left;
  if (left <= 2 * most) return (left + 1) / 2;
  return left <= 3 * most ? (left + 2) / 3 : most;
}

LM_INLINE lm_limb *strip_work(lm_limb *work, size_t vectors) { return work + (2 * vectors + 2) * LM_LANES; }

static void multiply(lm_limb *p, const lm_limb *a, const lm_limb *b, size_t digits) {
  size_t vectors = lm_vectors_for(digits);
  memset(p, 0, 2 * vectors * sizeof(lm_vec));
  for (size_t v = 0, strip = 0; v < vectors; v += strip) {
    strip = next_part(vectors - v, LM_STRIP_MOST_VECTORS);
    size_t at = v * LM_LANES;
    lm_ifma_add_strip(p + at, a + at, lm_min(strip * LM_LANES, digits - at), b, digits, 0,
                      strip_work(p, vectors));
  }
}

void lm_fold_multiply_by_strip(lm_limb *work, const lm_limb *a, const lm_limb *b, size_t digits) {
  multiply(work, a, b, digits);
  lm_loosen_columns(work, digits);
}

// The squares of a's pieces lie side by side. Each piece then adds twice its product with all that is below
// it.
static void square(lm_limb *p, const lm_limb *a, size_t digits) {
  size_t vectors = lm_vectors_for(digits);
  for (size_t v = 0, piece = 0; v < vectors; v += piece) {
    piece = next_part(vectors - v, MOST_PIECE);
    size_t at = v * LM_LANES;
    size_t length = lm_min(piece * LM_LANES, digits - at);
    lm_fold_short(length)->square(p + 2 * at, a + at, 0);
    if (v > 0) lm_ifma_add_strip(p + at, a + at, length, a, at, 1, strip_work(p, vectors));
  }
}

// What the tiles of a stage share.
typedef struct {
  lm_limb *r;             // where the result goes, which may be in place
  const lm_limb *digits;  // the columns that they fold into follow them
  size_t count;
  const lm_limb *start;  // of the sums
  const lm_limb *rows;
  size_t stride;
  size_t loose;  // the limbs of r that must be digits, in whole vectors
  lm_halves digit_pairs;
  lm_vec below;
  lm_vec excess;
} stage;

// Writes the stage's result at limb `at`, from what the digits add there.
LM_INLINE void finish(stage *s, size_t at, lm_vec added) {
  lm_vec x = lm_vec_add(lm_vec_load(s->digits + s->count + at), added);
  if (at < s->loose) x = lm_loosen(&s->excess, x);
  if (at == s->loose) x = lm_vec_add(x, lm_carried_out(s->excess));
  lm_vec_store(s->r + at, x);
}

LM_INLINE void fold_tile(stage *s, size_t at, size_t tile) {
  lm_halves sums[MOST_TILE];
  size_t stride = s->stride;
  LM_UNROLL
  for (size_t v = 0; v < tile; v++) {
    const lm_limb *start = s->start + at + v * LM_LANES;
    sums[v] = (lm_halves){lm_vec_load(start), lm_vec_load(start + stride)};
  }
  const lm_limb *digit = s->digits;
  const lm_limb *rows = s->rows + at;
#pragma GCC unroll 2
  for (size_t pairs = s->count / 2; pairs > 0; pairs--, digit += 2, rows += 2 * stride) {
    lm_add_row_pair(sums, tile, digit, rows, stride);
  }
  if (s->count % 2 != 0) lm_add_row(sums, tile, *digit, rows);
  LM_UNROLL
  for (size_t v = 0; v < tile; v++)
    finish(s, at + v * LM_LANES, lm_paired_columns(&s->below, sums[v], s->digit_pairs));
}

// Folds the `count` digits at p into the columns above them, and makes `next` of those digits. After the last
// stage none follow, and the result goes to r. There are two tiles at least, so that the carries of the
// lowest travel while the others are summed.
LM_INLINE void fold(lm_limb *r, lm_limb *p, size_t count, size_t next, const lm_fold_constants *constants,
                    size_t table_rows, size_t digits, bool constant) {
  size_t vectors = lm_fold_row_vectors(digits);
  size_t stride = vectors * LM_LANES;
  stage s = {.r = next > 0 ? p + count : r,
             .digits = p,
             .count = count,
             .start = constants->rows + (next > 0 ? 2 * stride : 0),
             .rows = constants->rows + (LM_FOLD_TABLE_ROW + table_rows - count) * stride,
             .stride = stride,
             .loose = next > 0 ? lm_vectors_for(next) * LM_LANES : stride,
             .digit_pairs = lm_digit_pairs(p, count)};
  size_t half = (vectors + 1) / 2;
  if (constant) {
    fold_tile(&s, 0, half);
    fold_tile(&s, half * LM_LANES, vectors - half);
  }
  for (size_t v = 0, tile = 0; !constant && v < vectors; v += tile) {
    tile = next_part(vectors - v, lm_min(half, MOST_TILE));
    LM_UNROLL
    for (size_t fixed = LEAST_TILE; fixed <= MOST_TILE; fixed++) {
      if (tile == fixed) fold_tile(&s, v * LM_LANES, fixed);
    }
  }
  if (next > 0 || digits > stride) finish(&s, stride, lm_carried_out(s.below));
}

static void reduce(lm_limb *r, lm_limb *p, const lm_fold_constants *constants, size_t digits) {
  lm_fold_stages stages = constants->stages;
  lm_loosen_columns(p, stages.earlier);
  for (size_t left = digits, count = stages.earlier; left > 0;) {
    left -= count;
    size_t next = left <= stages.last ? left : stages.earlier;
    fold(r, p, count, next, constants, lm_max(stages.last, stages.earlier), digits, false);
    p += count;
    count = next;
  }
}

// The same with every length a constant.
static void reduce_unrolled(lm_limb *r, lm_limb *p, const lm_fold_constants *constants, size_t digits) {
  digits = LM_FOLD_UNROLLED_DIGITS;
  const lm_fold_stages stages = lm_fold_stages_of(digits);
  lm_loosen_columns(p, stages.earlier);
  LM_UNROLL
  for (size_t at = 0; at <= digits - stages.last; at += stages.earlier) {
    size_t count = digits - at == stages.last ? stages.last : stages.earlier;
    size_t left = digits - at - count;
    fold(r, p + at, count, left <= stages.last ? left : stages.earlier, constants,
         lm_max(stages.last, stages.earlier), digits, true);
  }
}

const lm_fold_steps *lm_fold_long(size_t digits) {
  static const lm_fold_steps ANY = {0, multiply, square, reduce};
  static const lm_fold_steps UNROLLED = {LM_FOLD_UNROLLED_DIGITS, multiply, lm_fold_unrolled_square,
                                         reduce_unrolled};
  return digits <= UNROLLED.digits && lm_vectors_for(digits) == lm_vectors_for(UNROLLED.digits) ? &UNROLLED
                                                                                                : &ANY;
}
