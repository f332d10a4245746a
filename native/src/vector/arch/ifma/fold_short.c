// The steps of vector/arch/ifma/fold.h for a few fixed lengths, unrolled, with every sum in a register.
//
// A column here is one vector of the product. It sums vectors of one factor, moved up by 0 to 7 digits, times
// single digits of the other.
#include "vector/arch/ifma/fold.h"

enum { MOST_VECTORS = (LM_FOLD_UNROLLED_DIGITS + LM_LANES - 1) / LM_LANES };

// The sums of this many columns fit the registers, beside a factor.
enum { MOST_COLUMNS = 8 };

// The running sums of a column. Terms go to two sets by turns, so that fewer wait for each other.
typedef struct {
  lm_halves set[2];
} column;

// The column's lanes, with each high half moved up a digit. *below holds the last column's high halves.
LM_INLINE lm_vec column_total(const column *sum, lm_vec *below) {
  lm_halves total = lm_halves_plus(sum->set[0], sum->set[1]);
  return lm_vec_add(total.low, lm_move_up(below, lm_loose_high(total.high)));
}

// In a square, vector v of a, moved up s digits, times digit s of vector j gives the cross terms a[i] a[k], i
// > k, in these lanes. Needs: distance = v - j.
LM_INLINE __mmask8 cross_lanes(size_t distance, size_t s) {
  return (__mmask8)(0xffU << (2 * s + 1 - lm_min(2 * s + 1, distance * LM_LANES)));
}

// Column k of a square, from its cross terms and vector k / 2 of a.
LM_INLINE lm_vec add_diagonal(lm_vec cross, lm_vec a, size_t k) {
  lm_vec x = _mm512_permutexvar_epi64((lm_vec)((lm_pack){0, 0, 1, 1, 2, 2, 3, 3} + k % 2 * 4), a);
  lm_vec low = _mm512_maskz_madd52lo_epu64(0x55, lm_vec_zero(), x, x);
  lm_vec halves = _mm512_mask_madd52hi_epu64(low, 0xaa, x, x);
  lm_vec own = _mm512_sllv_epi64(halves, (lm_vec)((lm_pack){0, 1, 0, 1, 0, 1, 0, 1} * LM_HIGH_SHIFT));
  return lm_vec_add(lm_vec_add(cross, own), cross);
}

// The registers hold both sets of a column's sums for five vectors. With more, one set is enough work.
LM_INLINE size_t turn_for(size_t term, size_t vectors) { return vectors > 5 ? 0 : term % 2; }

// Adds to sums[k - from] the terms of column k of a b, for `count` columns.
LM_INLINE void add_columns(column *sums, size_t from, size_t count, const lm_limb *a, const lm_limb *b,
                           size_t n, bool square) {
  size_t vectors = lm_vectors_for(n);
  lm_vec padded[MOST_VECTORS + 2] = {0};
  LM_UNROLL
  for (size_t v = 0; v < vectors; v++) padded[v + 1] = lm_vec_load_once(a + v * LM_LANES);
  LM_UNROLL
  for (size_t s = 0; s < LM_LANES; s++) {
    LM_UNROLL
    for (size_t j = 0; j < vectors; j++) {
      lm_vec digit = lm_vec_all(b[j * LM_LANES + s]);
      LM_UNROLL
      for (size_t k = 0; k < count; k++) {
        size_t v = from + k - j;
        bool exists = from + k >= j && v <= vectors && v * LM_LANES < n + s && j * LM_LANES + s < n;
        if (!exists || (square && v < j)) continue;
        __mmask8 lanes = square ? cross_lanes(v - j, s) : 0xff;
        if (lanes == 0) continue;
        lm_vec row = lm_lanes(padded[v + 1], padded[v], LM_LANES - s);
        lm_halves_add_in(&sums[k].set[turn_for(s, vectors)], lanes, row, digit);
      }
    }
  }
}

// The low half comes first, so that its carries travel while the high half is summed.
LM_INLINE void multiply(lm_limb *p, const lm_limb *a, const lm_limb *b, size_t n, bool square) {
  size_t vectors = lm_vectors_for(n);
  lm_vec below = lm_vec_zero();
  lm_vec excess = lm_vec_zero();
  bool carries = n <= LM_FOLD_MOST_ROWS;  // the long reduction does that itself
  size_t part = lm_min(vectors, MOST_COLUMNS);
  LM_UNROLL
  for (size_t from = 0; from < 2 * vectors; from += part) {
    size_t count = lm_min(part, 2 * vectors - from);
    column sums[MOST_COLUMNS] = {0};
    add_columns(sums, from, count, a, b, n, square);
    LM_UNROLL
    for (size_t k = from; k < from + count; k++) {
      lm_vec x = column_total(&sums[k - from], &below);
      if (square) x = add_diagonal(x, lm_vec_load(a + k / 2 * LM_LANES), k);
      if (carries && k < vectors) x = lm_loosen(&excess, x);
      if (carries && k == vectors) x = lm_vec_add(x, lm_carried_out(excess));
      lm_vec_store(p + k * LM_LANES, x);
    }
  }
}

// Vector v of the columns of p from n up.
LM_INLINE lm_vec upper_half(const lm_limb *p, size_t n, size_t v) {
  const lm_limb *at = p + (n / LM_LANES + v) * LM_LANES;
  return n % LM_LANES == 0 ? lm_vec_load(at)
                           : lm_lanes(lm_vec_load(at + LM_LANES), lm_vec_load(at), n % LM_LANES);
}

