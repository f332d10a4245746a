// Montgomery products in loose digits, with no digit-by-digit chain.
//
// Word-by-word reduction makes each digit wait for the one before, which leaves the IFMA units idle. Instead, the
// n low digits d_i of the product fold into the rest all at once, through a table of rows T_i = b^(i - n) mod m.
// So R = b^n. A long product folds in stages through a shorter table, as in vector/form/float_form.h.
//
// Two rows take one multiplication (Winograd, "A new algorithm for inner product", 1968). In each column,
//
//   d_0 T_0 + d_1 T_1 = (d_0 + T_1) (d_1 + T_0) - d_0 d_1 - T_0 T_1.
//
// The sum of the last terms is prepared with the table, and that of the middle ones is the same for every column.
// The two additions run on ports that cannot multiply.
//
// Range. Let M = 2^bits; n is such that R >= 512 b M. Every element is below 128 b M:
//
// - A row is (the next row + q m) / b with q < b, and so at most m.
// - The last stage has at most 64 rows, and adds under 65 b M. It divides what the earlier ones added by b.
// - The rest is the product over R, which is under (128 b M)^2 / (512 b M) = 32 b M.
//
// No lane is ever negative, so those from n up are zero.
#ifndef LM_VECTOR_ARCH_IFMA_FOLD_H
#define LM_VECTOR_ARCH_IFMA_FOLD_H

#include "vector/arch/ifma/product.h"
#include "vector/form/form.h"

enum { LM_FOLD_SPARE_BITS = 9, LM_FOLD_RANGE_BITS = LM_LOOSE_BITS + 7, LM_FOLD_MOST_ROWS = 64 };

// A row has n - 1 digits, in this many vectors.
LM_INLINE size_t lm_fold_row_vectors(size_t digits) { return lm_vectors_for(digits - 1); }

// A row of one vector has too few products to fill the multipliers, so pairs would only lengthen its chain.
LM_INLINE bool lm_fold_pairs_rows(size_t digits) { return lm_fold_row_vectors(digits) > 1; }

// The rows of the last stage, and of each stage before it. The table has as many as the larger.
typedef struct {
  size_t last;
  size_t earlier;  // whole vectors of digits
} lm_fold_stages;

// One way's constants are rows. The first two hold the low and the high halves of minus the sum of T_0 T_1 over
// the last stage, and the next two those over an earlier stage. The table follows, and ends with 1 / b mod m.
enum { LM_FOLD_TABLE_ROW = 4 };

// One product goes in two halves, so that two ways can take turns. They pass it on in `work`.
typedef struct {
  size_t digits;  // the length that they are made for, or 0 for any
  void (*multiply)(lm_limb *work, const lm_limb *a, const lm_limb *b, size_t digits);
  void (*square)(lm_limb *work, const lm_limb *a, size_t digits);
  void (*reduce)(lm_limb *r, lm_limb *work, const lm_limb *constants, size_t digits);
} lm_fold_steps;

// Steps of one stage that keep everything in registers, by rising length. The last has LM_FOLD_MOST_ROWS digits.
extern const lm_fold_steps lm_fold_short[];

// Steps for longer moduli.
// Needs: digits <= LM_FOLD_LONG_DIGITS. A digit adds 1.25 * 2^52 to a column, which must stay under 2^63.
enum { LM_FOLD_LONG_DIGITS = 1024 };
extern const lm_fold_steps lm_fold_long;
lm_fold_stages lm_fold_long_stages(size_t digits);

// The long steps' square at the length of a 4,096-bit modulus, unrolled as the short steps are.
enum { LM_FOLD_UNROLLED_DIGITS = 84 };
void lm_fold_unrolled_square(lm_limb *work, const lm_limb *a);

// Sums of the low and the high halves of products.
typedef struct {
  lm_vec low, high;
} lm_halves;

LM_INLINE void lm_halves_add(lm_halves *sum, lm_vec x, lm_vec y) {
  *sum = (lm_halves){lm_add_low(sum->low, x, y), lm_add_high(sum->high, x, y)};
}

// Adds a digit times its row to `vectors` sums.
LM_INLINE void lm_fold_row(lm_halves *sums, size_t vectors, lm_limb digit, const lm_limb *row) {
  LM_UNROLL
  for (size_t v = 0; v < vectors; v++) lm_halves_add(&sums[v], lm_vec_load_once(row + v * LM_LANES), lm_vec_all(digit));
}

// Adds (d_0 + T_1) (d_1 + T_0), for rows that lie `stride` limbs apart.
LM_INLINE void lm_fold_pair(lm_halves *sums, size_t vectors, const lm_limb *digits, const lm_limb *rows, size_t stride) {
  lm_vec first = lm_vec_all(digits[0]);
  lm_vec second = lm_vec_all(digits[1]);
  LM_UNROLL
  for (size_t v = 0; v < vectors; v++) {
    const lm_limb *at = rows + v * LM_LANES;
    lm_halves_add(&sums[v], lm_vec_add(first, lm_vec_load(at + stride)), lm_vec_add(second, lm_vec_load(at)));
  }
}

// The sum of all even lanes in each even lane, and that of all odd ones in each odd one.
LM_INLINE lm_vec lm_sum_by_parity(lm_vec x) {
  x = lm_vec_add(x, _mm512_shuffle_i64x2(x, x, 0x4e));
  return lm_vec_add(x, _mm512_shuffle_i64x2(x, x, 0xb1));
}

// The sum of d_0 d_1 over the pairs among `count` digits, in every lane. The digits' last vector is whole.
LM_INLINE lm_halves lm_fold_digit_pairs(const lm_limb *digits, size_t count) {
  lm_halves sum = {lm_vec_zero(), lm_vec_zero()};
  size_t paired = count - count % 2;
  for (size_t i = 0; i < paired; i += LM_LANES) {
    lm_vec x = lm_vec_load(digits + i);
    if (paired - i < LM_LANES) x = _mm512_maskz_mov_epi64((__mmask8)((1U << (paired - i)) - 1), x);
    lm_halves_add(&sum, _mm512_unpacklo_epi64(x, x), _mm512_unpackhi_epi64(x, x));
  }
  return (lm_halves){lm_sum_by_parity(sum.low), lm_sum_by_parity(sum.high)};
}

// The next vector of columns, from sums of pairs that started at minus their T_0 T_1. Without the digits' pairs, each
// lane's two halves make a sum of true products. The low half alone may be negative, so it first hands its signed
// excess to the high one. *below starts as zero.
LM_INLINE lm_vec lm_fold_columns(lm_vec *below, lm_halves sum, lm_halves digit_pairs) {
  lm_vec low = lm_vec_sub(sum.low, digit_pairs.low);
  lm_vec high = lm_loose_high(lm_vec_sub(sum.high, digit_pairs.high));
  high = lm_vec_add(high, _mm512_srai_epi64(low, LM_LOOSE_BITS));
  LM_ASSERT(_mm512_cmpgt_epu64_mask(high, lm_vec_all((LM_FOLD_MOST_ROWS + 1) * LM_LOOSE_MASK)) == 0);
  return lm_vec_add(lm_loose_digit(low), lm_move_up(below, high));
}

#endif
