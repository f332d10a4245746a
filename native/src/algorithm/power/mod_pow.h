// One modular exponentiation, set-up included.
#ifndef LM_ALGORITHM_POWER_MOD_POW_H
#define LM_ALGORITHM_POWER_MOD_POW_H

#include "algorithm/ring/ring.h"

enum { LM_PUBLIC_EXPONENT_BITS = 64 };  // the longest exponent that lm_mod_pow treats as public

// r = base^exponent mod modulus, with the base negated first if negative is set.
// Needs:   the modulus's top limb is not zero; r has as many limbs as the modulus.
// Overlap: r is apart from the operands.
// Timing:  for an odd modulus of at most LM_SECRET_MODULUS_BITS, it depends only on the three bounds, the sign, and
//          an exponent of at most LM_PUBLIC_EXPONENT_BITS.
void lm_mod_pow(const lm_context *cx, lm_limb *r, lm_bounded base, bool negative, lm_bounded exponent,
                lm_bounded modulus);

// Whether lm_mod_pow takes this power, under an odd modulus, in less time than its share of a batch's set-up.
// Timing: as lm_mod_pow.
bool lm_mod_pow_is_brief(lm_bounded exponent, lm_bounded modulus);

// r = x^exponent in a ring of one way, by the fastest method that keeps a secret exponent secret.
// Overlap: r may be x.
void lm_ring_pow(const lm_ring *ring, lm_limb *r, const lm_limb *x, lm_bounded exponent, bool secret);

// A number congruent to -a, from 1 to the modulus. It lives in scratch.
// Timing: up to LM_SECRET_MODULUS_BITS, it depends on the bounds alone.
lm_bounded lm_negate_mod_ct(const lm_context *cx, lm_bounded a, lm_bounded modulus);

#endif
