// Powers modulo a power of two.
#ifndef LM_ALGORITHM_POWER_POWER_OF_TWO_H
#define LM_ALGORITHM_POWER_POWER_OF_TWO_H

#include "algorithm/bounded.h"

// r = base^exponent mod 2^bits, in lm_limbs_for_bits(bits) limbs. The bits of r from `bits` up are undefined.
// Needs:   bits >= 1.
// Overlap: r is apart from the operands.
// Timing:  depends on the values.
void lm_pow_mod_power_of_two(const lm_context *cx, lm_limb *r, lm_bounded base, lm_bounded exponent,
                             size_t bits);

#endif
