// Products that share operands. A large operand is transformed once however often it is used, and a sum of
// two products is transformed back once. Small operands take lm_mul, so callers need no second path.
//
// A result r takes the low rn limbs, for 1 <= rn <= plan.limbs, and is apart from every operand. Unless a
// function says otherwise, the operands of each product have at most plan.limbs limbs between them, not
// counting a zero's.
#ifndef LM_ALGORITHM_MUL_FACTOR_H
#define LM_ALGORITHM_MUL_FACTOR_H

#include "algorithm/context.h"

typedef enum { LM_NO_TRANSFORM, LM_FFT, LM_NTT } lm_transform;

typedef struct {
  size_t limbs;
  lm_transform transform;
  unsigned primes;  // of the number-theoretic one
} lm_mul_plan;

typedef struct {
  const lm_limb *limbs;
  size_t n;
  const lm_limb *spectrum;  // null unless the plan transforms, and the job had room for it
} lm_factor;

// A plan with limbs >= n, for products whose shorter operand has about `shorter` limbs. It has limbs = n
// unless it transforms, and at most 1.25 n + 256 if it does.
lm_mul_plan lm_plan_products(const lm_context *cx, size_t n, size_t shorter);

// a, made ready for products under this plan. The factor points to a, which must stay unchanged, and lives in
// scratch: up to 4 plan.limbs limbs.
// Needs: an >= 1; it may exceed plan.limbs.
lm_factor lm_factor_of(const lm_context *cx, lm_mul_plan plan, const lm_limb *a, size_t an);

// r = a b in an + b->n limbs, for an a that is used once.
// Needs: an >= 1.
void lm_mul_by_factor(const lm_context *cx, lm_mul_plan plan, lm_limb *r, const lm_limb *a, size_t an,
                      const lm_factor *b);

// The low rn limbs of u become u - a b, and the others undefined. The product may be of any length.
// Needs:   an >= 1; 0 <= u - a b < B^rn - 1; rn is at most un and an + b->n.
// Overlap: u is apart from a and b.
void lm_subtract_product(const lm_context *cx, lm_mul_plan plan, lm_limb *u, size_t un, size_t rn,
                         const lm_limb *a, size_t an, const lm_factor *b);

// r = f[0] f[1] + f[2] f[3], which must be below B^rn and B^plan.limbs - 1.
void lm_add_products(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn,
                     const lm_factor *const f[4]);

// r = f[0] f[1] - f[2] f[3] in two's complement, which must be under B^rn / 2 - 1 in size.
void lm_sub_products(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn,
                     const lm_factor *const f[4]);

#endif
