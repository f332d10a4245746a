// The complex transform's arithmetic, on whatever vectors the compiler makes of four doubles.
#include "word/word.h"

typedef double quad __attribute__((vector_size(4 * sizeof(double)), may_alias));
typedef lm_limb quad_bits __attribute__((vector_size(sizeof(quad)), may_alias));

LM_INLINE quad plus_product(quad c, quad a, quad b) { return c + a * b; }
LM_INLINE quad minus_product(quad c, quad a, quad b) { return c - a * b; }
LM_INLINE quad_bits with_low_digits(quad_bits x, quad_bits limbs) { return x | (limbs & 0xffff); }

LM_INLINE void transpose_quads(quad *a, quad *b, quad *c, quad *d) {
  const quad old[] = {*a, *b, *c, *d};
  quad *const columns[] = {a, b, c, d};
  LM_UNROLL
  for (size_t i = 0; i < 4; i++) *columns[i] = (quad){old[0][i], old[1][i], old[2][i], old[3][i]};
}

#include "vector/fft_passes.h"

const lm_fft_kernels lm_portable_fft = {spread, forward, backward, multiply, gather};
