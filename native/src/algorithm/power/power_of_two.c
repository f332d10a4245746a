// Powers modulo 2^k in about 2.5 sqrt(k) low products, where windows would take over k.
//
// The exponent's low s bits go by square and multiply. That leaves an odd base as 1 + t, with t a multiple of
// 2^s, so the binomial series for the rest of the exponent ends after k / s terms.
#include "algorithm/power/power_of_two.h"

#include "algorithm/div/div.h"
#include "algorithm/mul/mul.h"

// r *= a mod B^n, through n limbs of spare. The powers of a short base stay short for a while.
static void multiply(const lm_context *cx, lm_limb *r, const lm_limb *a, lm_limb *spare, size_t n) {
  size_t rn = lm_max(lm_trim(r, n), 1);
  size_t an = lm_max(lm_trim(a, n), 1);
  size_t length = lm_min(rn + an, n);
  lm_mul_band(cx, spare, r, rn, a, an, 0, length);
  lm_copy(r, spare, length);
}

enum { MOST_SHORT_LIMBS = 5 };

// The same in registers. Needs: n is a constant, at most MOST_SHORT_LIMBS.
LM_INLINE void multiply_short(lm_limb *r, const lm_limb *a, size_t n) {
  lm_limb sum[MOST_SHORT_LIMBS] = {0};
  LM_UNROLL
  for (size_t i = 0; i < n; i++) {
    lm_limb carry = 0;
    LM_UNROLL
    for (size_t j = 0; i + j < n; j++) sum[i + j] = lm_mul_add(a[i], r[j], sum[i + j], &carry);
  }
  LM_UNROLL
  for (size_t i = 0; i < n; i++) r[i] = lm_opaque(sum[i]);
}

// r *= x^(the exponent's low `count` bits), and x becomes x^(2^count). A zero bit multiplies by 1, which
// costs less here than a branch that cannot be predicted.
LM_INLINE void take_bits_short(lm_limb *restrict r, lm_limb *restrict x, lm_bounded exponent, size_t count,
                               size_t n) {
  for (size_t i = 0; i < count; i++) {
    lm_limb wanted = lm_mask_from_bit(lm_bit_ct(exponent, i));
    lm_limb factor[MOST_SHORT_LIMBS];
    LM_UNROLL
    for (size_t j = 0; j < n; j++) factor[j] = lm_choose(wanted, x[j], j == 0);
    multiply_short(x, x, n);
    multiply_short(r, factor, n);
  }
}

// r = (1 + t)^f mod B^n by Horner's rule on `terms` terms. The sum is kept times terms!, which is divided out
// at the end; its factors of two, fewer than `terms`, cost that many extra bits.
static void binomial_series(const lm_context *cx, lm_limb *r, const lm_limb *t, lm_bounded f, size_t terms,
                            size_t n) {
  const lm_kernels *kernels = cx->kernels;
  size_t wide = n + lm_limbs_for_bits(terms);
  lm_limb *step = lm_take_copy(cx, wide, t, n);
  lm_limb *spare = lm_take(cx, wide);
  lm_limb *sum = lm_take_copy(cx, wide, &(lm_limb){1}, 1);
  lm_limb *scale = lm_take_copy(cx, wide, &(lm_limb){1}, 1);
  lm_limb *factor = lm_take_copy(cx, wide, f.limbs, lm_size(f));
  (void)lm_decrease(factor, wide, terms);
  multiply(cx, factor, step, spare, wide);
  for (size_t i = terms; i > 0; i--) {
    (void)kernels->add(factor, factor, step, wide);  // (f - i + 1) t
    (void)kernels->mul_1(scale, scale, wide, i);
    lm_mul_low(cx, spare, sum, factor, wide);
    (void)kernels->add(sum, spare, scale, wide);
  }
  size_t twos = lm_lowest_bit(scale);
  size_t whole = twos / LM_LIMB_BITS;
  (void)kernels->shift_right(sum, sum + whole, wide - whole, twos % LM_LIMB_BITS);
  (void)kernels->shift_right(scale, scale + whole, wide - whole, twos % LM_LIMB_BITS);
  lm_inverse_2adic(cx, spare, scale, n);
  lm_mul_low(cx, r, sum, spare, n);
}

// About sqrt(bits), but enough that any exponent that leaves an even base above zero has no more.
static size_t direct_bits(size_t bits) {
  return lm_max(LM_LIMB_BITS, (size_t)1 << (LM_LIMB_BITS - lm_leading_zeros(bits)) / 2);
}

void lm_pow_mod_power_of_two(const lm_context *cx, lm_limb *r, lm_bounded base, lm_bounded exponent,
                             size_t bits) {
  size_t n = lm_limbs_for_bits(bits);
  exponent = lm_tighten(exponent);
  bool even = base.bits == 0 || base.limbs[0] % 2 == 0;
  lm_zero(r, n);
  if (even && exponent.bits > 0 && (exponent.bits > LM_LIMB_BITS || exponent.limbs[0] >= bits)) return;
  r[0] = 1;
  // An odd base has an order that divides 2^bits.
  size_t needed = lm_min(exponent.bits, bits);
  size_t direct = n <= 2 ? needed : lm_min(needed, direct_bits(bits));

  lm_scratch_mark mark = lm_save(cx);
  lm_limb *x = lm_take_copy(cx, n, base.limbs, lm_min(lm_size(base), n));
  lm_limb *spare = lm_take(cx, n);
  LM_UNROLL
  for (size_t constant = 1; constant <= MOST_SHORT_LIMBS; constant++) {
    if (n == constant) take_bits_short(r, x, exponent, direct, constant);
  }
  for (size_t i = 0; i < direct && n > MOST_SHORT_LIMBS; i++) {
    if (lm_bit_ct(exponent, i)) multiply(cx, r, x, spare, n);
    if (i + 1 < needed) multiply(cx, x, x, spare, n);
  }
  if (direct < needed) {
    lm_bounded rest = {exponent.limbs + direct / LM_LIMB_BITS, needed - direct};
    x[0]--;
    binomial_series(cx, x, x, rest, bits / direct, n);
    multiply(cx, r, x, spare, n);
  }
  lm_release(cx, mark);
}
