// Arithmetic on one limb. Nothing here branches on a value or uses one as an address, unless it says so.
#ifndef LM_WORD_WORD_H
#define LM_WORD_WORD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "word/check.h"

// A number is an array of limbs, least significant first.
typedef uint64_t lm_limb;
__extension__ typedef unsigned __int128 lm_wide;
__extension__ typedef __int128 lm_signed_wide;

enum { LM_LIMB_BITS = 64 };
#define LM_LIMB_MAX UINT64_MAX

// For functions that constant arguments specialise, and the loops in them.
#define LM_INLINE static inline __attribute__((always_inline))
#if defined(LM_CHECKED) || defined(LM_EMULATED)
#define LM_UNROLL  // these test builds would take minutes to compile unrolled
#else
#define LM_UNROLL _Pragma("GCC unroll 64")
#endif

LM_INLINE size_t lm_min(size_t a, size_t b) { return a < b ? a : b; }
LM_INLINE size_t lm_max(size_t a, size_t b) { return a > b ? a : b; }
LM_INLINE size_t lm_ceil_div(size_t a, size_t b) { return (a + b - 1) / b; }
LM_INLINE size_t lm_limbs_for_bits(size_t bits) { return lm_ceil_div(bits, LM_LIMB_BITS); }

LM_INLINE lm_limb lm_low(lm_wide x) { return (lm_limb)x; }
LM_INLINE lm_limb lm_high(lm_wide x) { return (lm_limb)(x >> LM_LIMB_BITS); }
LM_INLINE lm_wide lm_join(lm_limb high, lm_limb low) { return (lm_wide)high << LM_LIMB_BITS | low; }
LM_INLINE lm_wide lm_mul_wide(lm_limb a, lm_limb b) { return (lm_wide)a * b; }

// a + b + *carry; *carry is 0 or 1 before and after.
LM_INLINE lm_limb lm_add_carry(lm_limb a, lm_limb b, lm_limb *carry) {
  lm_limb sum = a + b;
  lm_limb total = sum + *carry;
  *carry = (lm_limb)(sum < a) | (lm_limb)(total < sum);
  return total;
}

// a - b - *borrow; *borrow is 0 or 1 before and after.
LM_INLINE lm_limb lm_sub_borrow(lm_limb a, lm_limb b, lm_limb *borrow) {
  lm_limb difference = a - b;
  lm_limb total = difference - *borrow;
  *borrow = (lm_limb)(a < b) | (lm_limb)(difference < total);
  return total;
}

// The low limb of a b + c + *carry, with the high limb in *carry.
LM_INLINE lm_limb lm_mul_add(lm_limb a, lm_limb b, lm_limb c, lm_limb *carry) {
  lm_wide product = lm_mul_wide(a, b);
  lm_limb sum = lm_low(product) + c;
  lm_limb high = lm_high(product) + (sum < c);
  sum += *carry;
  *carry = high + (sum < *carry);
  return sum;
}

// x, with its origin hidden from the optimiser, which would otherwise turn masks back into branches.
LM_INLINE lm_limb lm_opaque(lm_limb x) {
  __asm__("" : "+r"(x));
  return x;
}

// A mask is all ones for "true" and zero for "false".
LM_INLINE lm_limb lm_mask_from_bit(lm_limb bit) { return lm_opaque(0 - bit); }
LM_INLINE lm_limb lm_mask_zero(lm_limb x) { return lm_mask_from_bit((~x & (x - 1)) >> (LM_LIMB_BITS - 1)); }
LM_INLINE lm_limb lm_mask_equal(lm_limb a, lm_limb b) { return lm_mask_zero(a ^ b); }
LM_INLINE lm_limb lm_mask_less(lm_limb a, lm_limb b) { return lm_mask_from_bit(a < b); }
LM_INLINE lm_limb lm_choose(lm_limb mask, lm_limb yes, lm_limb no) { return no ^ (mask & (yes ^ no)); }

// Needs:  x != 0.
// Timing: may depend on x.
LM_INLINE unsigned lm_leading_zeros(lm_limb x) { return (unsigned)__builtin_clzll(x); }
LM_INLINE unsigned lm_trailing_zeros(lm_limb x) { return (unsigned)__builtin_ctzll(x); }

// Needs: x != 0.
LM_INLINE unsigned lm_leading_zeros_ct(lm_limb x) {
  lm_limb count = 0;
  LM_UNROLL
  for (unsigned step = LM_LIMB_BITS / 2; step > 0; step /= 2) {
    lm_limb shift = lm_mask_zero(x >> (LM_LIMB_BITS - step)) & step;
    x <<= shift;
    count += shift;
  }
  return (unsigned)count;
}

// 1 / x mod 2^64. The first guess is right to 5 bits, and each Newton step doubles that.
// Needs: x is odd.
LM_INLINE lm_limb lm_inverse_mod_limb(lm_limb x) {
  lm_limb inverse = (3 * x) ^ 2;
  lm_limb error = 1 - x * inverse;
  LM_UNROLL
  for (int step = 0; step < 4; step++) {
    inverse *= 1 + error;
    error *= error;
  }
  return inverse;
}

// 1 / x mod 2^128, by one more step. Needs: x is odd.
LM_INLINE lm_wide lm_inverse_mod_wide(lm_wide x) {
  lm_wide inverse = lm_inverse_mod_limb(lm_low(x));
  return inverse * (2 - inverse * x);
}

#endif
