#include "algorithm/mul/mul.h"

void lm_mul(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b, size_t bn) {
  if (an < bn) {
    cx->kernels->mul(cx->scratch, r, b, bn, a, an);
  } else {
    cx->kernels->mul(cx->scratch, r, a, an, b, bn);
  }
}

void lm_sqr(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t n) {
  cx->kernels->sqr(cx->scratch, r, a, n);
}

void lm_mul_band(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b, size_t bn,
                 size_t from, size_t to) {
  if (an < bn) {
    cx->kernels->mul_band(cx->scratch, r, b, bn, a, an, from, to);
  } else {
    cx->kernels->mul_band(cx->scratch, r, a, an, b, bn, from, to);
  }
}
