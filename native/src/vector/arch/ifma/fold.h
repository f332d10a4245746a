// Montgomery products in loose digits, with no digit-by-digit chain.
//
// Word-by-word reduction makes each digit wait for the one before, which leaves the IFMA units idle. Instead,
// the n low digits d_i of the product fold into the rest all at once, through a table of rows T_i = b^(i - n)
// mod m. So R = b^n. A long product folds in stages through a shorter table, as in vector/form/float_form.h.
//
// Rows go in the pairs of vector/arch/ifma/row_pairs.h.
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

#include "vector/arch/ifma/row_pairs.h"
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

// The table of a longer modulus must leave room in the first-level cache for the product.
enum { LM_FOLD_TABLE_BYTES = 24 * 1024, LM_FOLD_FEWEST_ROWS = 16 };

// Each stage but the last takes whole vectors of digits, so that the next one starts aligned.
LM_INLINE lm_fold_stages lm_fold_stages_of(size_t digits) {
  if (digits <= LM_FOLD_MOST_ROWS) return (lm_fold_stages){digits, 0};
  unsigned n = (unsigned)digits;
  unsigned fitting = LM_FOLD_TABLE_BYTES / (unsigned)sizeof(lm_vec) / (unsigned)lm_fold_row_vectors(n);
  unsigned most =
      (unsigned)lm_min(lm_max(lm_vectors_for(fitting) * LM_LANES, LM_FOLD_FEWEST_ROWS), LM_FOLD_MOST_ROWS);
  unsigned stages = (n + most - 1) / most;
  unsigned earlier = (unsigned)lm_min((n / stages + LM_LANES / 2) / LM_LANES, most / LM_LANES) * LM_LANES;
  unsigned last = n % earlier;
  return (lm_fold_stages){last > 0 && last + earlier > most ? last : last + earlier, earlier};
}

// One way's constants. A stage's sums start at minus the sum of its T_0 T_1, which is a row of low halves and
// a row of high ones.
typedef struct {
  lm_fold_stages stages;
  _Alignas(lm_vec) lm_limb rows[];  // the starts of the last stage and of an earlier one, then the table
} lm_fold_constants;

enum { LM_FOLD_TABLE_ROW = 4 };  // the table ends with 1 / b mod m

// One product goes in two halves, so that two ways can take turns. They pass it on in `work`, which
// holds the product and two spare vectors, and then a strip's work area.
typedef struct {
  size_t digits;  // the length that they are made for, or 0 for any
  void (*multiply)(lm_limb *work, const lm_limb *a, const lm_limb *b, size_t digits);
  void (*square)(lm_limb *work, const lm_limb *a, size_t digits);
  void (*reduce)(lm_limb *r, lm_limb *work, const lm_fold_constants *constants, size_t digits);
} lm_fold_steps;

// Steps of one stage that keep everything in registers. They are made for the least length from `digits` up
// that has any, which takes no more vectors. Needs: digits <= LM_FOLD_MOST_ROWS.
const lm_fold_steps *lm_fold_short(size_t digits);

// Steps for longer moduli.
// Needs: digits <= LM_FOLD_LONG_DIGITS. A digit adds at most 1.25 * 2^52 to a column, which then fits its lane.
enum { LM_FOLD_LONG_DIGITS = 1024 };
const lm_fold_steps *lm_fold_long(size_t digits);

LM_INLINE const lm_fold_steps *lm_fold_steps_for(size_t digits) {
  return digits > LM_FOLD_MOST_ROWS ? lm_fold_long(digits) : lm_fold_short(digits);
}

// The long steps' product, with its low half carried as the short steps need it.
void lm_fold_multiply_by_strip(lm_limb *work, const lm_limb *a, const lm_limb *b, size_t digits);

// The long steps' square at the length of a 4,096-bit modulus, unrolled as the short steps are.
enum { LM_FOLD_UNROLLED_DIGITS = 84 };
void lm_fold_unrolled_square(lm_limb *work, const lm_limb *a, size_t digits);

#endif
