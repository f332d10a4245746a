// Euclid's algorithm, one division a step.
#include "algorithm/gcd/gcd.h"

#include "algorithm/div/div.h"
#include "algorithm/mul/mul.h"

typedef struct {
  lm_limb *limbs;
  size_t n;
} number;

static number take_number(const lm_context *cx, size_t room, const lm_limb *a, size_t an) {
  return (number){lm_take_copy(cx, room, a, an), lm_trim(a, an)};
}

static void swap(number *a, number *b) {
  number old = *a;
  *a = *b;
  *b = old;
}

// a = a mod b, and u += v floor(a / b) unless u is null.
static void divide(const lm_context *cx, number *a, number b, number *u, number v) {
  if (a->n < b.n) return;
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *q = lm_take(cx, a->n - b.n + 1);
  lm_limb *r = lm_take(cx, b.n);
  lm_divrem(cx, q, r, a->limbs, a->n, b.limbs, b.n);
  size_t qn = lm_trim(q, a->n - b.n + 1);
  lm_extend(a->limbs, a->n, r, b.n);
  a->n = lm_trim(r, b.n);
  if (u != NULL && qn > 0 && v.n > 0) {
    lm_limb *product = lm_take(cx, qn + v.n);
    lm_mul(cx, product, q, qn, v.limbs, v.n);
    size_t n = lm_max(u->n, qn + v.n) + 1;
    (void)lm_add_into(cx, u->limbs, n, product, qn + v.n);
    u->n = lm_trim(u->limbs, n);
  }
  lm_release(cx, mark);
}

// g = gcd(a, b), and its cofactor of a in x unless that is null.
static lm_bezout euclid(const lm_context *cx, lm_limb *g, lm_limb *x, const lm_limb *a, size_t an,
                        const lm_limb *b, size_t bn) {
  lm_scratch_mark mark = lm_save(cx);
  const lm_limb one = 1;
  number r0 = take_number(cx, an, a, an);
  number r1 = take_number(cx, bn, b, bn);
  number x0 = take_number(cx, bn + 3, &one, r0.n > 0);
  number x1 = take_number(cx, bn + 3, &one, 0);
  bool negative = false;
  for (; r1.n > 0; negative = !negative) {
    divide(cx, &r0, r1, x != NULL ? &x0 : NULL, x1);
    swap(&r0, &r1);
    swap(&x0, &x1);
  }
  lm_copy(g, r0.limbs, r0.n);
  if (x != NULL) lm_copy(x, x0.limbs, x0.n);
  lm_release(cx, mark);
  return (lm_bezout){.gn = r0.n, .xn = x0.n, .x_negative = negative && x0.n > 0};
}

size_t lm_gcd(const lm_context *cx, lm_limb *g, const lm_limb *a, size_t an, const lm_limb *b, size_t bn) {
  return euclid(cx, g, NULL, a, an, b, bn).gn;
}

lm_bezout lm_gcd_extended(const lm_context *cx, lm_limb *g, lm_limb *x, lm_limb *y, const lm_limb *a,
                          size_t an, const lm_limb *b, size_t bn) {
  lm_bezout result = euclid(cx, g, x, a, an, b, bn);
  if (result.xn == 0) {
    y[0] = 1;
    result.yn = result.gn > 0;
    return result;
  }
  lm_bezout other = euclid(cx, g, y, b, bn, a, an);
  result.yn = other.xn;
  result.y_negative = other.x_negative;
  return result;
}

bool lm_invert(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *m, size_t mn) {
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *g = lm_take(cx, lm_max(an, mn));
  lm_zero(r, mn);
  lm_bezout result = euclid(cx, g, r, a, an, m, mn);
  if (result.x_negative) (void)cx->kernels->sub(r, m, r, mn);
  bool invertible = result.gn == 1 && g[0] == 1;
  lm_release(cx, mark);
  return invertible;
}

int lm_jacobi(const lm_context *cx, const lm_limb *a, size_t an, const lm_limb *m, size_t mn) {
  lm_scratch_mark mark = lm_save(cx);
  number top = take_number(cx, an, a, an);
  number bottom = take_number(cx, mn, m, mn);
  lm_limb flips = 0;
  for (divide(cx, &top, bottom, NULL, top); top.n > 0; divide(cx, &top, bottom, NULL, top)) {
    size_t zeros = lm_lowest_bit(top.limbs);
    size_t n = top.n - zeros / LM_LIMB_BITS;
    (void)cx->kernels->shift_right(top.limbs, top.limbs + zeros / LM_LIMB_BITS, n, zeros % LM_LIMB_BITS);
    top.n = lm_trim(top.limbs, n);
    flips ^= (zeros & ((bottom.limbs[0] + 2) >> 2)) ^ ((top.limbs[0] & bottom.limbs[0]) >> 1);
    swap(&top, &bottom);
  }
  int symbol = bottom.n == 1 && bottom.limbs[0] == 1 ? 1 - 2 * (int)(flips & 1) : 0;
  lm_release(cx, mark);
  return symbol;
}
