// One quotient limb from the leading limbs, by the reciprocals of Moller and Granlund, "Improved division by
// invariant integers" (2011). Unlike word/reciprocal.h, this branches on values.
#ifndef LM_ALGORITHM_DIV_ESTIMATE_H
#define LM_ALGORITHM_DIV_ESTIMATE_H

#include "word/word.h"

// floor((B^2 - 1) / d) - B.
// Needs: d >= 2^63.
LM_INLINE lm_limb lm_public_reciprocal(lm_limb d) {
#ifdef __x86_64__
  // A compiler cannot know that the quotient fits a limb, and would call a general routine.
  lm_limb quotient = LM_LIMB_MAX;
  lm_limb rest = ~d;
  __asm__("divq %2" : "+a"(quotient), "+d"(rest) : "r"(d) : "cc");
  return quotient;
#else
  return lm_low(lm_join(~d, LM_LIMB_MAX) / d);
#endif
}

// Any divisor of one limb, shifted until its top bit is set.
typedef struct {
  lm_limb shifted;
  lm_limb reciprocal;
  unsigned shift;
} lm_limb_divisor;

// Needs: d != 0.
LM_INLINE lm_limb_divisor lm_limb_divisor_of(lm_limb d) {
  unsigned shift = lm_leading_zeros(d);
  return (lm_limb_divisor){d << shift, lm_public_reciprocal(d << shift), shift};
}

// Brings down the next limb of a dividend, and returns its quotient limb. *rest is the running remainder,
// which is kept shifted as the divisor is.
LM_INLINE lm_limb lm_divide_next_limb(lm_limb *rest, lm_limb next, lm_limb_divisor d) {
  lm_limb spill = next >> 1 >> (LM_LIMB_BITS - 1 - d.shift);
  lm_limb high = *rest | spill;
  lm_limb low = next << d.shift;
  lm_wide product = lm_mul_wide(high, d.reciprocal);
  lm_limb fraction = lm_low(product) + low;
  lm_limb quotient = lm_opaque(high + (fraction < low)) + lm_high(product);
  lm_limb left = low - quotient * d.shifted;
  // The first correction is a coin toss, and the second is rare.
  lm_limb less = lm_opaque(left - d.shifted);
  quotient += less <= fraction;
  left = less <= fraction ? less : left;
  if (__builtin_expect(left >= d.shifted, 0)) {
    quotient = lm_opaque(quotient + 1);
    left = lm_opaque(left - d.shifted);
  }
  *rest = left;
  return quotient;
}

// The same from the low end, for an exact division by an odd d with this inverse modulo B. *owed is what the
// quotient so far takes from the limbs that are still to come.
LM_INLINE lm_limb lm_divide_lowest_limb(lm_limb *owed, lm_limb next, lm_limb d, lm_limb inverse) {
  lm_limb quotient = (next - *owed) * inverse;
  *owed = lm_high(lm_mul_wide(quotient, d)) + (next < *owed);
  return quotient;
}

// Two limbs. GCC passes an lm_wide through memory whenever it is put together from its halves, which would
// double the time from one estimate to the next.
typedef struct {
  lm_limb high, low;
} lm_two_limbs;

LM_INLINE lm_two_limbs lm_two_product(lm_limb a, lm_limb b) {
  lm_wide product = lm_mul_wide(a, b);
  return (lm_two_limbs){lm_high(product), lm_low(product)};
}

// a + b and a - b, modulo B^2.
LM_INLINE lm_two_limbs lm_two_add(lm_two_limbs a, lm_two_limbs b) {
#ifdef __x86_64__
  __asm__("add %2, %0\n adc %3, %1" : "+&r"(a.low), "+r"(a.high) : "rme"(b.low), "rme"(b.high) : "cc");
  return a;
#else
  return (lm_two_limbs){a.high + b.high + (a.low + b.low < a.low), a.low + b.low};
#endif
}

LM_INLINE lm_two_limbs lm_two_sub(lm_two_limbs a, lm_two_limbs b) {
#ifdef __x86_64__
  __asm__("sub %2, %0\n sbb %3, %1" : "+&r"(a.low), "+r"(a.high) : "rme"(b.low), "rme"(b.high) : "cc");
  return a;
#else
  return (lm_two_limbs){a.high - b.high - (a.low < b.low), a.low - b.low};
#endif
}

LM_INLINE bool lm_two_less(lm_two_limbs a, lm_two_limbs b) {
  return a.high < b.high || (a.high == b.high && a.low < b.low);
}

// The two leading limbs of a divisor whose top bit is set.
typedef struct {
  lm_two_limbs value;
  lm_limb reciprocal;  // floor((B^3 - 1) / value) - B
} lm_pair_divisor;

// Needs: reciprocal = lm_public_reciprocal(high).
LM_INLINE lm_pair_divisor lm_pair_divisor_of(lm_limb high, lm_limb low, lm_limb reciprocal) {
  // The reciprocal of the high limb alone is at most 4 too large. While it is, (B + it) value reaches B^3.
  lm_wide value = lm_join(high, low);
  lm_wide bottom = lm_mul_wide(reciprocal, low);
  lm_wide middle = (lm_wide)(reciprocal * high) + low + lm_high(bottom);
  lm_wide excess = lm_join(lm_low(middle), lm_low(bottom));
  for (lm_limb over = lm_high(middle); over > 0; reciprocal--) {
    over -= excess < value;
    excess -= value;
  }
  return (lm_pair_divisor){{high, low}, reciprocal};
}

// The quotient of (*rest : next) by d, with the remainder in *rest.
// Needs: *rest < d.value.
LM_INLINE lm_limb lm_divide_3by2(lm_two_limbs *rest, lm_limb next, lm_pair_divisor d) {
  lm_two_limbs estimate = lm_two_add(lm_two_product(rest->high, d.reciprocal), *rest);
  lm_limb quotient = estimate.high;
  lm_two_limbs left = lm_two_sub((lm_two_limbs){rest->low, next}, d.value);
  left.high -= quotient * d.value.high;
  left = lm_two_sub(left, lm_two_product(quotient, d.value.low));
  // The first correction is a coin toss, and the second is rare.
  lm_limb stands = lm_mask_less(left.high, estimate.low);
  quotient -= stands;
  left = lm_two_add(left, (lm_two_limbs){d.value.high & ~stands, d.value.low & ~stands});
  if (__builtin_expect(left.high >= d.value.high, 0) && !lm_two_less(left, d.value)) {
    quotient++;
    left = lm_two_sub(left, d.value);
  }
  *rest = left;
  return quotient;
}

#endif
