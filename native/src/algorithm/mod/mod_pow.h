// One modular exponentiation, set-up included.
#ifndef LM_ALGORITHM_MOD_MOD_POW_H
#define LM_ALGORITHM_MOD_MOD_POW_H

#include "algorithm/context.h"

enum {
  LM_SECRET_MODULUS_BITS = 16384,  // the longest modulus with a timing promise
  LM_PUBLIC_EXPONENT_BITS = 64,    // the longest exponent that lm_mod_pow treats as public
};

// A number below 2^bits, in lm_limbs_for_bits(bits) limbs. Only the bound is public.
typedef struct {
  const lm_limb *limbs;
  size_t bits;
} lm_bounded;

// r = base^exponent mod modulus, with the base negated first if negative is set.
// Needs:   the modulus's top limb is not zero; r has as many limbs as the modulus.
// Overlap: r is apart from the operands.
// Timing:  for an odd modulus of at most LM_SECRET_MODULUS_BITS, it depends only on the three bounds, and on
//          an exponent of at most LM_PUBLIC_EXPONENT_BITS.
void lm_mod_pow(const lm_context *cx, lm_limb *r, lm_bounded base, bool negative, lm_bounded exponent,
                lm_bounded modulus);

#endif
