// Montgomery's reduction in loose digits, by two truncated products. Unlike a fold, it finds the quotient.
//
// With N digits and R = b^N, the quotient of p is k = -p / n mod R, and the result is (p + k n) / R. The
// first needs only the low columns of a product, and the second only the high ones. Each is a triangle of
// terms, and has a constant factor, whose rows go in the pairs of vector/arch/ifma/row_pairs.h.
#ifndef LM_VECTOR_ARCH_IFMA_TRIANGLES_H
#define LM_VECTOR_ARCH_IFMA_TRIANGLES_H

#include "vector/arch/ifma/row_pairs.h"

enum { LM_TRIANGLE_LEAST_VECTORS = 4, LM_TRIANGLE_MOST_VECTORS = 11 };

// A constant factor.
typedef struct {
  lm_halves starts[LM_TRIANGLE_MOST_VECTORS];                   // minus the rows' own pairs
  lm_limb rows[LM_LANES][LM_TRIANGLE_MOST_VECTORS * LM_LANES];  // moved up by 0 to 7 digits
} lm_triangle;

typedef struct {
  lm_triangle low;   // -1/n mod R
  lm_triangle high;  // n
} lm_triangles;

// Needs: n is odd and below R / b, in N exact digits; their vectors are within the bounds above.
void lm_ifma_prepare_triangles(lm_triangles *triangles, const lm_limb *n, size_t digits);

// k = the quotient of p, as N loose digits. It may exceed R by a small fraction.
// Needs: p's low N columns are loose digits; the limb before p is zero; the vector before k may be written.
void lm_ifma_low_triangle(lm_limb *k, const lm_limb *p, const lm_triangles *triangles, size_t digits);

// r = (p + k n) / R, as loose digits in whole vectors.
// Needs: k is p's quotient, with a zero after it; the result is below R; a spare vector follows p's.
void lm_ifma_high_triangle(lm_limb *r, const lm_limb *p, const lm_limb *k, const lm_triangles *triangles,
                           size_t digits);

#endif
