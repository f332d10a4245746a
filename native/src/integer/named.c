#include "integer/named.h"

#include "algorithm/div/div.h"
#include "algorithm/gcd/gcd.h"
#include "algorithm/mul/mul.h"
#include "algorithm/mul/named.h"
#include "algorithm/power/left_to_right.h"
#include "algorithm/power/power.h"
#include "algorithm/ring/by_reduction.h"

lm_thresholds lm_thresholds_forcing(lm_thresholds table, lm_family family, unsigned algorithm, size_t limbs) {
  switch (family) {
    case LM_FAMILY_MUL:
      return lm_thresholds_for_mul(table, algorithm, limbs);
    case LM_FAMILY_DIV:
      lm_div_force(&table, algorithm, limbs);
      break;
    case LM_FAMILY_GCD:
      lm_gcd_force(&table, algorithm);
      break;
    case LM_FAMILY_REDUCTION:
      lm_reduction_force(&table, algorithm);
      break;
  }
  return table;
}

lm_int lm_int_multiply_low(const lm_context *cx, lm_int a, lm_int b, size_t bits) {
  size_t n = lm_limbs_for_bits(bits);
  size_t an = lm_min(lm_int_limbs(a), n);
  size_t bn = lm_min(lm_int_limbs(b), n);
  size_t known = lm_min(an + bn, n);
  lm_int r = lm_int_take(cx, n, false);
  lm_mul_band(cx, r.limbs, a.limbs, an, b.limbs, bn, 0, known);
  lm_zero(r.limbs + known, n - known);
  if (a.negative != b.negative) lm_negate(r.limbs, r.limbs, n);
  r.limbs[n - 1] &= LM_LIMB_MAX >> (n * LM_LIMB_BITS - bits);
  return r;
}

lm_int lm_int_mod_pow_by(const lm_context *cx, lm_exponentiation method, lm_reduction reduction, lm_int base,
                         lm_int exponent, lm_int m) {
  lm_int power = lm_int_take(cx, lm_int_limbs(m), false);
  lm_bounded e = lm_tighten(lm_magnitude(exponent));
  lm_ring ring = lm_ring_by(cx, reduction, lm_magnitude(m));
  lm_limb *x = lm_ring_take(&ring, 1);
  lm_bounded value = lm_magnitude(base);
  lm_ring_enter(&ring, x, &value);
  switch (method) {
    case LM_POW_LEFT_TO_RIGHT:
      lm_pow_left_to_right(&ring, x, x, e);
      break;
    case LM_POW_RIGHT_TO_LEFT:
      lm_pow_right_to_left_ct(&ring, x, x, e);
      break;
    case LM_POW_FIXED_WINDOW:
      lm_pow_fixed_window_ct(&ring, x, x, &e);
      break;
    case LM_POW_SLIDING_WINDOW:
      lm_pow_sliding_window(&ring, x, x, e);
      break;
  }
  lm_ring_leave(&ring, power.limbs, x);
  return power;
}
