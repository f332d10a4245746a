// The methods that algorithm/mul/mul.h chooses among. Each hands its smaller products back to that choice.
//
// All set r = a b, in an + bn limbs apart from a and b, and need an >= bn >= 1. They square when a is b.
#ifndef LM_ALGORITHM_MUL_METHODS_H
#define LM_ALGORITHM_MUL_METHODS_H

#include "algorithm/mul/factor.h"
#include "algorithm/mul/mul.h"

typedef void lm_mul_method(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b,
                           size_t bn);

lm_mul_method lm_mul_karatsuba;   // Needs: lm_splits_into(2, an, bn).
lm_mul_method lm_mul_toom3;       // Needs: lm_splits_into(3, an, bn).
lm_mul_method lm_mul_unbalanced;  // Needs: an > bn.
lm_mul_method lm_mul_ntt;         // Needs: lm_transform_pays(any threshold, an, bn).

// The product by pieces of a that fill the plan.
// Needs: plan.limbs > bn.
void lm_mul_in_pieces(const lm_context *cx, lm_mul_plan plan, lm_limb *r, const lm_limb *a, size_t an,
                      const lm_limb *b, size_t bn);

// r += a b or r -= a b, modulo B^rn, in whatever room the job has left.
// Needs:   an, bn >= 1, in either order.
// Overlap: r is apart from a and b.
void lm_accumulate_blocks(const lm_context *cx, lm_limb *r, size_t rn, const lm_limb *a, size_t an,
                          const lm_limb *b, size_t bn, bool subtract);

// Columns [from, to) of the product, as lm_mul_band gives them.
void lm_mul_comba(lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b, size_t bn, size_t from,
                  size_t to);

// Whether cutting a into this many pieces gives b as many, none of them empty.
LM_INLINE bool lm_splits_into(size_t pieces, size_t an, size_t bn) {
  return bn > (pieces - 1) * lm_ceil_div(an, pieces);
}

// Whether the transform can and should take a product. Its cost goes with an + bn and the others' nearly with
// an bn, so the threshold applies to the harmonic mean.
bool lm_transform_pays(size_t threshold, size_t an, size_t bn);

// A half product of n limbs holds one whole product. Its operands have this length, which is in (n / 2, n].
LM_INLINE size_t lm_half_product_core(size_t n) { return n - n * 5 / 16; }

// r = |a - b|, in an >= bn limbs. Returns whether a < b.
// Overlap: r may be a.
static inline bool lm_distance(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an,
                               const lm_limb *b, size_t bn) {
  bool less = lm_trim(a + bn, an - bn) == 0 && lm_compare(a, b, bn) < 0;
  lm_limb borrow = less ? cx->kernels->sub(r, b, a, bn) : cx->kernels->sub(r, a, b, bn);
  if (an > bn) {
    lm_copy(r + bn, a + bn, an - bn);
    (void)lm_decrease(r + bn, an - bn, borrow);
  }
  return less;
}

#endif
