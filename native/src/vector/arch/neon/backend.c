// Two tunings of one back end. Cores before Armv8.4, such as Neoverse N1, take about six cycles for the two
// halves of a 64-bit product, and later ones about one. DIT came with that version, so it tells them apart.
// The main thresholds of products, division and the gcd come from the cycle model of benchmarks/arm-model.
// The others are estimates from those, or the values of portable.
#include "vector/arch/neon/neon.h"
#include "vector/arch/portable/portable.h"

// Up to here a slow multiplier still beats the tiles. A fast one does as far as its window reaches.
enum { SLOW_SCALAR_LIMBS = 5 };

static bool slow_multiplier_form(lm_form *form) {
  return form->ways == 1 &&
         (form->limbs <= SLOW_SCALAR_LIMBS ? lm_neon_limb_form(form, 6) : lm_neon_tile_form(form, 32));
}

static bool fast_multiplier_form(lm_form *form) {
  return form->ways == 1 &&
         (form->limbs <= LM_NEON_WINDOW_LIMBS ? lm_neon_limb_form(form, 1) : lm_neon_tile_form(form, 16));
}

#define KERNELS(chooser, public_apply)            \
  {                                               \
      .add = lm_neon_add,                         \
      .sub = lm_neon_sub,                         \
      .mul_1 = lm_neon_mul_1,                     \
      .addmul_1 = lm_neon_addmul_1,               \
      .submul_1 = lm_neon_submul_1,               \
      .shift_left = lm_portable_shift_left,       \
      .shift_right = lm_portable_shift_right,     \
      .mul = lm_neon_mul,                         \
      .sqr = lm_neon_sqr,                         \
      .mul_band = lm_neon_mul_band,               \
      .reverse_words = lm_portable_reverse_words, \
      .form = (chooser),                          \
      .apply = (public_apply),                    \
      .apply_ct = lm_neon_apply,                  \
      .binary_steps = lm_neon_binary_steps,       \
      .fft = &lm_neon_fft,                        \
      .ntt = &lm_neon_ntt,                        \
      .carryless = &lm_clmul_carryless,           \
  }

const lm_backend lm_neon_backend = {
    .name = "neon",
    .needs = "an AArch64 CPU",
    .features = LM_CPU_DIT,
    .kernels = KERNELS(fast_multiplier_form, lm_neon_apply),
    .thresholds =
        {
            .div_limb_folding = 20,
            .div_vector = LM_NEVER,
            .div_burnikel_ziegler = 50,
            .div_barrett = 130,
            .div_newton = 300,
            .div_newton_inverse = 200,
            .div_exact_by_remainder = 400,
            .div_newton_2adic = 200,
            .gcd_binary = 1,
            .gcd_lehmer = LM_NEVER,
            .gcd_generalized_binary = LM_NEVER,
            .gcd_double_lehmer = 400,
            .gcd_half = 400,
            .gcd_extended_double_lehmer = 20,
            .gcd_extended_half = 260,
            .gcd_half_recursion = 60,
            .mod_recursive_montgomery = 257,
            .mod_barrett = 300,
            .mul_comba = LM_NEVER,
            .mul_karatsuba = 26,
            .mul_toom3 = 100,
            .mul_ntt = 230,
            .sqr_comba = LM_NEVER,
            .sqr_karatsuba = 46,
            .sqr_toom3 = 140,
            .sqr_ntt = 300,
            .mul_ntt_primes = LM_NEVER,
            .mul_split_band = 100,
            .mul_ntt_band = 260,
            .mul_ntt_wrap = 150,
            .radix_format_halves = 24,
            .radix_parse_halves = 40,
            .root_vector = LM_NEVER,
            .root_karatsuba = 22,
            .native_multiply = 52,
            .native_multiply_shorter = 36,
            .native_square = 52,
            .native_pow = 96,
            .native_divide = 3,
            .native_gcd = 2,
            .native_inverse = 1,
            .native_sqrt = 3,
            .native_format = 3,
            .native_parse = 5,
        },
};

const lm_backend lm_older_neon_backend = {
    .name = "neon",
    .needs = "an AArch64 CPU",
    .kernels = KERNELS(slow_multiplier_form, lm_neon_apply_side_by_side),
    .thresholds =
        {
            .div_limb_folding = 20,
            .div_vector = LM_NEVER,
            .div_burnikel_ziegler = 48,
            .div_barrett = 30,
            .div_newton = 160,
            .div_newton_inverse = 50,
            .div_exact_by_remainder = 100,
            .div_newton_2adic = 40,
            .gcd_binary = 1,
            .gcd_lehmer = LM_NEVER,
            .gcd_generalized_binary = LM_NEVER,
            .gcd_double_lehmer = 200,
            .gcd_half = 400,
            .gcd_extended_double_lehmer = 20,
            .gcd_extended_half = 260,
            .gcd_half_recursion = 60,
            .mod_recursive_montgomery = 257,
            .mod_barrett = 257,
            .mul_comba = LM_NEVER,
            .mul_karatsuba = 11,
            .mul_toom3 = 140,
            .mul_ntt = 42,
            .sqr_comba = LM_NEVER,
            .sqr_karatsuba = 16,
            .sqr_toom3 = 140,
            .sqr_ntt = 54,
            .mul_ntt_primes = LM_NEVER,
            .mul_split_band = 40,
            .mul_ntt_band = 70,
            .mul_ntt_wrap = 40,
            .radix_format_halves = 24,
            .radix_parse_halves = 40,
            .root_vector = LM_NEVER,
            .root_karatsuba = 22,
            .native_multiply = 52,
            .native_multiply_shorter = 36,
            .native_square = 52,
            .native_pow = 96,
            .native_divide = 3,
            .native_gcd = 2,
            .native_inverse = 1,
            .native_sqrt = 3,
            .native_format = 3,
            .native_parse = 5,
        },
};
