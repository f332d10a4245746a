// The moduli here are even, and the gcd's length is a secret, so the fast methods in constant time do not
// apply. Plain ones that take a bit at a time cost about as much as testing one candidate for a prime.
#include "algorithm/prime/rsa_key.h"

#include "algorithm/prime/methods.h"

enum { CLOSEST_BITS = 99 };  // the primes must differ within this many leading bits

static void swap_if(lm_limb mask, lm_limb *a, lm_limb *b, size_t n) {
  for (size_t i = 0; i < n; i++) {
    lm_limb difference = (a[i] ^ b[i]) & mask;
    a[i] ^= difference;
    b[i] ^= difference;
  }
}

static void halve_if(lm_limb mask, lm_limb *a, size_t n) {
  for (size_t i = 0; i < n; i++) {
    lm_limb above = i + 1 < n ? a[i + 1] : 0;
    a[i] = lm_choose(mask, a[i] >> 1 | above << (LM_LIMB_BITS - 1), a[i]);
  }
}

// The mask of a >= 2^bits. Needs: bits < 64 n.
static lm_limb reaches_bit(const lm_limb *a, size_t n, size_t bits) {
  lm_limb above = a[bits / LM_LIMB_BITS] >> bits % LM_LIMB_BITS;
  for (size_t i = bits / LM_LIMB_BITS + 1; i < n; i++) above |= a[i];
  return ~lm_mask_zero(above);
}

// a = a / b, for an odd b that divides it. Each step clears the lowest limb that is left (Jebelean, "An
// algorithm for exact division", 1993).
static void divide_exactly(const lm_context *cx, lm_limb *a, size_t n, const lm_limb *b, size_t bn) {
  const lm_limb *padded = lm_take_copy(cx, n, b, lm_min(n, bn));
  lm_limb inverse = lm_inverse_mod_limb(b[0]);
  for (size_t i = 0; i < n; i++) {
    lm_limb digit = a[i] * inverse;
    (void)cx->kernels->submul_1(a + i, padded, n - i, digit);
    a[i] = digit;
  }
}

// r = lcm(a, b) in 2n limbs, for positive numbers of n limbs, by the binary gcd. Each step takes at least one
// bit off u or v, until u is 0 and v is the gcd's odd part. While both are even, the step also halves the
// copy of a, which so loses the gcd's twos.
static void lcm(const lm_context *cx, lm_limb *r, const lm_limb *a, const lm_limb *b, size_t n) {
  lm_limb *u = lm_take_copy(cx, n, a, n);
  lm_limb *v = lm_take_copy(cx, n, b, n);
  lm_limb *copy = lm_take_copy(cx, n, a, n);
  lm_limb *difference = lm_take(cx, n);
  for (size_t step = 0; step < 2 * n * LM_LIMB_BITS; step++) {
    lm_limb both_odd = lm_mask_from_bit(u[0] & v[0] & 1);
    swap_if(both_odd & lm_mask_from_bit(cx->kernels->sub(difference, u, v, n)), u, v, n);
    (void)cx->kernels->sub(difference, u, v, n);
    lm_choose_ct(u, both_odd, difference, u, n);
    lm_limb u_even = lm_mask_zero(u[0] & 1);
    lm_limb v_even = lm_mask_zero(v[0] & 1);
    halve_if(u_even, u, n);
    halve_if(v_even, v, n);
    halve_if(u_even & v_even, copy, n);
  }
  divide_exactly(cx, copy, n, v, n);
  cx->kernels->mul(cx->scratch, r, copy, n, b, n);
}

// r = 1 / e mod m, in n limbs like m, which may be even. With k = -1 / m mod e, that is (k m + 1) / e.
// The quotient is below m, so the low n limbs of the dividend decide it.
static void invert_exponent(const lm_context *cx, lm_limb *r, lm_bounded e, const lm_limb *m, size_t n) {
  size_t en = lm_size(e);
  lm_limb *k = lm_take(cx, en);
  (void)lm_invert_any_ct(cx, k, lm_bounded_of(m, n), e);
  (void)cx->kernels->sub(k, e.limbs, k, en);
  lm_extend(r, n, &(lm_limb){1}, 1);
  for (size_t i = 0; i < lm_min(en, n); i++) (void)cx->kernels->addmul_1(r + i, m, n - i, k[i]);
  divide_exactly(cx, r, n, e.limbs, en);
}

lm_limb lm_rsa_key_ct(const lm_context *cx, lm_limb *r, lm_bounded first, lm_bounded second, lm_bounded e) {
  size_t n = lm_size(first);
  size_t slot = 2 * n;
  lm_scratch_mark mark = lm_save(cx);
  lm_zero(r, LM_RSA_NUMBERS * slot);
  lm_limb *p = r + LM_RSA_P * slot;
  lm_limb *q = r + LM_RSA_Q * slot;
  lm_limb *d = r + LM_RSA_D * slot;
  lm_limb *distance = lm_take(cx, n);
  lm_copy(p, first.limbs, n);
  lm_copy(q, second.limbs, lm_size(second));
  swap_if(lm_mask_from_bit(cx->kernels->sub(distance, p, q, n)), p, q, n);
  (void)cx->kernels->sub(distance, p, q, n);
  cx->kernels->mul(cx->scratch, r + LM_RSA_N * slot, p, n, q, n);
  (void)lm_invert_any_ct(cx, r + LM_RSA_Q_INVERSE * slot, lm_bounded_of(q, n), lm_bounded_of(p, n));

  const lm_limb *below_p = lm_predecessor_ct(cx, lm_bounded_of(p, n)).limbs;
  const lm_limb *below_q = lm_predecessor_ct(cx, lm_bounded_of(q, n)).limbs;
  lm_limb *order = lm_take(cx, slot);
  lcm(cx, order, below_p, below_q, n);
  invert_exponent(cx, d, e, order, slot);
  invert_exponent(cx, r + LM_RSA_DP * slot, e, below_p, n);
  invert_exponent(cx, r + LM_RSA_DQ * slot, e, below_q, n);
  lm_limb fit = reaches_bit(distance, n, second.bits - CLOSEST_BITS) & reaches_bit(d, slot, first.bits);
  lm_release(cx, mark);
  return fit;
}
