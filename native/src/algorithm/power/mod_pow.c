// An even modulus splits into an odd part and a power of two, and the two powers are joined again (Koc,
// "Montgomery reduction with even modulus", 1994).
#include "algorithm/power/mod_pow.h"

#include "algorithm/div/div.h"
#include "algorithm/mul/mul.h"
#include "algorithm/power/power.h"
#include "algorithm/power/power_of_two.h"
#include "algorithm/power/short_power.h"
#include "algorithm/ring/square_ring.h"

enum { MOST_QUOTIENT_LIMBS = 22 };

void lm_ring_pow(const lm_ring *ring, lm_limb *r, const lm_limb *x, lm_bounded exponent, bool secret) {
  if (secret) {
    lm_pow_fixed_window_ct(ring, r, x, &exponent);
  } else {
    lm_pow_sliding_window(ring, r, x, exponent);
  }
}

// Whether a tight exponent is so small that dividing the whole power costs less than setting up a ring.
static bool suits_division(lm_bounded exponent, lm_bounded modulus) {
  return exponent.bits > 0 && exponent.bits <= 2 && modulus.bits <= LM_SECRET_MODULUS_BITS &&
         (exponent.limbs[0] - 1) * lm_size(modulus) <= MOST_QUOTIENT_LIMBS;
}

bool lm_mod_pow_is_brief(lm_bounded exponent, lm_bounded modulus) {
  if (lm_size(modulus) == 1) return true;
  return exponent.bits <= LM_PUBLIC_EXPONENT_BITS &&
         (lm_size(modulus) == 2 || suits_division(lm_tighten(exponent), modulus));
}

static void pow_mod_odd(const lm_context *cx, lm_limb *r, lm_bounded base, lm_bounded exponent,
                        lm_bounded modulus, bool secret) {
  if (!secret) exponent = lm_tighten(exponent);
  if (lm_suits_short_power(cx, exponent, modulus)) {
    lm_pow_mod_short_ct(cx, r, base, exponent, modulus);
    return;
  }
  if (suits_division(exponent, modulus)) {
    lm_pow_by_division_ct(cx, r, base, exponent.limbs[0], modulus);
    return;
  }
  lm_ring ring;
  if (!lm_square_ring_ct(cx, &ring, &modulus, 1, 1, exponent.bits)) ring = lm_ring_new(cx, modulus);
  lm_limb *x = lm_ring_take(&ring, 1);
  lm_ring_enter(&ring, x, &base);
  lm_ring_pow(&ring, x, x, exponent, secret);
  lm_ring_leave(&ring, r, x);
}

static void pow_mod_even(const lm_context *cx, lm_limb *r, lm_bounded base, lm_bounded exponent,
                         lm_bounded modulus) {
  size_t n = lm_size(modulus);
  size_t twos = lm_lowest_bit(modulus.limbs);
  size_t skipped = twos / LM_LIMB_BITS;
  size_t low_size = lm_limbs_for_bits(twos);
  if (twos + 1 == lm_bit_length(modulus.limbs, n)) {
    r[n - 1] = 0;
    lm_pow_mod_power_of_two(cx, r, base, exponent, twos);
    r[n - 1] &= modulus.limbs[n - 1] - 1;
    return;
  }
  lm_limb *shifted = lm_take_copy(cx, n, modulus.limbs + skipped, n - skipped);
  (void)cx->kernels->shift_right(shifted, shifted, n, twos % LM_LIMB_BITS);
  lm_bounded odd = lm_tighten(lm_bounded_of(shifted, n));

  lm_zero(r, n);
  pow_mod_odd(cx, r, base, exponent, odd, false);
  lm_limb *low = lm_take(cx, low_size);
  lm_pow_mod_power_of_two(cx, low, base, exponent, twos);

  // r += odd * ((low - r) / odd mod 2^twos)
  lm_limb *inverse = lm_take(cx, low_size);
  lm_limb *multiple = lm_take(cx, low_size);
  lm_limb *product = lm_take(cx, low_size + lm_size(odd));
  lm_inverse_2adic(cx, inverse, shifted, low_size);
  (void)cx->kernels->sub(low, low, r, low_size);
  lm_mul_low(cx, multiple, low, inverse, low_size);
  multiple[low_size - 1] &= LM_LIMB_MAX >> (low_size * LM_LIMB_BITS - twos);
  lm_mul(cx, product, odd.limbs, lm_size(odd), multiple, low_size);
  (void)cx->kernels->add(r, r, product, n);
}

lm_bounded lm_negate_mod_ct(const lm_context *cx, lm_bounded a, lm_bounded modulus) {
  size_t n = lm_size(modulus);
  lm_limb *r = lm_take(cx, n);
  if (modulus.bits > LM_SECRET_MODULUS_BITS) {
    lm_divrem(cx, NULL, r, a.limbs, lm_size(a), modulus.limbs, n);
  } else {
    lm_remainder_ct(cx, r, a.limbs, lm_size(a), lm_divisor_new_ct(cx, modulus));
  }
  (void)cx->kernels->sub(r, modulus.limbs, r, n);
  return (lm_bounded){r, modulus.bits};
}

void lm_mod_pow(const lm_context *cx, lm_limb *r, lm_bounded base, bool negative, lm_bounded exponent,
                lm_bounded modulus) {
  lm_scratch_mark mark = lm_save(cx);
  if (negative) base = lm_negate_mod_ct(cx, base, modulus);
  if (lm_is_odd_modulus(modulus)) {
    bool secret = exponent.bits > LM_PUBLIC_EXPONENT_BITS && modulus.bits <= LM_SECRET_MODULUS_BITS;
    pow_mod_odd(cx, r, base, exponent, modulus, secret);
  } else {
    pow_mod_even(cx, r, base, exponent, modulus);
  }
  lm_release(cx, mark);
}
