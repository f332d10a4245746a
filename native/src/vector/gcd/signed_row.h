// What the back ends' lm_apply_kernels share.
//
// All of them multiply by magnitudes. For a negative entry they use -x = ~x + 1 mod B^n: they complement the
// limbs of x, and add the entry's magnitude as a carry into the lowest limb.
#ifndef LM_VECTOR_GCD_SIGNED_ROW_H
#define LM_VECTOR_GCD_SIGNED_ROW_H

#include "vector/gcd/pair.h"

// One row of a matrix, ready to multiply by.
typedef struct {
  lm_limb magnitude[2];
  lm_limb negative[2];  // masks
  lm_limb carry;
} lm_signed_row;

LM_INLINE lm_signed_row lm_signed_row_of(const int64_t entries[2]) {
  lm_signed_row row = {0};
  LM_UNROLL
  for (size_t k = 0; k < 2; k++) {
    row.negative[k] = lm_mask_from_bit((lm_limb)entries[k] >> (LM_LIMB_BITS - 1));
    row.magnitude[k] = ((lm_limb)entries[k] ^ row.negative[k]) - row.negative[k];
    row.carry += row.magnitude[k] & row.negative[k];
  }
  return row;
}

// The next limb of a row times (x, y), from the next limbs of x and y. It updates the row's carry.
typedef lm_limb lm_dot_step(lm_signed_row *row, lm_limb x, lm_limb y);

LM_INLINE void lm_apply_by_limbs(lm_limb *x, lm_limb *y, size_t n, const lm_limb_matrix *m, lm_dot_step dot) {
  lm_signed_row upper = lm_signed_row_of(m->at[0]);
  lm_signed_row lower = lm_signed_row_of(m->at[1]);
  for (size_t i = 0; i < n; i++) {
    lm_limb old_x = x[i];
    lm_limb old_y = y[i];
    x[i] = dot(&upper, old_x, old_y);
    y[i] = dot(&lower, old_x, old_y);
  }
}

#endif
