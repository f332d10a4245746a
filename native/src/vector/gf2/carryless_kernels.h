// The kernels of vector/gf2/carryless.h, written once over a back end's product of two limbs.
//
// A product of n limbs takes n (n + 1) / 2 of those (Weimerskirch and Paar, "Generalizations of the Karatsuba
// algorithm for efficient implementations", 2006). Barrett's reduction is exact for polynomials, and costs
// little when the tail is short or sparse, as it is in every standard field.
//
// The including file first defines `wide`, two limbs that ^ adds, and these functions on it: wide_of(limb),
// low_limb, shifted_down (by a limb), and limb_product and limb_square, which read only the low limbs.
#ifndef LM_VECTOR_GF2_CARRYLESS_KERNELS_H
#define LM_VECTOR_GF2_CARRYLESS_KERNELS_H

#include "vector/form/limb_form.h"
#include "vector/gf2/carryless.h"

enum { MOST_UNROLLED_LIMBS = 9 };

// Fixed shapes unroll whole, and the general one must stay small.
#define FOR_RANGE(i, from, to, ...)                    \
  if (__builtin_constant_p(n)) {                       \
    LM_UNROLL                                          \
    for (size_t i = (from); i < (to); i++) __VA_ARGS__ \
  } else {                                             \
    for (size_t i = (from); i < (to); i++) __VA_ARGS__ \
  }

// In what follows, an array of wides holds one limb in the low half of each.

// r += limbs [from, from + rn) of a b, where a has n limbs, and b is public and has k <= n.
// Overlap: r is apart from a.
LM_INLINE void add_band(wide *r, size_t rn, size_t from, const wide *a, size_t n, const lm_limb *b,
                        size_t k) {
  FOR_RANGE(j, 0, k, {
    if (!__builtin_constant_p(n) && b[j] == 0) continue;
    wide factor = wide_of(b[j]);
    wide previous = wide_of(0);
    FOR_RANGE(i, from > j ? from - j - 1 : 0, lm_min(n + 1, from + rn - j), {
      wide product = i < n ? limb_product(a[i], factor) : wide_of(0);
      if (i + j >= from) r[i + j - from] ^= product ^ shifted_down(previous);
      previous = product;
    });
  });
}

// The low n of the 2n limbs of t become t mod P. The n after those are scratch.
LM_INLINE void reduce(const lm_form *form, wide *t, size_t n, size_t k) {
  wide *top = t + n;
  wide *quotient = t + 2 * n;
  FOR_RANGE(i, 0, n, { quotient[i] = top[i]; })
  add_band(quotient, k, n, top, n, form->constants + n, k);
  add_band(t, n, 0, quotient, n, form->constants, k);
}

// Column c is the sum of (a_i + a_j)(b_i + b_j) for i + j = c and i < j, and of a_i b_i for c - n < i <= c.
LM_INLINE void mul_of_shape(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b, wide *t,
                            size_t n, size_t k) {
  wide *diagonal = t + 2 * n;
  wide in_reach = wide_of(0);
  wide previous = wide_of(0);
  FOR_RANGE(column, 0, 2 * n, {
    if (column < n) diagonal[column] = limb_product(wide_of(a[column]), wide_of(b[column]));
    in_reach ^= diagonal[column < n ? column : column - n];
    wide sum = in_reach;
    FOR_RANGE(i, column < n ? 0 : column - n + 1, (column + 1) / 2, {
      size_t j = column - i;
      sum ^= limb_product(wide_of(a[i]) ^ wide_of(a[j]), wide_of(b[i]) ^ wide_of(b[j]));
    })
    t[column] = sum ^ shifted_down(previous);
    previous = sum;
  })
  reduce(form, t, n, k);
  FOR_RANGE(i, 0, n, { r[i] = low_limb(t[i]); })
}

LM_INLINE void sqr_of_shape(const lm_form *form, lm_limb *r, const lm_limb *a, size_t times, wide *t,
                            size_t n, size_t k) {
  FOR_RANGE(i, 0, n, { t[i] = wide_of(a[i]); })
  for (; times > 0; times--) {
    FOR_RANGE(done, 0, n, {
      size_t i = n - 1 - done;
      t[2 * i] = limb_square(t[i]);
      t[2 * i + 1] = shifted_down(t[2 * i]);
    })
    reduce(form, t, n, k);
  }
  FOR_RANGE(i, 0, n, { r[i] = low_limb(t[i]); })
}

// Calls a function above with constant lengths and its work in registers, for the shapes of the standard
// fields.
#define BY_SHAPE(function, ...)                        \
  wide t[3 * MOST_UNROLLED_LIMBS];                     \
  SHAPE(1, 1, function, __VA_ARGS__)                   \
  SHAPE(2, 1, function, __VA_ARGS__)                   \
  SHAPE(3, 1, function, __VA_ARGS__)                   \
  SHAPE(4, 2, function, __VA_ARGS__)                   \
  SHAPE(5, 1, function, __VA_ARGS__)                   \
  SHAPE(7, 2, function, __VA_ARGS__)                   \
  SHAPE(MOST_UNROLLED_LIMBS, 1, function, __VA_ARGS__) \
  function(form, __VA_ARGS__, (wide *)form->work, form->limbs, form->digits)
#define SHAPE(n, k, function, ...)                 \
  if (form->limbs == (n) && form->digits <= (k)) { \
    function(form, __VA_ARGS__, t, n, k);          \
    return;                                        \
  }

static void mul(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b) {
  BY_SHAPE(mul_of_shape, r, a, b);
}

static void sqr(const lm_form *form, lm_limb *r, const lm_limb *a, size_t times) {
  BY_SHAPE(sqr_of_shape, r, a, times);
}

static void combine(lm_limb *r, lm_limb u, const lm_limb *a, lm_limb v, const lm_limb *b, size_t n) {
  wide sum = wide_of(0);
  for (size_t i = 0; i < n; i++) {
    sum ^= limb_product(wide_of(u), wide_of(a[i])) ^ limb_product(wide_of(v), wide_of(b[i]));
    r[i] = low_limb(sum);
    sum = shifted_down(sum);
  }
  r[n] = low_limb(sum);
}

#define LM_CARRYLESS_KERNELS(limb_product_cycles) \
  {{.load = lm_limb_form_load,                    \
    .store = lm_limb_form_store,                  \
    .mul = mul,                                   \
    .sqr = sqr,                                   \
    .select = lm_limb_form_select},               \
   combine,                                       \
   limb_product_cycles}

#endif
