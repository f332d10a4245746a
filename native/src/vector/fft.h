// The kernels of the transform on complex doubles, and its roots.
//
// A number of L limbs has 4L digits of 16 bits, each from -2^15 to 2^15. Its upper half goes in the imaginary
// parts, which makes a polynomial modulo x^2L - i, and so a residue modulo B^L + 1 (Crandall and Fagin,
// "Discrete weighted transforms and large-integer arithmetic", 1994). The lanes, rows, tree and leaves are
// those of vector/ntt.h. A row is four real parts and then four imaginary ones.
//
// Error bound, after Percival, "Rapid multiplication modulo the sum and difference of highly composite
// numbers" (2003), in units of 2^-53. A sum adds a relative error of 1, a complex product 2.24 or less if it
// is fused, and a root 0.77. Two levels of butterflies have two sums and one product, so the 13 levels of the
// longest transform come to 34.1, and three transforms to 102.3. A leaf of m rows adds 2.83 m + 3.01, and a
// second product 1; only leaves of 4 have the last level. Each coefficient is therefore within 118 |a| |b|
// units, in the digits' Euclidean norms, where |a| |b| <= 2^32 sqrt(an bn). Up to LM_FFT_MAX_MEAN that is
// below 1/2, and rounding gives the coefficient exactly.
#ifndef LM_VECTOR_FFT_H
#define LM_VECTOR_FFT_H

#include "vector/ntt.h"

enum {
  LM_FFT_LANES = 4,
  LM_FFT_ROW_LIMBS = 2 * LM_FFT_LANES,
  LM_FFT_SPREAD = 4,  // limbs of rows for each limb of the number
  LM_FFT_TILE = 32,   // every length is a multiple of this
  LM_FFT_MAX_DEPTH = 11,
  LM_FFT_MAX_LENGTH = LM_NTT_MIN_LEAF * LM_FFT_ROW_LIMBS / LM_FFT_SPREAD << LM_FFT_MAX_DEPTH,
  LM_FFT_MAX_MEAN = 8800,  // of sqrt(an bn), summed over the products
  LM_FFT_NODES = 1 << LM_FFT_MAX_DEPTH,
  // A coefficient is under 2^46 - 2^30 in size, and gather adds that to it.
  LM_FFT_BIAS_BITS = 30,
};

// What spread takes off each limb, to balance its digits.
#define LM_FFT_OFFSET ((lm_limb)0x8000800080008000)

typedef struct {
  double real[LM_FFT_LANES];
  double imaginary[LM_FFT_LANES];
} lm_fft_row;

typedef struct {
  lm_fft_row of_node[LM_FFT_NODES];
  lm_fft_row cubes[LM_FFT_NODES / 2];  // of the root of each node's first child
} lm_fft_roots;

// The passes take no field, and the limbs of lm_fft_roots for their roots.
typedef struct {
  // x = the rows of a + top B^an, less LM_FFT_OFFSET in each of its limbs. Needs: an is length, or half of
  // it.
  void (*spread)(lm_limb *x, size_t length, const lm_limb *a, size_t an, bool top);

  lm_ntt_pass *forward;
  lm_ntt_pass *backward;
  lm_ntt_leaves *multiply;

  // Undoes spread and the scaling of a tree of this depth. The number, plus (B^length - 1)
  // 2^LM_FFT_BIAS_BITS, is then halves[0] + halves[1] 2^32, where each has `length` limbs.
  void (*gather)(lm_limb *const halves[2], const lm_limb *x, size_t length, unsigned depth);
} lm_fft_kernels;

extern const lm_fft_kernels lm_portable_fft, lm_adx_fft;

// Needs: this CPU runs the back end.
const lm_fft_kernels *lm_fft_kernels_for(lm_backend backend);

const lm_fft_roots *lm_fft_shared_roots(void);

#endif
