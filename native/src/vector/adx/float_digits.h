// Numbers as signed digits in doubles, four to a vector, multiplied exactly by fused multiply-adds.
//
// The base is b = 2^w, and digits are balanced: at most b/2 in size, plus a few units that a carry leaves
// behind. A sum that is biased by 1.5 * 2^52 b has steps of b, so adding a product to it keeps the high part.
// A second multiply-add recovers what the rounding dropped (Dekker, "A floating-point technique for extending
// the available precision", 1971). That is four products in four instructions, about 2.5 times the rate of
// mulx.
//
// Bounds: fewer than 2^(53 - w) products stay under 2^51 b, which keeps the biased sum in one binade. Their
// column, with the high parts from below, is under 0.75 * 2^53, and so exact. Every value is a multiple of
// 1/2, never a subnormal, so no instruction's time depends on it. Rounding must be to nearest, as it is in a
// JVM.
//
// A vector holds 4 / ways successive digits of `ways` numbers, with the same digit of each side by side.
#ifndef LM_VECTOR_ADX_FLOAT_DIGITS_H
#define LM_VECTOR_ADX_FLOAT_DIGITS_H

#include <immintrin.h>

#include "word/word.h"

typedef __m256d lm_quad;
typedef double lm_float __attribute__((may_alias));  // lives in limb arrays

enum { LM_QUAD_LANES = 4 };

LM_INLINE lm_quad lm_quad_zero(void) { return _mm256_setzero_pd(); }
LM_INLINE lm_quad lm_quad_load(const lm_float *a) { return _mm256_loadu_pd(a); }
LM_INLINE void lm_quad_store(lm_float *r, lm_quad x) { _mm256_storeu_pd(r, x); }

// One digit of each way, repeated across a vector.
LM_INLINE lm_quad lm_quad_spread(const lm_float *a, size_t ways) {
  if (ways == 1) return _mm256_set1_pd(*a);
  return ways == 2 ? _mm256_broadcast_pd((const __m128d *)a) : lm_quad_load(a);
}

// x moved up by 1 to 4 lanes, with the top lanes of `below` coming in.
LM_INLINE lm_quad lm_quad_raise(lm_quad x, lm_quad below, size_t lanes) {
  if (lanes == LM_QUAD_LANES) return below;
  lm_quad by_two = _mm256_permute2f128_pd(below, x, 0x21);
  if (lanes == 2) return by_two;
  return lanes == 1 ? _mm256_shuffle_pd(by_two, x, 5) : _mm256_shuffle_pd(below, by_two, 5);
}

// A sum of products: high - bias is a multiple of b, and low is the rest.
typedef struct {
  lm_quad high;
  lm_quad low;
} lm_quad_sum;

// In assembly, because compilers add register moves, and the loops are bound by their count of instructions.
LM_INLINE void lm_quad_add_product(lm_quad_sum *sum, lm_quad x, const lm_quad *y) {
  lm_quad loaded;
  lm_quad rest;
  __asm__(
      "vmovapd %[y], %[loaded]\n"
      "vmovapd %[high], %[rest]\n"
      "vfmadd231pd %[x], %[loaded], %[high]\n"
      "vsubpd %[high], %[rest], %[rest]\n"
      "vfmadd231pd %[x], %[loaded], %[rest]\n"
      "vaddpd %[rest], %[low], %[low]"
      : [high] "+&x"(sum->high), [low] "+x"(sum->low), [rest] "=&x"(rest), [loaded] "=&x"(loaded)
      : [x] "x"(x), [y] "m"(*y));
}

typedef struct {
  lm_quad bias;
  lm_quad inverse;  // 1 / b
} lm_float_base;

// The next vector of a number's columns, lowest first. Needs: the sum has no bias; *below starts as zero.
LM_INLINE lm_quad lm_quad_columns(lm_quad *below, lm_quad_sum sum, const lm_float_base *base, size_t ways) {
  lm_quad from_below = lm_quad_raise(sum.high, *below, ways);
  *below = sum.high;
  return _mm256_fmadd_pd(from_below, base->inverse, sum.low);
}

// Turns vectors of columns into digits, and returns the next vector with what they carry out. A digit may
// exceed b/2 by its neighbour's small carry, so nothing ripples. It is a pass of its own because its long
// chains would otherwise hold up the products behind them.
// Overlap: r may be x.
LM_INLINE lm_quad lm_float_carry(lm_float *r, const lm_float *x, size_t vectors, lm_float_base base,
                                 size_t ways) {
  lm_quad below = lm_quad_zero();
  for (; vectors > 0; vectors--, x += LM_QUAD_LANES, r += LM_QUAD_LANES) {
    lm_quad columns = lm_quad_load(x);
    lm_quad excess = (columns + base.bias) - base.bias;
    lm_quad_store(r, lm_quad_columns(&below, (lm_quad_sum){excess, columns - excess}, &base, ways));
  }
  return lm_quad_columns(&below, (lm_quad_sum){.low = lm_quad_load(x)}, &base, ways);
}

#endif
