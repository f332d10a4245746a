// Powers for which setting up a ring would cost as much as the work.
#ifndef LM_ALGORITHM_POWER_SHORT_POWER_H
#define LM_ALGORITHM_POWER_SHORT_POWER_H

#include "algorithm/bounded.h"

// base^exponent mod m.
// Needs:  m is odd.
// Timing: depends on the bounds alone.
lm_limb lm_pow_mod_limb_ct(lm_bounded base, lm_bounded exponent, lm_limb m);

// The same into two limbs of r.
// Needs: the modulus is odd and has exactly two limbs; the back end has the kernel short_power.
void lm_pow_mod_two_limbs_ct(const lm_context *cx, lm_limb *r, lm_bounded base, lm_bounded exponent,
                             const lm_limb *modulus);

// r = base^exponent mod modulus, by plain products and long division.
// Needs:   1 <= exponent <= 3; r has as many limbs as the modulus, whose top limb is not zero.
// Timing:  depends on the bounds and the exponent.
void lm_pow_by_division_ct(const lm_context *cx, lm_limb *r, lm_bounded base, lm_limb exponent,
                           lm_bounded modulus);

#endif
