// The choice of a method for a whole product.
#include "algorithm/mul/methods.h"
#include "algorithm/mul/transform.h"

// The schoolbook method passes over the longer operand again and again, so that should fit the first-level
// cache.
enum { LONGEST_ROW = 1024 };

bool lm_transform_pays(size_t threshold, size_t an, size_t bn) {
  return an + bn <= LM_NTT_MAX_LENGTH && 2 * an * bn >= threshold * (an + bn);
}

static void multiply(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b,
                     size_t bn) {
  const lm_thresholds *from = cx->thresholds;
  // One limb is one row, unless the table names the transform.
  if (bn == 1 && from->mul_ntt > 1) {
    r[an] = cx->kernels->mul_1(r, a, an, b[0]);
  } else if (2 * bn > from->mul_ntt && lm_transform_pays(from->mul_ntt, an, bn)) {
    lm_mul_ntt(cx, r, a, an, b, bn);
  } else if (bn >= from->mul_toom3) {
    (lm_splits_into(3, an, bn) ? lm_mul_toom3 : lm_mul_unbalanced)(cx, r, a, an, b, bn);
  } else if (bn >= from->mul_karatsuba) {
    (lm_splits_into(2, an, bn) ? lm_mul_karatsuba : lm_mul_unbalanced)(cx, r, a, an, b, bn);
  } else if (an > LONGEST_ROW + bn) {
    lm_mul_in_pieces(cx, (lm_mul_plan){.limbs = LONGEST_ROW + bn}, r, a, an, b, bn);
  } else if (bn >= from->mul_comba) {
    lm_mul_comba(r, a, an, b, bn, 0, an + bn);
  } else {
    cx->kernels->mul(cx->scratch, r, a, an, b, bn);
  }
}

void lm_mul(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b, size_t bn) {
  if (a == b && an == bn) {
    lm_sqr(cx, r, a, an);
  } else if (an < bn) {
    multiply(cx, r, b, bn, a, an);
  } else {
    multiply(cx, r, a, an, b, bn);
  }
}

void lm_sqr(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t n) {
  const lm_thresholds *from = cx->thresholds;
  if (n >= from->sqr_ntt && lm_transform_pays(from->sqr_ntt, n, n)) {
    lm_mul_ntt(cx, r, a, n, a, n);
  } else if (n >= from->sqr_toom3) {
    lm_mul_toom3(cx, r, a, n, a, n);
  } else if (n >= from->sqr_karatsuba) {
    lm_mul_karatsuba(cx, r, a, n, a, n);
  } else if (n >= from->sqr_comba) {
    lm_mul_comba(r, a, n, a, n, 0, 2 * n);
  } else {
    cx->kernels->sqr(cx->scratch, r, a, n);
  }
}
