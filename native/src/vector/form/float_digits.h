// Numbers as signed digits in doubles, multiplied exactly by the sums of vector/exact_sum.h. That takes four
// instructions for a vector of products, which on four lanes is about 2.5 times the rate of mulx.
//
// A vector holds successive digits of `ways` numbers, with the same digit of each side by side. For two ways:
//
//   | a0 b0 a1 b1 | a2 b2 a3 b3 | ...
//
// The base is b = 2^w, with 40 <= w <= 49. Digits are balanced: at most b/2 in size, plus the carry from the
// digit below, which is under 2^(53 - w). Let T = 2^(53 - w), and sum t < T products of digits:
//
// - They total at most t b^2 / 4 < 2^51 b; the carries add less than the one product that is missing. With a
//   bias of 1.5 * 2^52 b, `high` therefore stays between 2^52 b and 2^53 b, where doubles are b apart.
// - Each rounding leaves at most b/2 to `low`, so that is at most t b / 2.
// - A column is its own low part plus the high part of the column below over b: at most 3 t b / 4. It is
//   exact while it is under 2^53, which allows up to 4T / 3 terms from several sums together.
//
// Every value is a multiple of 1/2, never a subnormal, so no instruction's time depends on it.
#ifndef LM_VECTOR_FORM_FLOAT_DIGITS_H
#define LM_VECTOR_FORM_FLOAT_DIGITS_H

#include "vector/exact_sum.h"

// Adds the product of two vectors of digits. On x86 it is in assembly, because compilers add register moves,
// and the loops are bound by their count of instructions.
LM_INLINE void lm_float_add_product(lm_exact_sum *sum, lm_doubles x, const lm_doubles *y) {
#if defined(__x86_64__) && !defined(LM_EMULATED)
  lm_doubles loaded;
  lm_doubles rest;
  __asm__(
      "vmovapd %[y], %[loaded]\n"
      "vmovapd %[high], %[rest]\n"
      "vfmadd231pd %[x], %[loaded], %[high]\n"
      "vsubpd %[high], %[rest], %[rest]\n"
      "vfmadd231pd %[x], %[loaded], %[rest]\n"
      "vaddpd %[rest], %[low], %[low]"
      : [high] "+&v"(sum->high), [low] "+v"(sum->low), [rest] "=&v"(rest), [loaded] "=&v"(loaded)
      : [x] "v"(x), [y] "m"(*y));
#else
  lm_add_exact_product(sum, x, *y);
#endif
}

typedef struct {
  lm_doubles bias;
  lm_doubles inverse;  // 1 / b
} lm_float_base;

// The next vector of a number's columns, lowest first. Needs: the sum has no bias; *below starts as zero.
LM_INLINE lm_doubles lm_float_columns(lm_doubles *below, lm_exact_sum sum, const lm_float_base *base,
                                      size_t ways) {
  LM_ASSERT(lm_doubles_within(sum.high, base->bias[0] / 3));
  lm_doubles from_below = lm_raise(sum.high, *below, ways);
  *below = sum.high;
  lm_doubles columns = lm_plus_product(sum.low, from_below, base->inverse);
  LM_ASSERT(lm_doubles_within(sum.low, 0x1p53 - 1) && lm_doubles_within(columns, 0x1p53 - 1));
  return columns;
}

// Turns vectors of columns into digits, and returns the next vector with what they carry out. A digit may
// exceed b/2 by its neighbour's small carry, so nothing ripples. It is a pass of its own because its long
// chains would otherwise hold up the products behind them.
// Overlap: r may be x.
LM_INLINE lm_doubles lm_float_carry(lm_float *r, const lm_float *x, size_t vectors, lm_float_base base,
                                    size_t ways) {
  lm_doubles below = lm_all(0);
  for (; vectors > 0; vectors--, x += LM_DOUBLE_LANES, r += LM_DOUBLE_LANES) {
    lm_doubles columns = lm_doubles_load(x);
    lm_doubles excess = (columns + base.bias) - base.bias;
    lm_doubles_store(r, lm_float_columns(&below, (lm_exact_sum){excess, columns - excess}, &base, ways));
  }
  return lm_float_columns(&below, (lm_exact_sum){.low = lm_doubles_load(x)}, &base, ways);
}

#endif
