// The transform's arithmetic on four doubles that hold signed integers, with R = 1. After van der Hoeven,
// Lecerf and Quintin, "Modular SIMD arithmetic in Mathemagix" (2016). It needs rounding to nearest, as Java
// does.
//
// Error bound. A fused multiply-add gives the exact rounding error of a product, so v w - q p is exact for
// any q that leaves it under 2^52. Take |w| <= p / 2, |v| <= 4p and p < 2^50. Then w / p carries two
// roundings of relative size 2^-53, q is within 1/2 + |v| / 2^53 of v w / p, and the result is at most p / 2
// + |v| / 8.
//
// In units of p: least values are at most 1/2, tidy ones 1, and loose ones 2.2.
// - Two splits: 1/2 + (1/2 + 2.2 / 8) + (1/2 + (2.2 + 1/2 + 2.2 / 8) / 8) < 2.2, with multiplicands under 3.
// - Two merges: multiplicands are at most 4, so products are at most 1, and the sums are made least.
#include "vector/ntt.h"

#include "vector/adx/doubles.h"

enum { LANES = 4 };

typedef __m256d row;

typedef struct {
  row p, reciprocal;
} modulus;

typedef struct {
  row w;
  row ratio;  // w / p
} twiddle;

typedef struct {
  row high;  // ANCHOR plus the sum, rounded
  row low;   // what the rounding lost
} accumulator;

// Adding this to a number under 2^101 in size rounds it to a multiple of 2^50.
static const double ANCHOR = 0x1.8p102;

LM_INLINE row load(const lm_limb *x) { return _mm256_loadu_pd((const double *)x); }
LM_INLINE void store(lm_limb *x, row v) { _mm256_storeu_pd((double *)x, v); }

LM_INLINE modulus modulus_of(const lm_ntt_field *field) {
  double p = (double)(int64_t)field->p;
  return (modulus){lm_all(p), lm_all(1 / p)};
}

LM_INLINE void transpose(row *rows) { lm_transpose(rows, rows + 1, rows + 2, rows + 3); }

LM_INLINE row rounded_product(row a, row b) {
  return _mm256_fmadd_pd(a, b, lm_all(LM_ROUNDER)) - lm_all(LM_ROUNDER);
}
LM_INLINE row least(modulus m, row v) { return _mm256_fnmadd_pd(rounded_product(v, m.reciprocal), m.p, v); }
LM_INLINE row factor_of(modulus m, row v) { return least(m, v); }
LM_INLINE row add(modulus m, row x, row y) { return least(m, x + y); }
LM_INLINE row subtract(modulus m, row x, row y) { return least(m, x - y); }
LM_INLINE row splat(modulus m, lm_limb x) { return least(m, lm_all((double)(int64_t)x)); }

LM_INLINE row opposite(modulus m, row v) {
  (void)m;
  return -v;
}

// unit times the integers in bits, which are below 2^52.
LM_INLINE row from_integers(__m256i bits, double unit) {
  return _mm256_or_pd(_mm256_castsi256_pd(bits), lm_all(LM_INTEGERS * unit)) - lm_all(LM_INTEGERS * unit);
}

LM_INLINE row from_residues(modulus m, const lm_limb *a) {
  return least(m, from_integers(_mm256_loadu_si256((const __m256i *)a), 1));
}

LM_INLINE row from_limbs(modulus m, const lm_limb *a) {
  __m256i limbs = _mm256_loadu_si256((const __m256i *)a);
  row high = from_integers(_mm256_srli_epi64(limbs, 32), 0x1p32);
  return least(m, high) + from_integers(_mm256_blend_epi32(limbs, _mm256_setzero_si256(), 0xaa), 1);
}

// Tidy values stay strictly within p of zero.
LM_INLINE void store_residues(modulus m, lm_limb *r, row v) {
  row residues = v + _mm256_and_pd(_mm256_cmp_pd(v, lm_all(0), _CMP_LT_OQ), m.p);
  store(r, _mm256_xor_pd(residues + lm_all(LM_INTEGERS), lm_all(LM_INTEGERS)));
}

LM_INLINE twiddle twiddle_of(modulus m, row v) { return (twiddle){v, v * m.reciprocal}; }

LM_INLINE row times(modulus m, row v, twiddle w) {
  row high = v * w.w;
  row low = _mm256_fmsub_pd(v, w.w, high);
  return _mm256_fnmadd_pd(rounded_product(v, w.ratio), m.p, high) + low;
}

LM_INLINE void split(modulus m, row *x, row *y, twiddle w, bool tidy) {
  row first = tidy ? least(m, *x) : *x;
  row product = times(m, *y, w);
  *x = first + product;
  *y = first - product;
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
  lm_add_exact_product(&sum.high, &sum.low, a, b);
  return sum;
}

LM_INLINE accumulator twice(accumulator sum) {
  return (accumulator){_mm256_fmsub_pd(sum.high, lm_all(2), lm_all(ANCHOR)), sum.low + sum.low};
}

LM_INLINE row total(modulus m, accumulator sum) {
  return least(m, least(m, sum.high - lm_all(ANCHOR)) + sum.low);
}

#include "vector/ntt_passes.h"

const lm_ntt_kernels lm_adx_ntt = {LANES, 0, fill_roots, spread, forward, backward, multiply, gather, NULL};
