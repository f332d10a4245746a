// Powers for which setting up a ring would cost as much as the work.
#ifndef LM_ALGORITHM_POWER_SHORT_POWER_H
#define LM_ALGORITHM_POWER_SHORT_POWER_H

#include "algorithm/bounded.h"

// base^exponent mod m.
// Needs:  m is odd.
// Timing: depends on the bounds alone.
lm_limb lm_pow_mod_limb_ct(lm_bounded base, lm_bounded exponent, lm_limb m);

// Whether the modulus has one limb, or two and the back end has a kernel that serves this exponent's bound.
static inline bool lm_suits_short_power(const lm_context *cx, lm_bounded exponent, lm_bounded modulus) {
  return lm_size(modulus) == 1 ||
         (lm_size(modulus) == 2 && cx->kernels->short_power != NULL && exponent.bits > 1);
}

// r = base^exponent mod modulus.
// Needs:  lm_suits_short_power; the modulus is odd, and its top limb is not zero; r has as many limbs.
// Timing: depends on the bounds alone.
void lm_pow_mod_short_ct(const lm_context *cx, lm_limb *r, lm_bounded base, lm_bounded exponent,
                         lm_bounded modulus);

// r = base^exponent mod modulus, by plain products and long division.
// Needs:   1 <= exponent <= 3; r has as many limbs as the modulus, whose top limb is not zero.
// Timing:  depends on the bounds and the exponent.
void lm_pow_by_division_ct(const lm_context *cx, lm_limb *r, lm_bounded base, lm_limb exponent,
                           lm_bounded modulus);

#endif
