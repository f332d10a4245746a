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

// The work area holds the product and two spare vectors, then a strip's.
LM_INLINE lm_limb *strip_work(lm_limb *work, size_t vectors) { return work + (2 * vectors + 2) * LM_LANES; }

static void multiply(lm_limb *p, const lm_limb *a, const lm_limb *b, size_t digits) {
  size_t vectors = lm_vectors_for(digits);
  memset(p, 0, 2 * vectors * sizeof(lm_vec));
  for (size_t v = 0, strip = 0; v < vectors; v += strip) {
    strip = next_part(vectors - v, LM_STRIP_MOST_VECTORS);
    lm_ifma_add_strip(p + v * LM_LANES, a + v * LM_LANES, strip, b, vectors, 0, strip_work(p, vectors));
  }
}

// The squares of a's pieces lie side by side. Each piece then adds twice its product with all that is below
// it.
static void square(lm_limb *p, const lm_limb *a, size_t digits) {
  size_t vectors = lm_vectors_for(digits);
  if (digits <= LM_FOLD_UNROLLED_DIGITS && vectors == lm_vectors_for(LM_FOLD_UNROLLED_DIGITS)) {
    lm_fold_unrolled_square(p, a);
    return;
  }
  for (size_t v = 0, piece = 0; v < vectors; v += piece) {
    piece = next_part(vectors - v, MOST_PIECE);
    size_t at = v * LM_LANES;
    lm_fold_short(lm_min(piece * LM_LANES, digits - at))->square(p + 2 * at, a + at, 0);
    if (v > 0) lm_ifma_add_strip(p + at, a + at, piece, a, v, 1, strip_work(p, vectors));
  }
}

// What the tiles of a stage share.
typedef struct {
  const lm_limb *digits;
  size_t count;
  size_t stride;  // of the rows
  lm_halves digit_pairs;
  lm_vec below;
} stage;

// r = `tile` vectors of x, plus the stage's digits times their rows. Overlap: r may be x.
LM_INLINE void fold_tile(lm_limb *r, const lm_limb *x, stage *s, const lm_limb *start, const lm_limb *rows,
                         size_t tile) {
  lm_halves sums[MOST_TILE];
  size_t stride = s->stride;
  LM_UNROLL
  for (size_t v = 0; v < tile; v++) {
    sums[v] = (lm_halves){lm_vec_load(start + v * LM_LANES), lm_vec_load(start + stride + v * LM_LANES)};
  }
  const lm_limb *digit = s->digits;
  for (size_t pairs = s->count / 2; pairs > 0; pairs--, digit += 2, rows += 2 * stride) {
    lm_add_row_pair(sums, tile, digit, rows, stride);
  }
  if (s->count % 2 != 0) lm_add_row(sums, tile, *digit, rows);
  LM_UNROLL
  for (size_t v = 0; v < tile; v++) {
    lm_vec columns = lm_paired_columns(&s->below, sums[v], s->digit_pairs);
    lm_vec_store(r + v * LM_LANES, lm_vec_add(lm_vec_load(x + v * LM_LANES), columns));
  }
}

// There are two tiles at least. The digits for the next step come from the lowest, so their carries travel
// while the others are summed.
static void reduce(lm_limb *r, lm_limb *p, const lm_fold_constants *constants, size_t digits) {
  size_t vectors = lm_fold_row_vectors(digits);
  size_t stride = vectors * LM_LANES;
  lm_fold_stages stages = constants->stages;
  const lm_limb *table_end =
      constants->rows + (LM_FOLD_TABLE_ROW + lm_max(stages.last, stages.earlier)) * stride;
  size_t most_tile = lm_min((vectors + 1) / 2, MOST_TILE);
  size_t count = stages.earlier;
  lm_loosen_columns(p, count);
  for (size_t left = digits; left > 0;) {
    left -= count;
    const lm_limb *start = constants->rows + (left == 0 ? 0 : 2 * stride);
    stage s = {p, count, stride, lm_digit_pairs(p, count), lm_vec_zero()};
    const lm_limb *rows = table_end - count * stride;
    p += count;
    count = left == stages.last ? left : stages.earlier;
    lm_limb *out = left == 0 ? r : p;
    lm_vec excess = lm_vec_zero();
    size_t loose = 0;
    size_t wanted = left == 0 ? stride : count;
    for (size_t at = 0; at < stride;) {
      size_t tile = next_part((stride - at) / LM_LANES, most_tile);
      LM_UNROLL
      for (size_t fixed = LEAST_TILE; fixed <= MOST_TILE; fixed++) {
        if (tile == fixed) fold_tile(out + at, p + at, &s, start + at, rows + at, fixed);
      }
      at += tile * LM_LANES;
      for (; loose < lm_min(at, wanted); loose += LM_LANES)
        lm_vec_store(out + loose, lm_loosen(&excess, lm_vec_load(out + loose)));
    }
    if (left > 0 || digits > stride) {
      lm_vec_store(out + stride, lm_vec_add(lm_vec_load(p + stride), lm_carried_out(s.below)));
      lm_vec_store(out + loose, lm_vec_add(lm_vec_load(out + loose), lm_carried_out(excess)));
    }
  }
}

const lm_fold_steps lm_fold_long = {0, multiply, square, reduce};
