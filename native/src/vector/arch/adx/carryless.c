// Polynomials over GF(2) on the PCLMULQDQ instruction.
#include <wmmintrin.h>

#include "word/word.h"

typedef __m128i wide;

LM_INLINE wide wide_of(lm_limb a) { return _mm_cvtsi64_si128((long long)a); }
LM_INLINE lm_limb low_limb(wide a) { return (lm_limb)_mm_cvtsi128_si64(a); }
LM_INLINE wide shifted_down(wide a) { return _mm_srli_si128(a, sizeof(lm_limb)); }
LM_INLINE wide limb_product(wide a, wide b) { return _mm_clmulepi64_si128(a, b, 0); }
LM_INLINE wide limb_square(wide a) { return limb_product(a, a); }

#include "vector/gf2/carryless_kernels.h"

const lm_carryless_kernels lm_clmul_carryless = LM_CARRYLESS_KERNELS(2);
