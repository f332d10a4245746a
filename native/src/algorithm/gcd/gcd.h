// Greatest common divisors, inverses and the Jacobi symbol, by whichever algorithm the thresholds choose.
//
// Operands may have leading zero limbs, and length 0 for zero. Results are apart from the operands and from
// each other. Time depends on the values, except in lm_invert_ct.
#ifndef LM_ALGORITHM_GCD_GCD_H
#define LM_ALGORITHM_GCD_GCD_H

#include "algorithm/context.h"

// g = gcd(a, b), where gcd(0, 0) = 0. Returns the length of g without leading zeros; later limbs are
// undefined.
// Needs: g has max(an, bn) limbs; min(an, bn) are enough if neither operand is zero.
size_t lm_gcd(const lm_context *cx, lm_limb *g, const lm_limb *a, size_t an, const lm_limb *b, size_t bn);

// The lengths, without leading zeros, and the signs of g, x and y in g = a x + b y. Zero is not negative.
typedef struct {
  size_t gn;
  size_t xn;
  size_t yn;
  bool x_negative;
  bool y_negative;
} lm_bezout;

// g = gcd(a, b) = a x + b y, with the magnitudes of the cofactors in x and y. Every algorithm gives the same
// cofactors, the smallest: -b / 2g < x <= b / 2g. If b is zero, y is 0 and x is 1, or 0 when a is zero too.
// Needs: g is as for lm_gcd; x has max(bn, 1) limbs; y has max(an, 1) limbs.
lm_bezout lm_gcd_extended(const lm_context *cx, lm_limb *g, lm_limb *x, lm_limb *y, const lm_limb *a,
                          size_t an, const lm_limb *b, size_t bn);

// r = 1 / a mod m, in [0, m). Returns false, with r undefined, if gcd(a, m) is not 1.
// Modulo 1 the inverse is 0.
// Needs: m != 0; r has mn limbs, all of which are written. a may exceed m.
bool lm_invert(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *m, size_t mn);

// The Jacobi symbol (a / m): 1, -1, or 0 if gcd(a, m) is not 1.
// Needs: m is odd. a may exceed m.
int lm_jacobi(const lm_context *cx, const lm_limb *a, size_t an, const lm_limb *m, size_t mn);

// r = 1 / a mod m, in [0, m). Returns the mask of gcd(a, m) = 1; where that is false, r is 0.
// Needs:   n >= 1; m is odd; a <= m; r, a and m have n limbs.
// Overlap: r may be a.
// Timing:  depends on n alone, and on no threshold.
lm_limb lm_invert_ct(const lm_context *cx, lm_limb *r, const lm_limb *a, const lm_limb *m, size_t n);

typedef enum {
  LM_GCD_EUCLID,
  LM_GCD_BINARY,
  LM_GCD_LEHMER,
  LM_GCD_DOUBLE_DIGIT_LEHMER,
  LM_GCD_GENERALIZED_BINARY,
  LM_GCD_HALF,
} lm_gcd_algorithm;

// Changes table so that the functions above run this algorithm, and none that is more advanced. The
// generalized binary gcd has no extended form and no Jacobi symbol: those take the binary gcd under its
// table.
void lm_gcd_force(lm_thresholds *table, lm_gcd_algorithm algorithm);

#endif
