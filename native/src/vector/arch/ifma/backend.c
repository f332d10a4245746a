#include "vector/arch/adx/adx.h"
#include "vector/arch/avx512/avx512.h"
#include "vector/arch/ifma/ifma.h"

// Up to here, one value's product on mulx ends before its carries could cross a vector.
enum { SCALAR_LIMBS = 7 };

static bool choose_form(lm_form *form) {
  if (form->ways == LM_MOST_WAYS) return lm_ifma_lane_form(form);
  if (form->ways == 1 && form->limbs <= SCALAR_LIMBS) return lm_adx_limb_form(form);
  return lm_ifma_fold_form(form);
}

static bool choose_square_form(lm_square_form *form) {
  return form->root.ways == LM_MOST_WAYS ? lm_ifma_lane_square_form(form) : lm_ifma_fold_square_form(form);
}

const lm_backend lm_ifma_backend = {
    .name = "ifma",
    .needs = "AVX-512 with IFMA and VBMI2",
    .features = LM_CPU_ADX | LM_CPU_AVX2 | LM_CPU_AVX512 | LM_CPU_IFMA,
    .kernels =
        {
            .add = lm_adx_add,
            .sub = lm_adx_sub,
            .mul_1 = lm_adx_mul_1,
            .addmul_1 = lm_adx_addmul_1,
            .submul_1 = lm_adx_submul_1,
            .shift_left = lm_adx_shift_left,
            .shift_right = lm_adx_shift_right,
            .mul = lm_ifma_mul,
            .sqr = lm_ifma_sqr,
            .mul_band = lm_ifma_mul_band,
            .divide = lm_ifma_divide,
            .sqrt = lm_ifma_sqrt,
            .reverse_words = lm_avx512_reverse_words,
            .word_product = lm_ifma_word_product,
            .form = choose_form,
            .square_form = choose_square_form,
            .short_power = lm_adx_short_power,
            .transposed_table = &lm_avx512_transposed_table,
            .apply = lm_ifma_apply,
            .apply_ct = lm_ifma_apply_ct,
            .binary_steps = lm_adx_binary_steps,
            .fft = &lm_avx512_fft,
            .ntt = &lm_ifma_ntt,
            .carryless = &lm_clmul_carryless,
        },
    .thresholds =
        {
            .div_limb_folding = 12,
            .div_vector = 11,
            .div_burnikel_ziegler = 360,
            .div_barrett = 160,
            .div_newton = 380,
            .div_newton_inverse = 80,
            .div_exact_by_remainder = 2,
            .div_newton_2adic = 24,
            .gcd_binary = 1,
            .gcd_lehmer = LM_NEVER,
            .gcd_generalized_binary = LM_NEVER,
            .gcd_double_lehmer = 900,
            .gcd_half = 200,
            .gcd_extended_double_lehmer = 280,
            .gcd_extended_half = 196,
            .gcd_half_recursion = 100,
            .mod_recursive_montgomery = 257,
            .mod_barrett = 280,
            .mul_comba = LM_NEVER,
            .mul_karatsuba = 155,
            .mul_toom3 = 760,
            .mul_ntt = 250,
            .sqr_comba = LM_NEVER,
            .sqr_karatsuba = 320,
            .sqr_toom3 = 1070,
            .sqr_ntt = 275,
            .mul_ntt_primes = 15000,
            .mul_split_band = 390,
            .mul_ntt_band = 540,
            .mul_ntt_wrap = 260,
            .radix_format_halves = 20,
            .radix_parse_halves = 28,
            .root_vector = 3,
            .root_karatsuba = 1024,
            .native_multiply = 16,
            .native_multiply_shorter = 6,
            .native_square = 16,
            .native_pow = 28,
            .native_divide = 3,
            .native_gcd = 2,
            .native_inverse = 1,
            .native_sqrt = 3,
            .native_format = 3,
            .native_parse = 5,
        },
};
