// Schoolbook products of limb arrays, through 52-bit digits.
//
// A column is one vector of the product. Digit s of a vector of b, times a vector of a, belongs s lanes
// further up than it lands, and its high half s + 1. So a column keeps one sum for each distance, and moves
// each sum once, at the end. Each operand is used once, so this costs less than laying out rows as
// vector/arch/ifma/strip.c does, and turning a column back into limbs overlaps the products of the next.
#include <string.h>

#include "vector/arch/adx/adx.h"
#include "vector/arch/ifma/digits.h"
#include "vector/arch/ifma/ifma.h"

enum {
  MOST_LIMBS = 1600,    // of the shorter factor: under 2,048 digits, so that no lane overflows
  FEWEST_LIMBS = 4,     // of the shorter factor, and
  FEWEST_TERMS = 100,   // of a product, or
  FEWEST_SQUARED = 12,  // the limbs of a square, to repay the conversions
  DISTANCES = LM_LANES + 1,
};

typedef struct {
  lm_vec at[DISTANCES];
} sums;

// What one column leaves to the next.
typedef struct {
  sums below;
  lm_carrier carrier;
} spill;

static bool suits(size_t an, size_t bn) {
  return bn >= FEWEST_LIMBS && an * bn >= FEWEST_TERMS && bn <= MOST_LIMBS;
}

static size_t vectors_for_limbs(size_t n) { return lm_ceil_div(n * sizeof(lm_limb), LM_VEC_BYTES); }

LM_INLINE void to_digits(lm_limb *digits, const lm_limb *a, size_t n, size_t vectors) {
  for (size_t v = 0; v < vectors; v++) lm_vec_store(digits + v * LM_LANES, lm_digits_of_limbs(a, n, v));
}

// Adds vector k - j of a times vector j of b, for j in [first, end).
LM_INLINE void add_terms(sums *column, const lm_limb *a, const lm_limb *b, size_t k, size_t first,
                         size_t end) {
  for (size_t j = first; j < end; j++) {
    lm_vec x = lm_vec_load(a + (k - j) * LM_LANES);
    lm_vec digits[LM_LANES];
    LM_UNROLL
    for (size_t s = 0; s < LM_LANES; s++) {
      digits[s] = lm_vec_all(b[j * LM_LANES + s]);
      column->at[s] = lm_add_low(column->at[s], x, digits[s]);
    }
    LM_UNROLL
    for (size_t s = 0; s < LM_LANES; s++) column->at[s + 1] = lm_add_high(column->at[s + 1], x, digits[s]);
  }
}

// The column's carried digits.
LM_INLINE lm_vec finish(spill *from_below, const sums *column) {
  lm_vec halves[2] = {column->at[0], from_below->below.at[LM_LANES]};
  LM_UNROLL
  for (size_t s = 1; s < LM_LANES; s++) {
    halves[s % 2] = lm_vec_add(halves[s % 2], lm_lanes(column->at[s], from_below->below.at[s], LM_LANES - s));
  }
  from_below->below = *column;
  return lm_carry(&from_below->carrier, lm_vec_add(halves[0], halves[1]));
}

// r = n limbs of a b from column `first` on, without what the columns below would pass up.
static void columns(lm_scratch *scratch, lm_limb *r, size_t n, const lm_limb *a, size_t an, const lm_limb *b,
                    size_t bn, size_t first) {
  size_t a_vectors = vectors_for_limbs(an);
  size_t b_vectors = vectors_for_limbs(bn);
  lm_scratch_mark mark = lm_scratch_save(scratch);
  lm_limb *x = lm_scratch_take(scratch, (a_vectors + b_vectors) * LM_LANES);
  lm_limb *y = x + a_vectors * LM_LANES;
  to_digits(y, b, bn, b_vectors);
  to_digits(x, a, an, a_vectors);
  spill state = {0};
  for (size_t k = first, end = first + vectors_for_limbs(n); k < end; k++) {
    sums column = {0};
    add_terms(&column, x, y, k, k - lm_min(k, a_vectors - 1), lm_min(k + 1, b_vectors));
    lm_digits_to_limbs(r, n, k - first, finish(&state, &column));
  }
  lm_scratch_release(scratch, mark);
}

// The columns left out add less than 2^13 to the second column that is taken, so it starts at least 2 bytes
// below the band.
void lm_ifma_mul_band(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b,
                      size_t bn, size_t from, size_t to) {
  if (!suits(an, bn)) {
    lm_adx_mul_band(scratch, r, a, an, b, bn, from, to);
  } else if (from == 0) {
    columns(scratch, r, to, a, an, b, bn, 0);
  } else {
    size_t second = (from * sizeof *r - 2) / LM_VEC_BYTES;
    size_t first = second - lm_min(second, 1);
    size_t guard_bytes = from * sizeof *r - first * LM_VEC_BYTES;
    size_t n = lm_ceil_div(guard_bytes, sizeof *r) + (to - from);
    lm_scratch_mark mark = lm_scratch_save(scratch);
    lm_limb *guarded = lm_scratch_take(scratch, n);
    columns(scratch, guarded, n, a, an, b, bn, first);
    memcpy(r, (const char *)guarded + guard_bytes, (to - from) * sizeof *r);
    lm_scratch_release(scratch, mark);
  }
}

void lm_ifma_mul(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b, size_t bn) {
  if (suits(an, bn)) {
    columns(scratch, r, an + bn, a, an, b, bn, 0);
  } else {
    lm_adx_mul(scratch, r, a, an, b, bn);
  }
}

// Products of two different vectors are taken once and doubled.
void lm_ifma_sqr(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t n) {
  if (n < FEWEST_SQUARED || n > MOST_LIMBS) {
    lm_adx_sqr(scratch, r, a, n);
    return;
  }
  size_t vectors = vectors_for_limbs(n);
  lm_scratch_mark mark = lm_scratch_save(scratch);
  lm_limb *x = lm_scratch_take(scratch, vectors * LM_LANES);
  to_digits(x, a, n, vectors);
  spill state = {0};
  for (size_t k = 0, end = vectors_for_limbs(2 * n); k < end; k++) {
    sums column = {0};
    add_terms(&column, x, x, k, k - lm_min(k, vectors - 1), (k + 1) / 2);
    LM_UNROLL
    for (size_t s = 0; s < DISTANCES; s++) column.at[s] = lm_vec_add(column.at[s], column.at[s]);
    if (k % 2 == 0) add_terms(&column, x, x, k, k / 2, k / 2 + 1);
    lm_digits_to_limbs(r, 2 * n, k, finish(&state, &column));
  }
  lm_scratch_release(scratch, mark);
}
