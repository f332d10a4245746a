// The square root of any number: scale it by a power of 4 until its root fills its limbs, and scale back.
#include "algorithm/root/sqrt.h"

#include "algorithm/root/root.h"

static bool suits_kernel(const lm_context *cx, size_t sn) {
  return cx->kernels->sqrt != NULL && sn >= cx->thresholds->root_vector && sn <= LM_SQRT_KERNEL_LIMBS &&
         sn < cx->thresholds->root_karatsuba;
}

void lm_sqrt_normalised(const lm_context *cx, lm_limb *s, lm_limb *half, size_t n) {
  if (suits_kernel(cx, n)) {
    lm_sqrt_vector(cx, s, half, n);
  } else if (n < cx->thresholds->root_karatsuba) {
    lm_sqrt_schoolbook(cx, s, half, n);
  } else {
    lm_sqrt_karatsuba(cx, s, half, n);
  }
}

// Scaling back takes the low bits t off the root S, which gives t S - t^2 / 2 back to the half remainder.
// That then has n + 2 limbs.
static void restore_low_bits(const lm_context *cx, lm_limb *half, const lm_limb *s, size_t n, unsigned bits) {
  lm_limb t = s[0] & (((lm_limb)1 << bits) - 1);
  half[n + 1] = cx->kernels->addmul_1(half + 1, s, n, t);
  lm_wide square = lm_mul_wide(t, t);
  lm_limb half_square[3] = {t << (LM_LIMB_BITS - 1), lm_low(square >> 1), lm_high(square >> 1)};
  (void)lm_sub_from(cx, half, n + 2, half_square, 3);
}

void lm_sqrtrem(const lm_context *cx, lm_limb *s, lm_limb *r, const lm_limb *a, size_t n) {
  const lm_kernels *kernels = cx->kernels;
  size_t sn = lm_ceil_div(n, 2);
  if (suits_kernel(cx, sn)) {
    lm_sqrtrem_vector(cx, s, r, a, n);
    return;
  }
  unsigned scale = (unsigned)((2 * sn - n) * LM_LIMB_BITS + lm_leading_zeros(a[n - 1])) / 2;
  unsigned shift = 2 * scale + LM_LIMB_BITS - 1;
  size_t offset = shift / LM_LIMB_BITS;

  lm_scratch_mark mark = lm_save(cx);
  lm_limb *half = lm_take(cx, 2 * sn + 3);
  half[0] = half[1] = 0;
  half[offset + n] = kernels->shift_left(half + offset, a, n, shift % LM_LIMB_BITS);
  if (r == NULL && sn >= cx->thresholds->root_karatsuba) {
    lm_sqrt_karatsuba_alone(cx, s, half, sn);
  } else {
    lm_sqrt_normalised(cx, s, half, sn);
  }
  if (r != NULL) {
    restore_low_bits(cx, half, s, sn, scale);
    half[sn + 2] = 0;
    (void)kernels->shift_right(half, half + offset, sn + 3 - offset, shift % LM_LIMB_BITS);
    lm_copy(r, half, sn + 1);
  }
  if (scale != 0) (void)kernels->shift_right(s, s, sn, scale);
  lm_release(cx, mark);
}
