// Products modulo B^length - 1 by a number-theoretic transform.
#ifndef LM_ALGORITHM_MUL_NTT_H
#define LM_ALGORITHM_MUL_NTT_H

#include "algorithm/mul/factor.h"
#include "vector/ntt.h"

enum {
  LM_NTT_MIN_LENGTH = LM_NTT_MIN_LEAF * LM_NTT_MAX_LANES * LM_NTT_MAX_LANES,
  LM_NTT_MAX_LENGTH = LM_NTT_MAX_LEAF << LM_NTT_MAX_DEPTH,  // the longest BigInteger has 2^25 limbs
};

// The least length of a transform from n up: 4, 5, 6 or 7 times a power of two.
size_t lm_ntt_length(size_t n);

// A plan for operands of which one in each product has at most `shorter` limbs.
// Needs: n <= LM_NTT_MAX_LENGTH.
lm_mul_plan lm_ntt_plan(size_t n, size_t shorter);

// The transform of a, in plan.primes plan.limbs limbs of scratch.
const lm_limb *lm_ntt_spectrum(const lm_context *cx, lm_mul_plan plan, const lm_limb *a, size_t an);

// r = the low rn <= plan.limbs limbs of the least residue of f[0] f[1], or of that plus or minus f[2] f[3] if
// the mode is not LM_NTT_SET. f[0] may lack its spectrum, and then so may f[1].
// Overlap: r is apart from every operand.
void lm_ntt_products(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn,
                     const lm_factor *const f[], lm_ntt_mode mode);

// The same for a b, from the limbs of both. a may be b.
static inline void lm_ntt_product(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn,
                                  const lm_limb *a, size_t an, const lm_limb *b, size_t bn) {
  const lm_factor *f[] = {&(lm_factor){a, an, NULL}, &(lm_factor){b, bn, NULL}};
  lm_ntt_products(cx, plan, r, rn, f, LM_NTT_SET);
}

#endif
