// Sums of loose digits d_i times rows T_i of loose digits, with one multiplication for two rows (Winograd, "A
// new algorithm for inner product", 1968). In each column,
//
//   d_0 T_0 + d_1 T_1 = (d_0 + T_1) (d_1 + T_0) - d_0 d_1 - T_0 T_1.
//
// The terms d_0 d_1 are the same for every column, and the terms T_0 T_1 for any digits, so both cost little.
// The two additions run on ports that cannot multiply. A sum has at most 120 rows.
#ifndef LM_VECTOR_ARCH_IFMA_ROW_PAIRS_H
#define LM_VECTOR_ARCH_IFMA_ROW_PAIRS_H

#include "vector/arch/ifma/loose_digits.h"

// Sums of the low and the high halves of products.
typedef struct {
  lm_vec low, high;
} lm_halves;

// Adds x y in these lanes. Left to itself, clang finishes one sum before it starts the next, so that each
// multiplication waits for the last. Volatile assembly keeps the order of the calls.
LM_INLINE void lm_halves_add_in(lm_halves *sum, __mmask8 lanes, lm_vec x, lm_vec y) {
#if defined(LM_EMULATED) || !defined(__clang__)
  *sum = (lm_halves){_mm512_mask_madd52lo_epu64(sum->low, lanes, x, y),
                     _mm512_mask_madd52hi_epu64(sum->high, lanes, x, y)};
#else
  lm_vec low = sum->low;
  lm_vec high = sum->high;
  if (lanes == 0xff) {
    __asm__ volatile("vpmadd52luq %1, %2, %0" : "+v"(low) : "v"(x), "v"(y));
    __asm__ volatile("vpmadd52huq %1, %2, %0" : "+v"(high) : "v"(x), "v"(y));
  } else {
    __asm__ volatile("vpmadd52luq %1, %2, %0%{%3%}" : "+v"(low) : "v"(x), "v"(y), "Yk"(lanes));
    __asm__ volatile("vpmadd52huq %1, %2, %0%{%3%}" : "+v"(high) : "v"(x), "v"(y), "Yk"(lanes));
  }
  *sum = (lm_halves){low, high};
#endif
}

LM_INLINE void lm_halves_add(lm_halves *sum, lm_vec x, lm_vec y) { lm_halves_add_in(sum, 0xff, x, y); }

LM_INLINE lm_halves lm_halves_plus(lm_halves a, lm_halves b) {
  return (lm_halves){lm_vec_add(a.low, b.low), lm_vec_add(a.high, b.high)};
}

LM_INLINE lm_halves lm_halves_minus(lm_halves a, lm_halves b) {
  return (lm_halves){lm_vec_sub(a.low, b.low), lm_vec_sub(a.high, b.high)};
}

// Adds a digit times its row to `vectors` sums.
LM_INLINE void lm_add_row(lm_halves *sums, size_t vectors, lm_limb digit, const lm_limb *row) {
  LM_UNROLL
  for (size_t v = 0; v < vectors; v++)
    lm_halves_add(&sums[v], lm_vec_load_once(row + v * LM_LANES), lm_vec_all(digit));
}

// Adds (d_0 + T_1) (d_1 + T_0), for rows that lie `stride` limbs apart.
LM_INLINE void lm_add_row_pair(lm_halves *sums, size_t vectors, const lm_limb *digits, const lm_limb *rows,
                               size_t stride) {
  lm_vec first = lm_vec_all(digits[0]);
  lm_vec second = lm_vec_all(digits[1]);
  LM_UNROLL
  for (size_t v = 0; v < vectors; v++) {
    const lm_limb *at = rows + v * LM_LANES;
    lm_halves_add(&sums[v], lm_vec_add(first, lm_vec_load(at + stride)), lm_vec_add(second, lm_vec_load(at)));
  }
}

// The sum of all even lanes in each even lane, and that of all odd ones in each odd one.
LM_INLINE lm_vec lm_sum_by_parity(lm_vec x) {
  x = lm_vec_add(x, _mm512_shuffle_i64x2(x, x, 0x4e));
  return lm_vec_add(x, _mm512_shuffle_i64x2(x, x, 0xb1));
}

// Adds d_0 d_1 for the four pairs in a vector of digits, each to two lanes.
LM_INLINE void lm_add_digit_pairs(lm_halves *sum, lm_vec digits) {
  lm_halves_add(sum, _mm512_unpacklo_epi64(digits, digits), _mm512_unpackhi_epi64(digits, digits));
}

// The total of such a sum, in every lane.
LM_INLINE lm_halves lm_spread_digit_pairs(lm_halves sum) {
  return (lm_halves){lm_sum_by_parity(sum.low), lm_sum_by_parity(sum.high)};
}

// The sum of d_0 d_1 over the pairs among `count` digits, in every lane. The digits' last vector is whole.
LM_INLINE lm_halves lm_digit_pairs(const lm_limb *digits, size_t count) {
  lm_halves sum = {lm_vec_zero(), lm_vec_zero()};
  size_t paired = count - count % 2;
  for (size_t i = 0; i < paired; i += LM_LANES) {
    lm_vec x = lm_vec_load(digits + i);
    if (paired - i < LM_LANES) x = _mm512_maskz_mov_epi64((__mmask8)((1U << (paired - i)) - 1), x);
    lm_add_digit_pairs(&sum, x);
  }
  return lm_spread_digit_pairs(sum);
}

// The next vector of columns, from sums of pairs that started at minus their T_0 T_1. Without the digits'
// pairs, each lane's two halves make a sum of true products. The low half alone may be negative, so it first
// hands its signed excess to the high one. *below starts as zero.
LM_INLINE lm_vec lm_paired_columns(lm_vec *below, lm_halves sum, lm_halves digit_pairs) {
  lm_vec low = lm_vec_sub(sum.low, digit_pairs.low);
  lm_vec high = lm_loose_high(lm_vec_sub(sum.high, digit_pairs.high));
  high = lm_vec_add(high, _mm512_srai_epi64(low, LM_LOOSE_BITS));
  LM_ASSERT(_mm512_cmpgt_epu64_mask(high, lm_vec_all((lm_limb)1 << 57)) == 0);
  return lm_vec_add(lm_loose_digit(low), lm_move_up(below, high));
}

#endif
