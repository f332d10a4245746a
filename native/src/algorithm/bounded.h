// The operands of modular arithmetic, whose exact lengths may be secret.
#ifndef LM_ALGORITHM_BOUNDED_H
#define LM_ALGORITHM_BOUNDED_H

#include "algorithm/context.h"

// A number below 2^bits, in lm_limbs_for_bits(bits) limbs. Only the bound is public.
typedef struct {
  const lm_limb *limbs;
  size_t bits;
} lm_bounded;

static inline lm_bounded lm_bounded_of(const lm_limb *a, size_t n) {
  return (lm_bounded){a, n * LM_LIMB_BITS};
}

static inline size_t lm_size(lm_bounded a) { return lm_limbs_for_bits(a.bits); }

// Needs: at < a.bits.
static inline lm_limb lm_bit_ct(lm_bounded a, size_t at) {
  return a.limbs[at / LM_LIMB_BITS] >> at % LM_LIMB_BITS & 1;
}

// Bits [at, at + count) of a, where 1 <= count <= 64.
static inline lm_limb lm_window_ct(lm_bounded a, size_t at, unsigned count) {
  return lm_bits_at_ct(a.limbs, lm_size(a), at, count);
}

// A public a, with its exact length as the bound.
static inline lm_bounded lm_tighten(lm_bounded a) {
  return (lm_bounded){a.limbs, lm_bit_length(a.limbs, lm_size(a))};
}

static inline bool lm_is_odd_modulus(lm_bounded modulus) {
  lm_limb odd = modulus.limbs[0] & 1;
  LM_DECLASSIFY(&odd, sizeof odd);  // only odd moduli are promised secrecy
  return odd != 0;
}

#endif
