// Exponentiation with its set-up, at a length for each kind of working form, and the controls.
#include "algorithm/power/mod_pow.h"

#include "algorithm/gcd/gcd.h"
#include "algorithm/power/power.h"
#include "taint/taint.h"

static const size_t LENGTHS[] = {32, 64, 128, 256, 448, 544, 1024, 2048, 3072, 4096};

static void power(const lm_context *cx, size_t bits, size_t base_bits, bool negative, lm_bounded exponent) {
  lm_bounded modulus = taint_modulus(cx, bits);
  lm_bounded base = taint_secret(cx, base_bits);
  lm_mod_pow(cx, lm_take(cx, lm_size(modulus)), base, negative, exponent, modulus);
}

TAINT(secret_exponent, TAINT_STEADY) {
  for (size_t i = 0; i < sizeof LENGTHS / sizeof *LENGTHS; i++) {
    power(cx, LENGTHS[i], LENGTHS[i] << i % 2, i % 3 == 0, taint_secret(cx, 96));
  }
}

TAINT(public_exponent, TAINT_STEADY) {
  const lm_bounded exponent = {&(lm_limb){65537}, 32};
  power(cx, 64, 64, false, exponent);
  power(cx, 2048, 2048, false, exponent);
  power(cx, LM_SECRET_MODULUS_BITS, LM_SECRET_MODULUS_BITS, true, (lm_bounded){&(lm_limb){3}, 32});
}

static void use_ring(const lm_context *cx, size_t bits, size_t ways) {
  lm_form form;
  if (!lm_form_for(&form, cx->kernels, bits, ways)) return;
  lm_bounded moduli[LM_MOST_WAYS];
  lm_bounded values[LM_MOST_WAYS];
  lm_bounded exponents[LM_MOST_WAYS];
  for (size_t way = 0; way < ways; way++) {
    moduli[way] = taint_modulus(cx, bits);
    values[way] = taint_secret(cx, bits);
    exponents[way] = taint_secret(cx, 8);
  }
  lm_ring ring = lm_ring_prepare_ct(cx, lm_take(cx, lm_ring_limbs(&form)), &form, moduli);
  lm_limb *x = lm_ring_take(&ring, 2);
  lm_limb *y = x + form.width;
  lm_ring_enter(&ring, x, values);
  lm_pow_fixed_window_ct(&ring, y, x, exponents);
  lm_ring_add(&ring, x, x, y);
  lm_ring_sub(&ring, x, y, x);
  lm_ring_leave(&ring, lm_take(cx, ways * form.limbs), x);
}

TAINT(rings, TAINT_STEADY) {
  for (size_t ways = 1; ways <= LM_MOST_WAYS; ways *= 2) {
    use_ring(cx, 256, ways);
    use_ring(cx, 1024, ways);
  }
}

TAINT(control_sliding_window, TAINT_LEAKY) {
  lm_ring ring = lm_ring_new(cx, taint_modulus(cx, 256));
  lm_limb *x = lm_ring_take(&ring, 1);
  lm_ring_one(&ring, x);
  for (int i = 0; i < 4; i++) lm_pow_sliding_window(&ring, x, x, lm_tighten(taint_secret(cx, 96)));
}

TAINT(control_table_read, TAINT_LEAKY_READ) {
  static volatile lm_limb table[16];
  table[0] = table[taint_secret(cx, 4).limbs[0] % 16];
}
