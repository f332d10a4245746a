// Many exponentiations at once, each in a way of a working form.
#ifndef LM_ALGORITHM_POWER_BATCH_H
#define LM_ALGORITHM_POWER_BATCH_H

#include "algorithm/ring/ring.h"

// r = base^exponent mod modulus. r has as many limbs as the modulus, and is apart from every job's operands.
typedef struct {
  lm_limb *r;
  lm_bounded base;
  lm_bounded exponent;
  lm_bounded modulus;
} lm_power_job;

// Runs the jobs. Neighbours share a form where that is faster, so put jobs of like lengths together.
// Needs:  each modulus is odd, has a top limb that is not zero, and a bound of at most LM_SECRET_MODULUS_BITS.
// Timing: as lm_mod_pow.
void lm_mod_pow_all(const lm_context *cx, const lm_power_job *jobs, size_t count);

// The same for jobs whose modulus is that of this ring of one way.
// Timing: depends on the bounds alone, however short an exponent is.
void lm_ring_pow_all_ct(const lm_ring *ring, const lm_power_job *jobs, size_t count);

// The form that costs least a job, for count >= 1 like jobs. It may have more ways than count, or fewer.
// Needs: bits <= LM_SECRET_MODULUS_BITS.
lm_form lm_form_for_jobs(const lm_context *cx, size_t bits, size_t count);

// The ring of count >= 1 moduli in scratch, as from lm_ring_prepare_ct. Spare ways repeat the last modulus.
lm_ring lm_ring_of_moduli_ct(const lm_context *cx, const lm_form *form, const lm_bounded *moduli,
                             size_t count);

// The same for powers alone, with exponents of this bound. It is one of algorithm/ring/square_ring.h if it
// can be.
lm_ring lm_ring_for_powers_ct(const lm_context *cx, const lm_form *form, const lm_bounded *moduli,
                              size_t count, size_t exponent_bits);

#endif
