// Products, by whichever algorithm the thresholds choose. Their time may depend on the values. B is 2^64.
//
// Operands may have leading zero limbs. For products that share an operand, see algorithm/mul/factor.h.
#ifndef LM_ALGORITHM_MUL_MUL_H
#define LM_ALGORITHM_MUL_MUL_H

#include "algorithm/context.h"

// r = a b.
// Needs:   an, bn >= 1, in either order; r has an + bn limbs.
// Overlap: r is apart from a and b; a may be b.
void lm_mul(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b, size_t bn);

// r = a^2.
// Needs:   n >= 1; r has 2n limbs.
// Overlap: r is apart from a.
void lm_sqr(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t n);

// r = limbs [from, to) of a b: a low, middle or high product. It is exact when from is 0, and otherwise may
// be 1 short, modulo B^(to - from). Zero is never short when to is an + bn.
// Needs:   an, bn >= 1, in either order; from < to <= an + bn.
// Overlap: r is apart from a and b; a may be b.
void lm_mul_band(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b, size_t bn,
                 size_t from, size_t to);

// r = a b mod B^n.
// Needs:   n >= 1; r, a and b have n limbs.
// Overlap: r is apart from a and b; a may be b.
static inline void lm_mul_low(const lm_context *cx, lm_limb *r, const lm_limb *a, const lm_limb *b,
                              size_t n) {
  lm_mul_band(cx, r, a, n, b, n, 0, n);
}

// Room for a^exponent: at most 2 limbs and a millionth more than it takes.
// Needs: a[an - 1] != 0; exponent times the bit length of a is below 2^62.
size_t lm_pow_limbs(const lm_limb *a, size_t an, size_t exponent);

// r = a^exponent. Returns its length without leading zeros; the limbs of r above that are undefined.
// Needs:   as lm_pow_limbs; r has lm_pow_limbs(a, an, exponent) limbs.
// Overlap: r is apart from a.
size_t lm_pow(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an, size_t exponent);

#endif
