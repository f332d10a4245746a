// The steps of vector/arch/ifma/fold.h for a few fixed lengths, unrolled, with every sum in a register.
#include "vector/arch/ifma/fold.h"

enum { MOST_VECTORS = LM_FOLD_UNROLLED_DIGITS / LM_LANES };

// The registers hold both sets of a column's sums for five vectors. With more, one set is enough work.
LM_INLINE size_t turn_for(size_t term, size_t vectors) { return vectors > 5 ? 0 : term; }

// Adds to sums[k - from] the terms of column k of a b, for as many columns as a has vectors.
LM_INLINE void add_columns(lm_column *sums, size_t from, const lm_limb *a, const lm_limb *b, size_t n,
                           bool square) {
  size_t vectors = lm_vectors_for(n);
  lm_vec padded[MOST_VECTORS + 2] = {0};
  LM_UNROLL
  for (size_t v = 0; v < vectors; v++) padded[v + 1] = lm_vec_load_once(a + v * LM_LANES);
  LM_UNROLL
  for (size_t s = 0; s < LM_LANES; s++) {
    LM_UNROLL
    for (size_t j = 0; j < vectors; j++) {
      LM_UNROLL
      for (size_t k = 0; k < vectors; k++) {
        size_t v = from + k - j;
        bool exists = from + k >= j && v * LM_LANES < n + s && j * LM_LANES + s < n;
        if (!exists || (square && v < j)) continue;
        __mmask8 lanes = square ? lm_cross_lanes(v - j, s) : 0xff;
        if (lanes == 0) continue;
        lm_vec row = lm_lanes(padded[v + 1], padded[v], LM_LANES - s);
        lm_column_add(&sums[k], turn_for(s, vectors), row, lm_vec_all(b[j * LM_LANES + s]), lanes);
      }
    }
  }
}

// The low half comes first, so that its carries travel while the high half is summed.
LM_INLINE void multiply(lm_limb *p, const lm_limb *a, const lm_limb *b, size_t n, bool square) {
  size_t vectors = lm_vectors_for(n);
  lm_vec below = lm_vec_zero();
  lm_carrier carrier = lm_carrier_new();
  bool carries = n <= LM_FOLD_SHORT_DIGITS;  // the long reduction does that itself, and reads the spare bits
  LM_UNROLL
  for (size_t from = 0; from <= vectors; from += vectors) {
    lm_column sums[MOST_VECTORS] = {0};
    add_columns(sums, from, a, b, n, square);
    LM_UNROLL
    for (size_t k = from; k < from + vectors; k++) {
      lm_vec x = lm_column_total(&sums[k - from], &below);
      if (square) x = lm_add_diagonal(x, lm_vec_load(a + k / 2 * LM_LANES), k);
      if (carries && k + 1 < vectors) x = lm_carry(&carrier, x);
      if (carries && k + 1 == vectors) x = lm_carry_last(&carrier, x, (n - 1) % LM_LANES);
      lm_vec_store(p + k * LM_LANES, x);
    }
  }
}

LM_INLINE void reduce(lm_limb *r, const lm_limb *p, const lm_limb *constants, size_t n) {
  size_t vectors = lm_vectors_for(n);
  const lm_limb *table = constants + lm_fold_table_at(vectors);
  lm_column sums[MOST_VECTORS] = {0};
  sums[0].low[1] = _mm512_maskz_set1_epi64(1, (long long)p[n - 1]);
  LM_UNROLL
  for (size_t i = 0; i < n - 1; i++) {
    lm_vec digit = lm_vec_all(p[i]);
    LM_UNROLL
    for (size_t v = 0; v < vectors; v++) {
      lm_column_add(&sums[v], turn_for(i, vectors), lm_vec_load_once(table + (i * vectors + v) * LM_LANES),
                    digit, 0xff);
    }
  }
  // Dropping the lowest digit moves the low halves down, to where the high halves and p's top already are.
  lm_vec low = lm_vec_add(sums[0].low[0], sums[0].low[1]);
  lm_closer closer = lm_closer_new(low, constants);
  LM_UNROLL
  for (size_t v = 0; v < vectors; v++) {
    const lm_limb *top = p + (vectors - 1 + v) * LM_LANES;
    lm_vec rest = lm_lanes(lm_vec_load(top + LM_LANES), lm_vec_load(top), (n - 1) % LM_LANES + 1);
    lm_vec high = lm_vec_add(lm_vec_add(rest, sums[v].high[1]), sums[v].high[0]);
    lm_vec next = v + 1 < vectors ? lm_vec_add(sums[v + 1].low[0], sums[v + 1].low[1]) : lm_vec_zero();
    lm_vec_store(r + v * LM_LANES, lm_close(&closer, lm_vec_add(high, lm_lanes(next, low, 1)), constants, v));
    low = next;
  }
}

#define DEFINE_STEPS(n)                                                                        \
  static void multiply_##n(lm_limb *work, const lm_limb *a, const lm_limb *b, size_t digits) { \
    (void)digits;                                                                              \
    multiply(work, a, b, n, false);                                                            \
  }                                                                                            \
  static void square_##n(lm_limb *work, const lm_limb *a, size_t digits) {                     \
    (void)digits;                                                                              \
    multiply(work, a, a, n, true);                                                             \
  }                                                                                            \
  static void reduce_##n(lm_limb *r, lm_limb *work, const lm_limb *constants, size_t digits) { \
    (void)digits;                                                                              \
    reduce(r, work, constants, n);                                                             \
  }
#define STEPS(n) {n, multiply_##n, square_##n, reduce_##n}

DEFINE_STEPS(8)
DEFINE_STEPS(12)
DEFINE_STEPS(16)
DEFINE_STEPS(20)
DEFINE_STEPS(24)
DEFINE_STEPS(32)
DEFINE_STEPS(40)
DEFINE_STEPS(48)
DEFINE_STEPS(56)
DEFINE_STEPS(60)

const lm_fold_steps lm_fold_short[] = {STEPS(8),  STEPS(8),  STEPS(8),  STEPS(12), STEPS(16), STEPS(20),
                                       STEPS(24), STEPS(32), STEPS(32), STEPS(40), STEPS(40), STEPS(48),
                                       STEPS(48), STEPS(56), STEPS(56), STEPS(60)};

void lm_fold_unrolled_square(lm_limb *work, const lm_limb *a) {
  multiply(work, a, a, LM_FOLD_UNROLLED_DIGITS, true);
}
