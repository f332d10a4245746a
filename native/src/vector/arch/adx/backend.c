#include "vector/arch/adx/adx.h"
#include "vector/arch/adx/window.h"

// Up to here, one value's product on mulx ends before the vector units could fill.
enum { SCALAR_LIMBS = LM_WINDOW_LIMBS };

bool lm_adx_form(lm_form *form) {
  return form->ways == 1 && form->limbs <= SCALAR_LIMBS ? lm_adx_limb_form(form) : lm_adx_float_form(form);
}

const lm_backend lm_adx_backend = {
    .name = "adx",
    .needs = "BMI2, ADX, AVX2 and FMA",
    .features = LM_CPU_ADX | LM_CPU_AVX2,
    .kernels =
        {
            .add = lm_adx_add,
            .sub = lm_adx_sub,
            .mul_1 = lm_adx_mul_1,
            .addmul_1 = lm_adx_addmul_1,
            .submul_1 = lm_adx_submul_1,
            .shift_left = lm_adx_shift_left,
            .shift_right = lm_adx_shift_right,
            .mul = lm_adx_long_mul,
            .sqr = lm_adx_long_sqr,
            .mul_band = lm_adx_long_mul_band,
            .reverse_words = lm_adx_reverse_words,
            .form = lm_adx_form,
            .apply = lm_adx_apply,
            .apply_ct = lm_adx_apply,
            .binary_steps = lm_adx_binary_steps,
            .fft = &lm_adx_fft,
            .ntt = &lm_adx_ntt,
            .carryless = &lm_clmul_carryless,
        },
    .thresholds =
        {
            .div_limb_folding = 20,
            .div_vector = LM_NEVER,
            .div_burnikel_ziegler = 70,
            .div_barrett = 24,
            .div_newton = 76,
            .div_newton_inverse = 70,
            .div_exact_by_remainder = 120,
            .div_newton_2adic = 36,
            .gcd_binary = 1,
            .gcd_lehmer = LM_NEVER,
            .gcd_generalized_binary = LM_NEVER,
            .gcd_double_lehmer = 80,
            .gcd_half = 200,
            .gcd_extended_double_lehmer = 16,
            .gcd_extended_half = 130,
            .gcd_half_recursion = 50,
            .mod_recursive_montgomery = 257,
            .mod_barrett = 257,
            .mul_comba = LM_NEVER,
            .mul_karatsuba = 90,
            .mul_toom3 = 300,
            .mul_ntt = 74,
            .sqr_comba = LM_NEVER,
            .sqr_karatsuba = 140,
            .sqr_toom3 = 400,
            .sqr_ntt = 76,
            .mul_ntt_primes = LM_NEVER,
            .mul_split_band = 190,
            .mul_ntt_band = 230,
            .mul_ntt_wrap = 80,
            .radix_format_halves = 24,
            .radix_parse_halves = 40,
            .root_vector = LM_NEVER,
            .root_karatsuba = 22,
            .native_multiply = 26,
            .native_multiply_shorter = 8,
            .native_square = 30,
            .native_pow = 32,
            .native_divide = 3,
            .native_gcd = 2,
            .native_inverse = 1,
            .native_sqrt = 3,
            .native_format = 3,
            .native_parse = 5,
        },
};
