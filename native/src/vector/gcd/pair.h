// The kernels of the gcd family, which work on a pair of numbers at once.
#ifndef LM_VECTOR_GCD_PAIR_H
#define LM_VECTOR_GCD_PAIR_H

#include "word/word.h"

// A 2 x 2 matrix, by row and column. No entry is INT64_MIN.
typedef struct {
  int64_t at[2][2];
} lm_limb_matrix;

// (x, y) = m (x, y) mod B^n, for the column (x, y). The numbers may as well be in two's complement.
// Needs:   n >= 1.
// Overlap: x is apart from y.
typedef void lm_apply_kernel(lm_limb *x, lm_limb *y, size_t n, const lm_limb_matrix *m);

enum {
  // A run of binary steps halves at most this often, so that three low bits stay known for the Jacobi symbol.
  LM_BINARY_HALVINGS = 61,
  // Each step adds at most 1 to the error of a high word, so words this far apart show which number is
  // larger.
  LM_BINARY_MARGIN = 128,
};

// Runs the binary gcd on odd a and b, for as long as their highest and lowest 64 bits decide its steps. A
// step makes a the larger, subtracts b from it and halves it until it is odd. Returns the number k of
// halvings, with old (a, b) = m new (a, b), where m has the determinant 2^k or -2^k and entries from 0 to
// 2^k. Unless flips is null, its bit 1 is toggled if the Jacobi symbol (a / b) changed sign.
// Needs:  both high words start at the same bit.
// Timing: depends on the values.
typedef unsigned lm_binary_steps_kernel(lm_limb_matrix *m, const lm_limb high[2], const lm_limb low[2],
                                        lm_limb *flips);

#endif
