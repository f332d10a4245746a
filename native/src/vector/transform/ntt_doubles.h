// The kernels of vector/transform/ntt.h on doubles that hold signed integers, with R = 1. After van der
// Hoeven, Lecerf and Quintin, "Modular SIMD arithmetic in Mathemagix" (2016). Include it after a back end's
// part of vector/doubles.h.
//
// Error bound. A fused multiply-add gives the exact rounding error of a product, so v w - q p is exact for
// any q that leaves it under 2^52. Take |w| <= p / 2, |v| <= 4p and p < 2^50. Then w / p carries two
// roundings of relative size 2^-53, q is within 1/2 + |v| / 2^53 of v w / p, and the result is at most
// p / 2 + |v| / 8.
//
// In units of p: least values are at most 1/2, tidy ones 1, and loose ones 2.5.
// - A split into lanes takes x to x + 1/2 + x / 8. From 1/2, the three that eight lanes need reach 2.41.
// - Two splits: 1/2 + (1/2 + 2.5 / 8) + (1/2 + (2.5 + 1/2 + 2.5 / 8) / 8) < 2.5, and every multiplicand
//   is under 3.4.
// - Two merges: multiplicands are at most 4, so products are at most 1, and the sums are made least.
#ifndef LM_VECTOR_TRANSFORM_NTT_DOUBLES_H
#define LM_VECTOR_TRANSFORM_NTT_DOUBLES_H

#include "vector/exact_sum.h"
#include "vector/transform/ntt.h"

enum { LANES = LM_DOUBLE_LANES };

typedef lm_doubles row;

typedef struct {
  row p, reciprocal;
} modulus;

typedef struct {
  row w;
  row ratio;  // w / p
} twiddle;

typedef lm_exact_sum accumulator;

// Adding this to a number under 2^101 in size rounds it to a multiple of 2^50.
static const double ANCHOR = 0x1.8p102;

LM_INLINE row load(const lm_limb *x) { return lm_doubles_load(x); }
LM_INLINE void store(lm_limb *x, row v) { lm_doubles_store(x, v); }
LM_INLINE void stream(lm_limb *x, row v) { lm_pack_stream(x, (lm_pack)v); }

LM_INLINE modulus modulus_of(const lm_ntt_field *field) {
  double p = (double)(int64_t)field->p;
  return (modulus){lm_all(p), lm_all(1 / p)};
}

LM_INLINE void transpose(row *rows) { lm_transpose(rows); }

LM_INLINE row rounded_product(row a, row b) { return lm_plus_product(lm_all(LM_ROUNDER), a, b) - LM_ROUNDER; }
LM_INLINE row least(modulus m, row v) { return lm_minus_product(v, rounded_product(v, m.reciprocal), m.p); }
LM_INLINE row factor_of(modulus m, row v) { return least(m, v); }
LM_INLINE row add(modulus m, row x, row y) { return least(m, x + y); }
LM_INLINE row subtract(modulus m, row x, row y) { return least(m, x - y); }
LM_INLINE row splat(modulus m, lm_limb x) { return least(m, lm_all((double)(int64_t)x)); }

LM_INLINE row opposite(modulus m, row v) {
  (void)m;
  return -v;
}

LM_INLINE row from_residues(modulus m, const lm_limb *a) {
  return least(m, lm_doubles_of(lm_pack_load(a), 1, 0));
}

LM_INLINE row from_limbs(modulus m, const lm_limb *a) {
  lm_pack limbs = lm_pack_load(a);
  return least(m, lm_doubles_of(limbs >> 32, 0x1p32, 0)) + lm_doubles_of(limbs & UINT32_MAX, 1, 0);
}

LM_INLINE void store_residues(modulus m, lm_limb *r, row v) {
  LM_ASSERT(lm_doubles_within(v, m.p[0] - 1));
  row residues = v + (row)((lm_pack)(v < lm_all(0)) & (lm_pack)m.p);
  lm_pack_store(r, (lm_pack)(residues + LM_INTEGERS) ^ (lm_pack)lm_all(LM_INTEGERS));
}

LM_INLINE twiddle twiddle_of(modulus m, row v) { return (twiddle){v, v * m.reciprocal}; }

LM_INLINE row times(modulus m, row v, twiddle w) {
  LM_ASSERT(lm_doubles_within(v, 4 * m.p[0]) && lm_doubles_within(w.w, 0.501 * m.p[0]));
  row high = v * w.w;
  row excess = lm_minus_product(high, v, w.w);
  return lm_minus_product(high, rounded_product(v, w.ratio), m.p) - excess;
}

LM_INLINE void split(modulus m, row *x, row *y, twiddle w, bool tidy) {
  row first = tidy ? least(m, *x) : *x;
  row product = times(m, *y, w);
  *x = first + product;
  *y = first - product;
  LM_ASSERT(lm_doubles_within(*x, 3.4 * m.p[0]) && lm_doubles_within(*y, 3.4 * m.p[0]));
}

LM_INLINE void merge(modulus m, row *x, row *y, twiddle w, bool tidy) {
  row sum = *x + *y;
  *y = times(m, *x - *y, w);
  *x = tidy ? least(m, sum) : sum;
}

// One factor is least, and the other least or, in at most 6 terms of 7, under 9/16 p. The sum is then under
// 31/16 p^2 < 2^101. Each term loses at most 2^49 to rounding, so low is exact too.
LM_INLINE accumulator empty(void) { return (accumulator){lm_all(ANCHOR), lm_all(-0.0)}; }

LM_INLINE accumulator accumulate(accumulator sum, row a, row b) {
  lm_add_exact_product(&sum, a, b);
  LM_ASSERT(lm_keeps_exponent(sum, ANCHOR));
  return sum;
}

LM_INLINE accumulator twice(accumulator sum) {
  return (accumulator){lm_plus_product(lm_all(-ANCHOR), sum.high, lm_all(2)), sum.low + sum.low};
}

LM_INLINE row total(modulus m, accumulator sum) {
  return least(m, least(m, sum.high - lm_all(ANCHOR)) + sum.low);
}

#include "vector/transform/ntt_passes.h"

#endif
