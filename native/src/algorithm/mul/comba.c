// Products a column at a time, so that each limb of the result is written once (Comba, "Exponentiation
// cryptosystems on the IBM PC", 1990).
#include "algorithm/mul/methods.h"

// A sum of three limbs.
typedef struct {
  lm_wide low;
  lm_limb high;
} column;

LM_INLINE void add(column *sum, lm_wide term) {
  sum->high += __builtin_add_overflow(sum->low, term, &sum->low);
}

// Adds a[i] b[k - i] for i in [first, end).
LM_INLINE void add_terms(column *sum, const lm_limb *a, const lm_limb *b, size_t k, size_t first,
                         size_t end) {
#pragma GCC unroll 4
  for (size_t i = first; i < end; i++) add(sum, lm_mul_wide(a[i], b[k - i]));
}

// The columns left out lie below the two guard limbs, and add up to less than bn B^(from - 1).
LM_INLINE void columns(lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b, size_t bn, size_t from,
                       size_t to, bool square) {
  lm_wide carry = 0;
  for (size_t k = from - lm_min(from, 2); k < to; k++) {
    size_t first = k - lm_min(k, bn - 1);
    column sum = {0, 0};
    if (square) {
      add_terms(&sum, a, a, k, first, (k + 1) / 2);
      sum = (column){sum.low << 1, sum.high << 1 | lm_high(sum.low) >> (LM_LIMB_BITS - 1)};
      if (k % 2 == 0) add(&sum, lm_mul_wide(a[k / 2], a[k / 2]));
    } else {
      add_terms(&sum, a, b, k, first, lm_min(k + 1, an));
    }
    add(&sum, carry);
    if (k >= from) r[k - from] = lm_low(sum.low);
    carry = lm_join(sum.high, lm_high(sum.low));
  }
}

void lm_mul_comba(lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b, size_t bn, size_t from,
                  size_t to) {
  if (a == b && an == bn) {
    columns(r, a, an, a, an, from, to, true);
  } else {
    columns(r, a, an, b, bn, from, to, false);
  }
}
