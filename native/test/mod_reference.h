// Slow modular arithmetic on the reference product and plain division, and moduli that stress reductions.
#ifndef LM_TEST_MOD_REFERENCE_H
#define LM_TEST_MOD_REFERENCE_H

#include "algorithm/bounded.h"
#include "harness.h"

// A number with a bound of this many bits, which it often does not reach.
lm_bounded test_bounded(const lm_context *cx, size_t bits);

// An odd modulus with this bound and a top limb that is not zero.
lm_bounded test_odd_modulus(const lm_context *cx, size_t bits);

// These give least residues in scratch, as long as the modulus.
lm_bounded test_mod_mul(const lm_context *cx, lm_bounded a, lm_bounded b, lm_bounded m);
lm_bounded test_mod_pow(const lm_context *cx, lm_bounded base, lm_bounded exponent, lm_bounded m);

#endif
