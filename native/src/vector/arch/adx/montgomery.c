// Montgomery products for a modulus that fits in the window of vector/arch/adx/window.h, in the form of
// vector/form/limb_form.h. Each length has its own unrolled kernel.
#include <immintrin.h>

#include "vector/arch/adx/adx.h"
#include "vector/arch/adx/four_limbs.h"
#include "vector/arch/adx/window.h"
#include "vector/form/limb_form.h"
#include "vector/wide.h"

// Adds the multiple q of m that clears the window, and shifts those zeros out. Limbs of q are
// found in pairs, so that only every other step waits for the one before.
LM_INLINE void clear_window(lm_limb *t, const lm_limb *constants, size_t n) {
  LM_UNROLL
  for (size_t i = 0; i < n; i += 2) {
    lm_wide pair = lm_join(n > 1 ? t[1] : 0, t[0]) * lm_join(constants[1], constants[0]);
    (void)lm_window_step(t, n, constants + LM_INVERSE_LIMBS, lm_low(pair), 0);
    if (i + 1 < n) (void)lm_window_step(t, n, constants + LM_INVERSE_LIMBS, lm_high(pair), 0);
  }
}

// r = a + b. Returns the carry.
LM_INLINE lm_limb add_short(lm_limb *r, const lm_limb *a, const lm_limb *b, size_t n) {
  unsigned char carry = 0;
  LM_UNROLL
  for (size_t i = 0; i < n; i++) {
    unsigned long long sum = 0;
    carry = _addcarry_u64(carry, a[i], b[i], &sum);
    r[i] = sum;
  }
  return carry;
}

// r = p / R, where p has 2n limbs.
LM_INLINE void reduce_short(lm_limb *r, const lm_limb *p, const lm_limb *constants, size_t n) {
  lm_limb t[LM_WINDOW_LIMBS];
  lm_limb spare[LM_WINDOW_LIMBS];
  lm_window_copy(t, p, n);
  clear_window(t, constants, n);
  lm_limb carried = lm_mask_from_bit(add_short(t, t, p + n, n));
  // m is odd, so -m is ~m with its lowest bit set.
  LM_UNROLL
  for (size_t i = 0; i < n; i++)
    spare[i] = lm_opaque(carried & (~constants[LM_INVERSE_LIMBS + i] | (i == 0)));
  (void)add_short(t, t, spare, n);
  lm_window_copy(r, t, n);
}

LM_INLINE void product_short(lm_limb *p, const lm_limb *a, const lm_limb *b, size_t n) {
  lm_limb t[LM_WINDOW_LIMBS] = {0};
  LM_UNROLL
  for (size_t i = 0; i < n; i++) p[i] = lm_window_step(t, n, b, a[i], 0);
  lm_window_copy(p + n, t, n);
}

LM_INLINE void mul_short(lm_limb *r, const lm_limb *a, const lm_limb *b, const lm_limb *constants, size_t n) {
  lm_limb p[2 * LM_WINDOW_LIMBS];
  product_short(p, a, b, n);
  reduce_short(r, p, constants, n);
}

LM_INLINE void sqr_short(lm_limb *r, const lm_limb *a, const lm_limb *constants, size_t n) {
  lm_limb t[LM_WINDOW_LIMBS] = {0};
  lm_limb p[2 * LM_WINDOW_LIMBS] = {0};
  lm_limb squares[2 * LM_WINDOW_LIMBS];
  LM_UNROLL
  for (size_t i = 1; i < n; i++) p[i] = lm_window_step(t, i, a, a[i], 0);
  lm_window_copy(p + n, t, n);
  (void)add_short(p + 1, p + 1, p + 1, 2 * n - 1);
  LM_UNROLL
  for (size_t i = 0; i < n; i++) {
    lm_wide square = lm_mul_wide(a[i], a[i]);
    squares[2 * i] = lm_opaque(lm_low(square));
    squares[2 * i + 1] = lm_opaque(lm_high(square));
  }
  p[0] = squares[0];
  (void)add_short(p + 1, p + 1, squares + 1, 2 * n - 1);
  reduce_short(r, p, constants, n);
}

static void select_entry(const lm_form *form, lm_limb *r, const lm_limb *table, size_t count,
                         const lm_limb *index) {
  lm_select_by_packs_ct(r, form->width, table, form->width, count, (lm_pack){0} + *index);
}

#define DEFINE_SHORT(n)                                                                      \
  static void mul_##n(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b) { \
    mul_short(r, a, b, form->constants, n);                                                  \
  }                                                                                          \
  static void sqr_##n(const lm_form *form, lm_limb *r, const lm_limb *a, size_t times) {     \
    const lm_limb *constants = form->constants;                                              \
    for (; times > 0; times--, a = r) sqr_short(r, a, constants, n);                         \
  }
#define KERNEL(mul, sqr) LM_LIMB_FORM_KERNEL(lm_limb_form_prepare, mul, sqr, select_entry)

DEFINE_SHORT(1)
DEFINE_SHORT(2)
DEFINE_SHORT(3)
DEFINE_SHORT(5)
DEFINE_SHORT(6)
DEFINE_SHORT(7)
DEFINE_SHORT(8)

// Four limbs have the constants of vector/arch/adx/four_limbs.h. Each limb of the inverse clears one of
// 1 - inverse m.
static void prepare_4(const lm_form *form, lm_limb *constants, size_t way, const lm_limb *m) {
  (void)form, (void)way;
  lm_window_copy(constants, m, 4);
  lm_limb lowest = lm_inverse_mod_limb(m[0]);
  lm_limb rest[4] = {LM_LIMB_MAX, LM_LIMB_MAX, LM_LIMB_MAX, LM_LIMB_MAX};
  LM_UNROLL
  for (size_t i = 0; i < 4; i++) {
    constants[4 + i] = (0 - rest[0]) * lowest;
    (void)lm_window_step(rest, 4, constants, constants[4 + i], 0);
  }
}

static void mul_4(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b) {
  lm_limb p[8];
  lm_limb x[4];
  product_short(p, a, b, 4);
  lm_reduce_4(x, p, form->constants);
  lm_window_copy(r, x, 4);
}

static void sqr_4(const lm_form *form, lm_limb *r, const lm_limb *a, size_t times) {
  const lm_limb *constants = form->constants;
  lm_limb p[8];
  lm_limb x[4];
  lm_window_copy(x, a, 4);
  for (; times > 0; times--) {
    lm_square_4(p, x);
    lm_reduce_4(x, p, constants);
  }
  lm_window_copy(r, x, 4);
}

bool lm_adx_limb_form(lm_form *form) {
  static const lm_form_kernel KERNELS[LM_WINDOW_LIMBS] = {
      KERNEL(mul_1, sqr_1), KERNEL(mul_2, sqr_2),
      KERNEL(mul_3, sqr_3), LM_LIMB_FORM_KERNEL(prepare_4, mul_4, sqr_4, select_entry),
      KERNEL(mul_5, sqr_5), KERNEL(mul_6, sqr_6),
      KERNEL(mul_7, sqr_7), KERNEL(mul_8, sqr_8)};
  lm_limb_form_describe(form, &KERNELS[form->limbs - 1]);
  form->constant_limbs = 2 * lm_max(form->limbs, LM_INVERSE_LIMBS);
  return true;
}
