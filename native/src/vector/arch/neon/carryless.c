// Polynomials over GF(2) on AArch64's pmull instruction, which belongs to the optional AES extension.
#include <arm_neon.h>

#include "word/word.h"

typedef uint64x2_t wide;

LM_INLINE wide wide_of(lm_limb a) { return vcombine_u64(vcreate_u64(a), vcreate_u64(0)); }
LM_INLINE lm_limb low_limb(wide a) { return vgetq_lane_u64(a, 0); }
LM_INLINE wide shifted_down(wide a) { return vextq_u64(a, vdupq_n_u64(0), 1); }

// The directive admits this one instruction, so the file needs no flag of its own.
LM_INLINE wide limb_product(wide a, wide b) {
  wide product;
  __asm__(".arch_extension aes\npmull %0.1q, %1.1d, %2.1d" : "=w"(product) : "w"(a), "w"(b));
  return product;
}

LM_INLINE wide limb_square(wide a) { return limb_product(a, a); }

#include "vector/gf2/carryless_kernels.h"

const lm_carryless_kernels lm_clmul_carryless = LM_CARRYLESS_KERNELS(2);
