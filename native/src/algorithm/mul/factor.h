// Products that share operands. A large operand is transformed once however often it is used, and a sum of
// two products is transformed back once. Small operands take lm_mul, so callers need no second path.
//
// All results are least residues modulo B^limbs - 1, where the plan gives limbs. A result that is known to
// lie in [0, B^limbs - 1) is therefore exact, even if the products in it are longer. A result r takes the low
// rn limbs of the residue, for 1 <= rn <= limbs, and is apart from every operand.
#ifndef LM_ALGORITHM_MUL_FACTOR_H
#define LM_ALGORITHM_MUL_FACTOR_H

#include "algorithm/context.h"

typedef struct {
  size_t limbs;
  unsigned primes;  // of the transform, or 0 for none
} lm_mul_plan;

typedef struct {
  const lm_limb *limbs;
  size_t n;
  const lm_limb *spectrum;  // null unless the plan transforms
} lm_factor;

// A plan with limbs >= n, for products whose shorter operand has about `shorter` limbs. It has limbs = n
// unless it transforms, and at most 1.25 n + 256 if it does.
lm_mul_plan lm_plan_products(const lm_context *cx, size_t n, size_t shorter);

// a, made ready for products under this plan. The factor points to a, which must stay unchanged, and lives in
// scratch: up to 4 plan.limbs limbs.
// Needs: an >= 1; it may exceed plan.limbs.
lm_factor lm_factor_of(const lm_context *cx, lm_mul_plan plan, const lm_limb *a, size_t an);

// r = a b, for an a that is used once. Needs: an >= 1; it may exceed plan.limbs.
void lm_mul_by_factor(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn, const lm_limb *a,
                      size_t an, const lm_factor *b);

// r = a b. a may be b.
void lm_mul_factors(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn, const lm_factor *a,
                    const lm_factor *b);

// r = a b + c d, or a b - c d.
void lm_add_products(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn, const lm_factor *a,
                     const lm_factor *b, const lm_factor *c, const lm_factor *d);
void lm_sub_products(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn, const lm_factor *a,
                     const lm_factor *b, const lm_factor *c, const lm_factor *d);

#endif
