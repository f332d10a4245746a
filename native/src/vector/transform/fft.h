// The kernels of the transform on complex doubles, and its roots.
//
// A number of L limbs has 4L digits of 16 bits, each from -2^15 to 2^15. Its upper half goes in the imaginary
// parts, which makes a polynomial modulo x^2L - i, and so a residue modulo B^L + 1 (Crandall and Fagin,
// "Discrete weighted transforms and large-integer arithmetic", 1994). The lanes, rows, tree and leaves are
// those of vector/transform/ntt.h. A row is a vector of real parts and then one of imaginary parts.
//
// Error bound, after Percival, "Rapid multiplication modulo the sum and difference of highly composite
// numbers" (2003), in units of 2^-53. A sum adds a relative error of 1, a complex product 2.24 or less if it
// is fused, and a root 0.77. Each level of butterflies has a sum, and each pass of one or two levels a
// product. With any number of lanes there are at most 7 passes. A leaf of m rows adds 2.83 m + 3.01, and a
// second product 1. Over the three transforms of a product, the worst cases are
//
//   13 levels and leaves of 4:   3 (13 + 7 * 3.01) + 15.4 < 118
//   12 levels and leaves of 7:   3 (12 + 7 * 3.01) + 23.9 < 123.2
//
// Each coefficient is therefore within 123.2 |a| |b| units, in the digits' Euclidean norms, where
// |a| |b| <= 2^32 sqrt(an bn). Up to LM_FFT_MAX_MEAN that is below 1/2, and rounding gives it exactly.
#ifndef LM_VECTOR_TRANSFORM_FFT_H
#define LM_VECTOR_TRANSFORM_FFT_H

#include "vector/transform/ntt.h"

enum {
  LM_FFT_SPREAD = 4,  // limbs of rows for each limb of the number
  LM_FFT_TILE = 32,   // every length is a multiple of this
  LM_FFT_MAX_LEVELS = 13,
  LM_FFT_MAX_LEAVES = 1 << LM_FFT_MAX_LEVELS,  // in all lanes together
  LM_FFT_MAX_LENGTH = LM_FFT_MAX_LEAVES * LM_NTT_MIN_LEAF / 2,
  LM_FFT_MAX_MEAN = 8500,  // of sqrt(an bn), summed over the products
  // A coefficient is under 2^46 - 2^30 in size, and gather adds that to it.
  LM_FFT_BIAS_BITS = 30,
};

// What spread takes off each limb, to balance its digits.
#define LM_FFT_OFFSET ((lm_limb)0x8000800080008000)

// The first two are arrays of rows, by node.
typedef struct {
  _Alignas(64) double of_node[2 * LM_FFT_MAX_LEAVES];
  double cubes[LM_FFT_MAX_LEAVES];  // of the root of each node's first child
  double half_turn[16][2];          // the real and imaginary part at each 32nd of a turn, to split into lanes
} lm_fft_roots;

// The passes take no field, and the limbs of lm_fft_roots for their roots.
typedef struct {
  size_t lanes;         // 2, 4 or 8
  size_t least_length;  // a multiple of LM_FFT_TILE
  lm_fft_roots *roots;  // which only lm_fft_fill_roots writes

  // x = the rows of a + top B^an, less LM_FFT_OFFSET in each of its limbs.
  // Needs: an is length, or half of it.
  void (*spread)(lm_limb *x, size_t length, const lm_limb *a, size_t an, bool top);

  lm_ntt_pass *forward;
  lm_ntt_pass *backward;
  lm_ntt_leaves *multiply;

  // Undoes spread and the scaling of a tree of this depth. Each half has `length` limbs, and
  // halves[0] + halves[1] 2^32 is the number plus (B^length - 1) 2^LM_FFT_BIAS_BITS.
  void (*gather)(lm_limb *const halves[2], const lm_limb *x, size_t length, unsigned depth);
} lm_fft_kernels;

// The result does not depend on the rounding mode.
void lm_fft_fill_roots(const lm_fft_kernels *kernels);

#endif
