// Powers modulo p q from the powers modulo p and modulo q, for odd and coprime factors of at most
// LM_SECRET_MODULUS_BITS whose top limbs are not zero. The time of everything here depends on bounds alone.
#ifndef LM_ALGORITHM_POWER_CRT_H
#define LM_ALGORITHM_POWER_CRT_H

#include "algorithm/ring/ring.h"

// The limbs of aligned memory that hold factors with these bounds.
size_t lm_crt_limbs(const lm_context *cx, size_t p_bits, size_t q_bits);

// Fills memory, which then holds no pointer, and sets product = p q in lm_size(p) + lm_size(q) limbs.
// Returns the mask of gcd(p, q) = 1.
lm_limb lm_crt_prepare_ct(const lm_context *cx, lm_limb *memory, lm_limb *product,
                          const lm_bounded factors[2]);

// Returns the number below p q that is base^exponents[0] mod p and base^exponents[1] mod q, in scratch.
// It only reads the memory, so threads may share that.
lm_bounded lm_crt_pow_ct(const lm_context *cx, const lm_limb *memory, lm_bounded base,
                         const lm_bounded exponents[2]);

// The same for count bases, with both halves of several side by side. r gets the results, n limbs apart.
// Needs: p q fits n limbs, and n <= lm_size(p) + lm_size(q).
void lm_crt_pow_all_ct(const lm_context *cx, lm_limb *r, size_t n, const lm_limb *memory,
                       const lm_bounded *bases, size_t count, const lm_bounded exponents[2]);

#endif
