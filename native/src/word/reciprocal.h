// Division by one limb through its reciprocal, after Moller and Granlund, "Improved division by invariant
// integers" (2011). No divide instruction is used, since its time depends on the operands on many CPUs.
#ifndef LM_WORD_RECIPROCAL_H
#define LM_WORD_RECIPROCAL_H

#include "word/word.h"

// floor((2^128 - 1) / d) - 2^64.
// Needs:  d >= 2^63.
// Timing: constant.
LM_INLINE lm_limb lm_reciprocal(lm_limb d) {
  // With D = d / 2^64, x approaches 2^62 / D from below. The tangent 8/3 - 16 D / 9 is within 1/9 of 1 / D,
  // each Newton step squares the error, and the "- 4" outweighs its roundings.
  lm_limb x = 0xaaaaaaaaaaaaaaa0 - lm_high(lm_mul_wide(d, 0x71c71c71c71c71c8));
  LM_UNROLL
  for (int step = 0; step < 4; step++) {
    lm_limb error = ((lm_limb)1 << 62) - lm_high(lm_mul_wide(d, x));
    x += lm_high(lm_mul_wide(x, error << 2)) - 4;
  }
  // 2^64 + v is now less than 2^16 short. One step on the exact remainder leaves it at most 1 short.
  lm_limb v = (x << 2) & lm_mask_from_bit(x >> 62);
  lm_wide rest = ~(lm_join(d, 0) + lm_mul_wide(v, d));
  v += lm_high(lm_mul_wide(lm_low(rest >> 30), x)) >> 32;
  lm_limb carry = 0;
  lm_wide next = lm_mul_wide(v, d);
  (void)lm_add_carry(lm_low(next), d, &carry);
  (void)lm_add_carry(lm_high(next), d, &carry);
  return v + 1 - carry;
}

// The quotient of (high:low) by d, with the remainder in *remainder.
// Needs:  d >= 2^63; high < d; reciprocal = lm_reciprocal(d).
// Timing: constant.
LM_INLINE lm_limb lm_divide_2by1(lm_limb *remainder, lm_limb high, lm_limb low, lm_limb d,
                                 lm_limb reciprocal) {
  lm_wide estimate = lm_mul_wide(high, reciprocal) + lm_join(high, low);
  lm_limb quotient = lm_high(estimate) + 1;
  lm_limb rest = low - quotient * d;
  lm_limb too_large = lm_mask_less(lm_low(estimate), rest);
  rest += d & too_large;
  lm_limb too_small = ~lm_mask_less(rest, d);
  *remainder = rest - (d & too_small);
  return quotient + too_large - too_small;
}

#endif
