// Whole products from a transform, with the length that costs least.
#include "algorithm/mul/methods.h"
#include "algorithm/mul/transform.h"

enum {
  // From this ratio of the operands, pieces of the longer one pay: they share the shorter one's transform,
  // and stay in the cache.
  LOPSIDED = 8,
  // Shorter pieces than this spend too much on setting up.
  LEAST_PIECE = 1536,
};

// The product is w + h (B^L - 1) or w + h (B^L + 1), where w is its residue and h has only the limbs that
// overhang the length. The low limbs of the product are those of w - h or w + h, which gives h.
static void unwrap(const lm_context *cx, lm_mul_plan plan, lm_limb *r, const lm_limb *a, size_t an,
                   const lm_limb *b, size_t bn) {
  lm_limb *h = r + plan.limbs;
  size_t hn = an + bn - plan.limbs;
  bool top = lm_transform_product(cx, plan, r, plan.limbs, a, an, b, bn);
  lm_mul_band(cx, h, a, an, b, bn, 0, hn);
  if (plan.transform == LM_FFT) {
    (void)cx->kernels->sub(h, h, r, hn);
    (void)lm_increase(h, hn, lm_add_into(cx, r, plan.limbs, h, hn) + top);
  } else {
    (void)cx->kernels->sub(h, r, h, hn);
    (void)lm_sub_from(cx, r, an + bn, h, hn);
  }
}

// Returns false if the job has no room for the shorter operand's spectrum.
static bool by_pieces(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b,
                      size_t bn, size_t longest_piece) {
  size_t n = lm_ceil_div(an, lm_ceil_div(an, longest_piece)) + bn;
  lm_mul_plan plan = lm_transform_plan(cx, n, lm_transform_length(n) - bn, bn);
  if (!lm_transform_fits(cx, plan, lm_spectrum_limbs(plan) + plan.limbs)) return false;
  lm_mul_in_pieces(cx, plan, r, a, an, b, bn);
  return true;
}

// Returns false if the job has no room for the transform.
static bool at_once(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b,
                    size_t bn) {
  size_t rn = an + bn;
  lm_mul_plan plan = lm_transform_plan(cx, rn, an, bn);
  lm_mul_plan below = lm_transform_plan(cx, plan.limbs - plan.limbs / 5, an, bn);
  size_t overhang = rn - below.limbs;
  size_t step = plan.limbs - below.limbs;
  bool fits = lm_transform_fits(cx, plan, 0);
  // A low product of n limbs costs at most what 2n more limbs of length do, and far less when n is small.
  bool wraps =
      below.limbs < rn && (!fits || 8 * overhang <= (overhang < cx->thresholds->mul_ntt_band ? 6 : 3) * step);
  if (wraps && lm_transform_fits(cx, below, an > below.limbs ? below.limbs : 0)) {
    unwrap(cx, below, r, a, an, b, bn);
    return true;
  }
  if (fits) (void)lm_transform_product(cx, plan, r, rn, a, an, b, bn);
  return fits;
}

void lm_mul_ntt(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b, size_t bn) {
  size_t longest_piece = lm_max(LOPSIDED * bn, LEAST_PIECE);
  if (an > longest_piece ? by_pieces(cx, r, a, an, b, bn, longest_piece) : at_once(cx, r, a, an, b, bn))
    return;
  lm_zero(r, an + bn);
  lm_accumulate_blocks(cx, r, an + bn, a, an, b, bn, false);
}
