// Products modulo B^n - 1, where limb i + n weighs the same as limb i.
#include "algorithm/mul/mul.h"
#include "algorithm/mul/ntt.h"

size_t lm_wrap_length(const lm_context *cx, size_t n) { return lm_plan_products(cx, n, n).limbs; }

void lm_wrap(const lm_context *cx, lm_limb *r, size_t n, const lm_limb *a, size_t an) {
  if (r != a) lm_copy(r, a, lm_min(an, n));
  if (an < n) lm_zero(r + an, n - an);
  lm_limb carry = 0;
  for (size_t at = n; at < an; at += n) carry += lm_add_into(cx, r, n, a + at, lm_min(n, an - at));
  while (carry != 0) carry = lm_increase(r, n, carry);
  size_t ones = 0;
  while (ones < n && r[ones] == LM_LIMB_MAX) ones++;
  if (ones == n) lm_zero(r, n);
}

void lm_mul_wrap(const lm_context *cx, lm_limb *r, size_t n, const lm_limb *a, size_t an, const lm_limb *b,
                 size_t bn) {
  lm_mul_plan plan = lm_plan_products(cx, n, lm_min(an, bn));
  if (an + bn <= n) {
    lm_mul(cx, r, a, an, b, bn);
    lm_zero(r + an + bn, n - an - bn);
  } else if (plan.primes != 0 && plan.limbs == n) {
    lm_ntt_product(cx, plan, r, n, a, an, b, bn);
  } else {
    lm_scratch_mark mark = lm_save(cx);
    lm_limb *product = lm_take(cx, an + bn);
    lm_mul(cx, product, a, an, b, bn);
    lm_wrap(cx, r, n, product, an + bn);
    lm_release(cx, mark);
  }
}
