// Polynomials over GF(2) on integer products, with no table. Each operand is cut into four, by taking every
// fourth bit, so that a carry dies in the gap above its column (Pornin, "Constant-time mul", BearSSL, 2016).
#include "word/word.h"

typedef lm_wide __attribute__((may_alias)) wide;

enum { STRIDE = 4 };

LM_INLINE wide wide_of(lm_limb a) { return a; }
LM_INLINE lm_limb low_limb(wide a) { return lm_low(a); }
LM_INLINE wide shifted_down(wide a) { return lm_high(a); }

// A gap holds a sum of 15 bits but not of 16, so the lowest four bits of a go alone: no two of their terms
// meet.
static wide product_of_limbs(lm_limb a, lm_limb b) {
  const lm_limb comb = 0x1111111111111111;
  const lm_limb lowest = a % (1 << STRIDE);
  wide product = 0;
  LM_UNROLL
  for (unsigned phase = 0; phase < STRIDE; phase++) {
    wide sum = 0;
    LM_UNROLL
    for (unsigned i = 0; i < STRIDE; i++) {
      sum ^= lm_mul_wide((a - lowest) & comb << i, b & comb << (phase - i) % STRIDE);
    }
    product ^= (sum & lm_join(comb << phase, comb << phase)) ^ lm_mul_wide(lowest, b & comb << phase);
  }
  return product;
}

LM_INLINE wide limb_product(wide a, wide b) { return product_of_limbs(lm_low(a), lm_low(b)); }

// Bit i of a < 2^32 moves to 2i.
LM_INLINE lm_limb spread(lm_limb a) {
  LM_UNROLL
  for (unsigned step = 16; step > 0; step /= 2) a = (a | a << step) & LM_LIMB_MAX / ((1U << step) + 1);
  return a;
}

static wide limb_square(wide a) { return lm_join(spread(lm_low(a) >> 32), spread((uint32_t)a)); }

#include "vector/gf2/carryless_kernels.h"

const lm_carryless_kernels lm_portable_carryless = LM_CARRYLESS_KERNELS(30);
