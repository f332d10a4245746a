// The choice of a transform, and residues modulo B^L - 1 or B^L + 1, where B^L weighs 1 or -1.
#include "algorithm/mul/transform.h"

#include "algorithm/mul/ntt.h"
#include "vector/transform/fft.h"

// A coefficient of a product is a sum of as many terms under 2^128 as the shorter operand has limbs. Up to
// this many, it is under 0.96 * 2^149. A sum of two products doubles that. A difference is made positive by a
// bias just under 2^149 on every coefficient; as a multiple of B - 1, that adds a multiple of B^L - 1. Either
// way it stays under the product of three primes. Four leave room to spare.
enum { THREE_PRIME_TERMS = 2000000 };

size_t lm_transform_length(size_t n) {
  if (n <= (size_t)LM_NTT_MIN_LEAF * LM_FFT_TILE) return lm_ceil_div(n, LM_FFT_TILE) * LM_FFT_TILE;
  unsigned shift = LM_LIMB_BITS - 1 - lm_leading_zeros(n / LM_NTT_MIN_LEAF);
  return (((n - 1) >> shift) + 1) << shift;
}

lm_mul_plan lm_transform_plan(const lm_context *cx, size_t n, size_t an, size_t bn) {
  LM_ASSERT(n <= LM_NTT_MAX_LENGTH);
  size_t length = lm_transform_length(n);
  if (length < cx->thresholds->mul_ntt_primes && length <= LM_FFT_MAX_LENGTH &&
      lm_min(an, length) * lm_min(bn, length) <= (size_t)LM_FFT_MAX_MEAN * LM_FFT_MAX_MEAN) {
    return (lm_mul_plan){lm_max(length, cx->kernels->fft->least_length), LM_FFT, 0};
  }
  return (lm_mul_plan){lm_max(length, LM_NTT_MIN_LENGTH), LM_NTT, bn <= THREE_PRIME_TERMS ? 3 : 4};
}

size_t lm_spectrum_limbs(lm_mul_plan plan) {
  return (plan.transform == LM_FFT ? LM_FFT_SPREAD : plan.primes) * plan.limbs;
}

// The FFT holds two operands' rows and L limbs. The NTT holds L limbs for each prime, L for the rows that it
// is working on, and two tables of roots with a row for each leaf.
size_t lm_transform_work_limbs(lm_mul_plan plan) {
  if (plan.transform == LM_FFT) return (2 * LM_FFT_SPREAD + 1) * plan.limbs;
  size_t leaves = (size_t)1 << (LM_LIMB_BITS - 1 - lm_leading_zeros(plan.limbs / LM_NTT_MIN_LEAF));
  size_t buffers = plan.limbs >= LM_NTT_LONG_LENGTH ? lm_ntt_long_buffer_limbs(plan) : 0;
  return (plan.primes + 1) * (plan.limbs + LM_NTT_OVERHANG) + 2 * leaves + buffers;
}

int64_t lm_fold(const lm_context *cx, lm_mul_plan plan, lm_limb *r, const lm_limb *a, size_t from,
                size_t an) {
  size_t length = plan.limbs;
  int64_t top = 0;
  for (size_t at = from; at < an; at += length) {
    size_t n = lm_min(length, an - at);
    if (plan.transform == LM_FFT && at > 0 && at / length % 2 != 0) {
      top -= (int64_t)lm_sub_from(cx, r, length, a + at, n);
    } else {
      top += (int64_t)lm_add_into(cx, r, length, a + at, n);
    }
  }
  return top;
}

// Moves the top to the low end, and returns the new one: 1, 0 or -1.
static int64_t wrap_around(lm_mul_plan plan, lm_limb *r, int64_t top) {
  if (plan.transform == LM_FFT) top = -top;
  if (top >= 0) return (int64_t)lm_increase(r, plan.limbs, (lm_limb)top);
  return -(int64_t)lm_decrease(r, plan.limbs, (lm_limb)-top);
}

bool lm_settle(lm_mul_plan plan, lm_limb *r, int64_t top) {
  top = wrap_around(plan, r, top);
  if (top > 0) top = wrap_around(plan, r, top);
  if (top < 0) top = wrap_around(plan, r, top);
  if (plan.transform == LM_FFT) return top != 0;
  size_t ones = 0;
  while (ones < plan.limbs && r[ones] == LM_LIMB_MAX) ones++;
  if (ones == plan.limbs) lm_zero(r, ones);
  return false;
}