LM_INLINE void reduce(lm_limb *r, const lm_limb *p, const lm_fold_constants *constants, size_t n) {
  size_t vectors = lm_fold_row_vectors(n);
  size_t stride = vectors * LM_LANES;
  const lm_limb *table = constants->rows + LM_FOLD_TABLE_ROW * stride;
  bool paired = lm_fold_pairs_rows(n);
  // Eight sums must be under way to fill the multipliers, so short rows go to several sets by turns.
  size_t sets = lm_ceil_div(4, vectors);
  lm_halves sums[4][MOST_VECTORS] = {0};
  lm_halves digit_pairs = lm_digit_pairs(p, paired ? n : 0);
  LM_UNROLL
  for (size_t v = 0; paired && v < vectors; v++) {
    sums[0][v] = (lm_halves){lm_vec_load(constants->rows + v * LM_LANES),
                             lm_vec_load(constants->rows + stride + v * LM_LANES)};
  }
  // With one set, a loop is as fast as unrolled code, and leaves the cache of instructions to the square.
  size_t looped = sets == 1 ? n - n % 2 : 0;
#pragma GCC unroll 1
  for (size_t i = 0; i < looped; i += 2) lm_add_row_pair(sums[0], vectors, p + i, table + i * stride, stride);
  LM_UNROLL
  for (size_t i = looped; i < n; i++) {
    if (!paired || (i + 1 == n && i % 2 == 0)) {
      lm_add_row(sums[(paired ? i / 2 : i) % sets], vectors, p[i], table + i * stride);
    } else if (i % 2 == 0) {
      lm_add_row_pair(sums[i / 2 % sets], vectors, p + i, table + i * stride, stride);
    }
  }
  lm_vec below = lm_vec_zero();
  lm_vec excess = lm_vec_zero();
  LM_UNROLL
  for (size_t v = 0; v < lm_vectors_for(n); v++) {
    lm_vec x = upper_half(p, n, v);
    if (v < vectors) {
      LM_UNROLL
      for (size_t set = sets - 1; set > 0; set--) {
        sums[set & (set - 1)][v] = lm_halves_plus(sums[set & (set - 1)][v], sums[set][v]);
      }
      lm_halves sum = sums[0][v];
      x = paired ? lm_vec_add(x, lm_paired_columns(&below, sum, digit_pairs))
                 : lm_vec_add(lm_vec_add(x, sum.low), lm_move_up(&below, lm_loose_high(sum.high)));
    } else {
      x = lm_vec_add(x, lm_carried_out(below));
    }
    lm_vec_store(r + v * LM_LANES, lm_loosen(&excess, x));
  }
}

#define DEFINE_LONGER_STEPS(n)                                                                           \
  static void square_##n(lm_limb *work, const lm_limb *a, size_t digits) {                               \
    (void)digits;                                                                                        \
    multiply(work, a, a, n, true);                                                                       \
  }                                                                                                      \
  static void reduce_##n(lm_limb *r, lm_limb *work, const lm_fold_constants *constants, size_t digits) { \
    (void)digits;                                                                                        \
    reduce(r, work, constants, n);                                                                       \
  }
#define DEFINE_STEPS(n)                                                                        \
  static void multiply_##n(lm_limb *work, const lm_limb *a, const lm_limb *b, size_t digits) { \
    (void)digits;                                                                              \
    multiply(work, a, b, n, false);                                                            \
  }                                                                                            \
  DEFINE_LONGER_STEPS(n)
#define STEPS(n) {n, multiply_##n, square_##n, reduce_##n}

// From five vectors on, a strip multiplies as fast as unrolled code.
#define LONGER_STEPS(n) {n, lm_fold_multiply_by_strip, square_##n, reduce_##n}

DEFINE_STEPS(8)
DEFINE_STEPS(9)
DEFINE_STEPS(12)
DEFINE_STEPS(16)
DEFINE_STEPS(17)
DEFINE_STEPS(22)
DEFINE_STEPS(24)
DEFINE_STEPS(28)
DEFINE_STEPS(32)
DEFINE_LONGER_STEPS(40)
DEFINE_LONGER_STEPS(41)
DEFINE_LONGER_STEPS(43)
DEFINE_LONGER_STEPS(48)
DEFINE_LONGER_STEPS(56)
DEFINE_LONGER_STEPS(60)
DEFINE_LONGER_STEPS(64)

const lm_fold_steps *lm_fold_short(size_t digits) {
  static const lm_fold_steps ALL[] = {STEPS(8),         STEPS(9),         STEPS(12),        STEPS(16),
                                      STEPS(17),        STEPS(22),        STEPS(24),        STEPS(28),
                                      STEPS(32),        LONGER_STEPS(40), LONGER_STEPS(41), LONGER_STEPS(43),
                                      LONGER_STEPS(48), LONGER_STEPS(56), LONGER_STEPS(60), LONGER_STEPS(64)};
  const lm_fold_steps *steps = ALL;
  while (steps->digits < digits) steps++;
  return steps;
}

void lm_fold_unrolled_square(lm_limb *work, const lm_limb *a, size_t digits) {
  (void)digits;
  multiply(work, a, a, LM_FOLD_UNROLLED_DIGITS, true);
}
