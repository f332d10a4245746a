// The walk over the tree of splits that vector/transform/ntt.h describes, for either transform.
#ifndef LM_ALGORITHM_MUL_CONVOLUTION_H
#define LM_ALGORITHM_MUL_CONVOLUTION_H

#include "vector/transform/ntt.h"

// The work in one field. Whatever is null is left out.
typedef struct {
  lm_ntt_pass *forward;
  lm_ntt_pass *backward;
  lm_ntt_leaves *multiply;
  size_t row_limbs;
  size_t leaf;
  unsigned depth;
  const lm_ntt_field *field;
  const lm_limb *roots;
  const lm_limb *inverse_roots;
  lm_limb *fresh[2];          // rows to transform
  const lm_limb *spectra[4];  // to multiply
  lm_ntt_mode mode;           // of the second product
  lm_limb *result;
} lm_convolution;

// Sets the leaf and the depth for this many rows.
// Needs: rows is 4, 5, 6 or 7 times a power of two from 2 up.
static inline void lm_shape_tree(lm_convolution *c, size_t rows) {
  c->depth = LM_LIMB_BITS - 1 - lm_leading_zeros(rows / LM_NTT_MIN_LEAF);
  c->leaf = rows >> c->depth;
}

// Transforms the fresh rows, multiplies the spectra into the result, and transforms that back.
void lm_convolve(const lm_convolution *c);

// The same for one of the 2^level nodes at this level, and all below it. Needs: level < c->depth.
void lm_convolve_branch(const lm_convolution *c, unsigned level, size_t index);

#endif
