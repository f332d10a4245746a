// Products by a transform of plan.limbs = L limbs. The number-theoretic one works modulo B^L - 1, and the
// complex one modulo B^L + 1.
#ifndef LM_ALGORITHM_MUL_TRANSFORM_H
#define LM_ALGORITHM_MUL_TRANSFORM_H

#include "algorithm/mul/factor.h"
#include "vector/transform/ntt.h"

enum {
  LM_NTT_MIN_LENGTH = LM_NTT_MIN_LEAF * LM_NTT_MAX_LANES * LM_NTT_MAX_LANES,
  LM_NTT_LONG_LENGTH = 1 << 17,                             // the least that algorithm/mul/ntt_long.c takes
  LM_NTT_MAX_LENGTH = LM_NTT_MAX_LEAF << LM_NTT_MAX_DEPTH,  // the longest BigInteger has 2^25 limbs
};

// A plan of 4, 5, 6 or 7 times a power of two limbs, from n up, for a product of up to an by bn limbs. If an
// and bn reach its length, it also serves for a sum of two products that do not wrap around.
// Needs: n <= LM_NTT_MAX_LENGTH; an >= bn.
lm_mul_plan lm_transform_plan(const lm_context *cx, size_t n, size_t an, size_t bn);

// The least such length from n up, of any transform.
size_t lm_transform_length(size_t n);

// The scratch that a spectrum keeps, and that one call of lm_transform_products takes.
size_t lm_spectrum_limbs(lm_mul_plan plan);
size_t lm_transform_work_limbs(lm_mul_plan plan);

// Whether the job has room for that call, and for `more` limbs besides.
static inline bool lm_transform_fits(const lm_context *cx, lm_mul_plan plan, size_t more) {
  return lm_transform_work_limbs(plan) + more <= lm_scratch_room(cx->scratch);
}

// The transform of a, in up to 4 L limbs of scratch.
typedef const lm_limb *lm_spectrum_of(const lm_context *cx, lm_mul_plan plan, const lm_limb *a, size_t an);

// r = the low `wanted` <= L limbs of the least residue of f[0] f[1], or of that plus or minus f[2] f[3] if
// the mode is not LM_NTT_SET. f[0] may lack its spectrum, and then so may f[1]. Returns whether the residue
// is B^L.
// Overlap: r is apart from every operand.
typedef bool lm_products_of(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t wanted,
                            const lm_factor *const f[], lm_ntt_mode mode);

lm_spectrum_of lm_ntt_spectrum, lm_fft_spectrum;
lm_products_of lm_ntt_products, lm_fft_products;

static inline bool lm_transform_products(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn,
                                         const lm_factor *const f[], lm_ntt_mode mode) {
  return (plan.transform == LM_FFT ? lm_fft_products : lm_ntt_products)(cx, plan, r, rn, f, mode);
}

// The same for a b, from the limbs of both. a may be b.
static inline bool lm_transform_product(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn,
                                        const lm_limb *a, size_t an, const lm_limb *b, size_t bn) {
  const lm_factor *f[] = {&(lm_factor){a, an, NULL}, &(lm_factor){b, bn, NULL}};
  return lm_transform_products(cx, plan, r, rn, f, LM_NTT_SET);
}

// Whether f[0] f[1] is a square that needs only one transform.
static inline bool lm_is_fresh_square(const lm_factor *const f[]) {
  return f[0]->limbs == f[1]->limbs && f[0]->n == f[1]->n && f[1]->spectrum == NULL;
}

// Until it is settled, a residue is L limbs r and a small signed `top`, which stand for r + top B^L.

// Adds the limbs of a from `from` up, at their weights, to r. Returns what that adds to the top.
// Needs: from is a multiple of L.
// Overlap: r may be a if from is not 0.
int64_t lm_fold(const lm_context *cx, lm_mul_plan plan, lm_limb *r, const lm_limb *a, size_t from, size_t an);

// Makes r the least residue, and returns whether that is B^L, which leaves r zero.
bool lm_settle(lm_mul_plan plan, lm_limb *r, int64_t top);

#endif
