// Montgomery products in digits with no digit-by-digit chain.
//
// Word-by-word reduction makes each digit wait for the one before, which leaves the IFMA units idle. Instead,
// the low digits of the product fold into the rest through a table of 2^(-52 k) mod m, all at once, and one
// ordinary Montgomery step removes the digit by which that overshoots. With n digits, n - 1 fold, and
// R = 2^(52 n).
//
// Bounds: let M = 2^bits, so R >= 2^11 M. For factors under 256 M, the unfolded part adds under 32 M, and the
// last 64 or fewer digits to fold add under M each. Every result is therefore under 128 M.
#ifndef LM_VECTOR_ARCH_IFMA_FOLD_H
#define LM_VECTOR_ARCH_IFMA_FOLD_H

#include "vector/arch/ifma/product.h"
#include "vector/form/form.h"

enum { LM_FOLD_SPARE_BITS = 11 };

// One way's constants start with -1/m mod 2^52 in every lane. Then come m, a vector of zeros, and the table,
// whose last row is 2^-52 mod m and whose earlier rows go on down in powers.
LM_INLINE size_t lm_fold_table_at(size_t vectors) { return (vectors + 2) * LM_LANES; }

// One product goes in two halves, so that two ways can take turns. They pass it on in `work`.
typedef struct {
  size_t digits;  // the length that they are made for, or 0 for any
  void (*multiply)(lm_limb *work, const lm_limb *a, const lm_limb *b, size_t digits);
  void (*square)(lm_limb *work, const lm_limb *a, size_t digits);
  void (*reduce)(lm_limb *r, lm_limb *work, const lm_limb *constants, size_t digits);
} lm_fold_steps;

// Steps that keep everything in registers, for lengths up to LM_FOLD_SHORT_DIGITS.
// Their table has n - 1 rows.
enum { LM_FOLD_SHORT_DIGITS = 60, LM_FOLD_SHORT_STRIDE = 4 };
extern const lm_fold_steps lm_fold_short[LM_FOLD_SHORT_DIGITS / LM_FOLD_SHORT_STRIDE + 1];

// Steps for longer moduli. Their table has lm_fold_long_rows(digits) rows.
// Needs: digits <= LM_FOLD_LONG_DIGITS, since a lane sums four half products a digit.
enum { LM_FOLD_LONG_DIGITS = 1016 };
extern const lm_fold_steps lm_fold_long;
size_t lm_fold_long_rows(size_t digits);

// The long steps' square at the length of a 4,096-bit modulus, unrolled as the short steps are.
enum { LM_FOLD_UNROLLED_DIGITS = 80 };
void lm_fold_unrolled_square(lm_limb *work, const lm_limb *a);

// The last vector of a run of digits to fold, which ends after `lanes` < 8 lanes. Those are carried, and the
// next lane takes what they carry out.
LM_INLINE lm_vec lm_carry_last(lm_carrier *carrier, lm_vec x, size_t lanes) {
  __mmask8 under = (__mmask8)((1U << lanes) - 1);
  lm_vec carried = lm_carry(carrier, _mm512_maskz_mov_epi64(under, x));
  return _mm512_mask_add_epi64(carried, (__mmask8)~under, carried, x);
}

// The closing Montgomery step, (x + q m) / 2^52, one vector at a time.
typedef struct {
  lm_vec q;
  lm_vec from_below;
  lm_carrier carrier;
} lm_closer;

// Needs: lane 0 of lowest is x's lowest digit, uncarried. Adding q m rounds it up to a multiple of 2^52.
LM_INLINE lm_closer lm_closer_new(lm_vec lowest, const lm_limb *constants) {
  lm_vec spread = _mm512_broadcastq_epi64(_mm512_castsi512_si128(lowest));
  lm_vec rounded = _mm512_maskz_add_epi64(1, lowest, lm_vec_all(LM_DIGIT_MAX));
  return (lm_closer){lm_add_low(lm_vec_zero(), spread, lm_vec_load(constants)), lm_vec_excess(rounded),
                     lm_carrier_new()};
}

// Vector v of the result, carried. Needs: v counts up from 0; moved is vector v of x without its lowest
// digit.
LM_INLINE lm_vec lm_close(lm_closer *closer, lm_vec moved, const lm_limb *constants, size_t v) {
  const lm_limb *m = constants + (v + 1) * LM_LANES;
  lm_vec low = lm_add_low(moved, closer->q, lm_vec_load(m + 1));
  lm_vec high = lm_add_high(closer->from_below, closer->q, lm_vec_load(m));
  closer->from_below = lm_vec_zero();
  return lm_carry(&closer->carrier, lm_vec_add(low, high));
}

// r = x / 2^52 mod m by that step, where x has `vectors` vectors and one more lane, `top`.
// Overlap: r is apart from x.
LM_INLINE void lm_close_all(lm_limb *r, const lm_limb *x, lm_vec top, const lm_limb *constants,
                            size_t vectors) {
  lm_vec below = lm_vec_load(x);
  lm_closer closer = lm_closer_new(below, constants);
  for (size_t v = 0; v < vectors; v++) {
    lm_vec above = v + 1 < vectors ? lm_vec_load(x + (v + 1) * LM_LANES) : top;
    lm_vec_store(r + v * LM_LANES, lm_vec_digit(lm_close(&closer, lm_lanes(above, below, 1), constants, v)));
    below = above;
  }
}

#endif
