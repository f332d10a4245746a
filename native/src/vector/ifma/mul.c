// Schoolbook products of limb arrays: into digits, through vector/ifma/product.h, and back.
#include "vector/adx/adx.h"
#include "vector/ifma/ifma.h"
#include "vector/ifma/product.h"
#include "vector/limbs.h"

enum {
  MOST_LIMBS = 1600,  // of the shorter factor: under 2,048 digits
  FEWEST_LIMBS = 4,   // of the shorter factor, and
  FEWEST_TERMS = 100  // of the product, to repay the conversions
};

static bool suits(size_t an, size_t bn) {
  return bn >= FEWEST_LIMBS && an * bn >= FEWEST_TERMS && bn <= MOST_LIMBS;
}

static size_t digits_for_limbs(size_t n) { return lm_digits_for_bits(n * LM_LIMB_BITS); }

LM_INLINE lm_limb *take_digits(lm_scratch *scratch, const lm_limb *a, size_t n, size_t vectors) {
  lm_limb *digits = lm_scratch_take(scratch, vectors * LM_LANES);
  for (size_t v = 0; v < vectors; v++) lm_vec_store(digits + v * LM_LANES, lm_digits_of_limbs(a, n, v));
  return digits;
}

LM_INLINE lm_limb *take_rows(lm_scratch *scratch, const lm_limb *a, size_t n, size_t blocks) {
  lm_limb *rows = lm_scratch_take(scratch, blocks * LM_BLOCK_LIMBS);
  lm_vec below = lm_vec_zero();
  for (size_t v = 0; v < blocks; v++) {
    lm_vec x = lm_digits_of_limbs(a, n, v);
    lm_spread_block(rows + v * LM_BLOCK_LIMBS, x, below);
    below = x;
  }
  return rows;
}

LM_INLINE void carry_into_limbs(lm_limb *r, size_t n, const lm_limb *p) {
  lm_carrier carrier = lm_carrier_new();
  for (size_t v = 0; v * LM_VEC_BYTES < n * sizeof *r; v++) {
    lm_digits_to_limbs(r, n, v, lm_carry(&carrier, lm_vec_load(p + v * LM_LANES)));
  }
}

// Two columns are 13 limbs. The terms left out of the first column come to under 2^64 there, so one guard
// limb keeps the error within 1.
void lm_ifma_mul_band(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b,
                      size_t bn, size_t from, size_t to) {
  if (!suits(an, bn)) {
    lm_adx_mul_band(scratch, r, a, an, b, bn, from, to);
    return;
  }
  lm_scratch_mark mark = lm_scratch_save(scratch);
  size_t pairs_skipped = (from - lm_min(from, 1)) / 13;
  size_t first_limb = 13 * pairs_skipped;
  size_t columns = lm_vectors_for(digits_for_limbs(to - first_limb));
  size_t blocks = lm_blocks_for(digits_for_limbs(bn));
  size_t vectors = lm_vectors_for(digits_for_limbs(an));
  const lm_limb *rows = take_rows(scratch, b, bn, blocks);
  const lm_limb *digits = take_digits(scratch, a, an, vectors);
  lm_limb *p = lm_scratch_take(scratch, (columns + 1) * LM_LANES);
  lm_ifma_columns(p, rows, blocks, digits, vectors, 2 * pairs_skipped, 2 * pairs_skipped + columns);
  lm_limb *limbs = from == 0 ? r : lm_scratch_take(scratch, to - first_limb);
  carry_into_limbs(limbs, to - first_limb, p);
  if (from > 0) lm_copy(r, limbs + (from - first_limb), to - from);
  lm_scratch_release(scratch, mark);
}

void lm_ifma_mul(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b, size_t bn) {
  if (suits(an, bn)) {
    lm_ifma_mul_band(scratch, r, a, an, b, bn, 0, an + bn);
  } else {
    lm_adx_mul(scratch, r, a, an, b, bn);
  }
}

void lm_ifma_sqr(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t n) {
  if (!suits(n, n)) {
    lm_adx_sqr(scratch, r, a, n);
    return;
  }
  lm_scratch_mark mark = lm_scratch_save(scratch);
  size_t blocks = lm_blocks_for(digits_for_limbs(n));
  size_t vectors = lm_vectors_for(digits_for_limbs(n));
  const lm_limb *rows = take_rows(scratch, a, n, blocks);
  const lm_limb *digits = take_digits(scratch, a, n, vectors);
  lm_limb *p = lm_scratch_take(scratch, 2 * vectors * LM_LANES);
  lm_ifma_square_columns(p, rows, blocks, digits, vectors);
  carry_into_limbs(r, 2 * n, p);
  lm_scratch_release(scratch, mark);
}
