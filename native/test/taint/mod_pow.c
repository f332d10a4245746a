// Exponentiation with its set-up, and the controls.
#include "algorithm/power/mod_pow.h"

#include "algorithm/power/power.h"
#include "taint/taint.h"

static void power(const lm_context *cx, size_t bits, size_t base_bits, bool negative, lm_bounded exponent) {
  lm_bounded modulus = taint_modulus(cx, bits);
  lm_bounded base = taint_secret(cx, base_bits);
  lm_mod_pow(cx, lm_take(cx, lm_size(modulus)), base, negative, exponent, modulus);
}

// Short moduli have methods of their own. Past them, a secret exponent only chooses among a form's kernels.
TAINT_SHAPES(secret_exponent, TAINT_STEADY, 32) {
  size_t bits = taint_length(shape);
  power(cx, bits, bits << shape % 2, shape % 3 == 0, taint_secret(cx, 66));
}

// An exponent long enough for a transposed table, and for more than one read of it.
TAINT(long_exponent, TAINT_STEADY) { power(cx, 480, 480, false, taint_secret(cx, 160)); }

TAINT_SHAPES(public_exponent, TAINT_STEADY, TAINT_LENGTHS) {
  size_t bits = taint_length(shape);
  power(cx, bits, bits, shape == 2, (lm_bounded){&(lm_limb){bits <= 1024 ? 65537 : 5}, 32});
}

// These exponents need no ring: 1 at any length, and 2 and 3 at short ones.
TAINT_SHAPES(tiny_exponent, TAINT_STEADY, 48) {
  size_t bits = taint_length(shape);
  for (lm_limb exponent = 1; exponent <= 3; exponent++) {
    power(cx, bits, bits << shape % 2, shape % 3 == 0, (lm_bounded){&exponent, 32});
  }
}

// Only the named algorithm runs this.
TAINT(right_to_left, TAINT_STEADY) {
  lm_ring ring = lm_ring_new(cx, taint_modulus(cx, 128));
  lm_bounded base = taint_secret(cx, 128);
  lm_limb *x = lm_ring_take(&ring, 1);
  lm_ring_enter(&ring, x, &base);
  lm_pow_right_to_left_ct(&ring, x, x, taint_secret(cx, 24));
}

// It leaks at one length alone, which the survey must find.
TAINT_SHAPES(control_one_length, TAINT_LEAKY, TAINT_LENGTHS) {
  static volatile size_t ones;
  lm_bounded secret = taint_secret(cx, 256);
  for (size_t i = 0; i < secret.bits && taint_length(shape) == 1056; i++) {
    if (lm_bit_ct(secret, i)) ones++;
  }
}

TAINT(control_sliding_window, TAINT_LEAKY) {
  lm_ring ring = lm_ring_new(cx, taint_modulus(cx, 1024));
  lm_limb *x = lm_ring_take(&ring, 1);
  lm_ring_one(&ring, x);
  for (int i = 0; i < 4; i++) lm_pow_sliding_window(&ring, x, x, lm_tighten(taint_secret(cx, 24)));
}

TAINT(control_table_read, TAINT_LEAKY_READ) {
  static volatile lm_limb table[16];
  for (int i = 0; i < 8; i++) table[0] = table[taint_secret(cx, 4).limbs[0] % 16];
}
