// A long operand times a short one, as a row of products of the short one by pieces of the long one.
#include "algorithm/mul/factor.h"
#include "algorithm/mul/methods.h"

void lm_mul_in_pieces(const lm_context *cx, lm_mul_plan plan, lm_limb *r, const lm_limb *a, size_t an,
                      const lm_limb *b, size_t bn) {
  size_t piece = plan.limbs - bn;
  lm_scratch_mark mark = lm_save(cx);
  lm_factor factor = lm_factor_of(cx, plan, b, bn);
  lm_limb *overlap = lm_take(cx, bn);
  for (size_t at = 0; at < an; at += piece) {
    size_t n = lm_min(piece, an - at);
    if (at > 0) lm_copy(overlap, r + at, bn);
    lm_mul_by_factor(cx, plan, r + at, a + at, n, &factor);
    if (at > 0) (void)lm_add_into(cx, r + at, n + bn, overlap, bn);
  }
  lm_release(cx, mark);
}

void lm_mul_unbalanced(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b,
                       size_t bn) {
  lm_mul_in_pieces(cx, (lm_mul_plan){.limbs = 2 * bn}, r, a, an, b, bn);
}
