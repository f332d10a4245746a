// The AVX-512 intrinsics that vector/arch uses, in plain C, so that its source is tested on every x86-64 CPU
// and under Valgrind. Like the instructions, nothing here branches on a lane or a mask, except to load or
// store under a mask.
#ifndef LM_TEST_EMULATED_IMMINTRIN_H
#define LM_TEST_EMULATED_IMMINTRIN_H

#pragma GCC system_header

#include <string.h>

#include "word/word.h"

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,bugprone-macro-parentheses)
typedef long long __m512i __attribute__((vector_size(64), may_alias));
typedef double __m512d __attribute__((vector_size(64), may_alias));
typedef unsigned char __mmask8;
typedef unsigned short __mmask16;
typedef unsigned long long __mmask64;
typedef lm_limb emulated_lanes __attribute__((vector_size(64), may_alias, aligned(1)));
typedef lm_limb emulated_quad __attribute__((vector_size(32)));
typedef int32_t emulated_words __attribute__((vector_size(64)));
typedef unsigned char emulated_bytes __attribute__((vector_size(64)));

// Out of line, or the unrolled kernels would take minutes to compile.
#define EMULATED static __attribute__((noinline, unused))
#define LANES(type, count, name, lane, ...)                               \
  EMULATED __m512i _mm512_##name(__VA_ARGS__) {                           \
    type r = {0};                                                         \
    LM_UNROLL                                                             \
    for (unsigned i = 0; i < count; i++) r[i] = (__typeof__(r[0]))(lane); \
    return (__m512i)r;                                                    \
  }
#define UNARY(name, lane, ...) LANES(__m512i, 8, name, lane, __m512i a, ##__VA_ARGS__)
#define BINARY(name, lane, ...) UNARY(name, lane, __m512i b, ##__VA_ARGS__)
#define COMPARE(name, lane)                                      \
  EMULATED __mmask8 _mm512_##name##_mask(__m512i a, __m512i b) { \
    lm_limb k = 0;                                               \
    for (unsigned i = 0; i < 8; i++) k |= (lane) & (1U << i);    \
    return (__mmask8)k;                                          \
  }
#define A ((lm_limb)a[i])
#define B ((lm_limb)b[i])

UNARY(abs_epi64, lm_choose(lm_mask_from_bit(A >> 63), 0 - A, A))
UNARY(slli_epi64, n < 64 ? A << n : 0, unsigned n)
UNARY(srli_epi64, n < 64 ? A >> n : 0, unsigned n)
UNARY(srai_epi64, a[i] >> lm_min(n, 63), unsigned n)
UNARY(bsrli_epi128, lm_join(a[i | 1], a[i & 6]) >> 8 * n >> 64 * (i & 1), unsigned n)
BINARY(min_epu64, lm_choose(lm_mask_less(A, B), A, B))
BINARY(srlv_epi64, A >> B % 64 & lm_mask_less(B, 64))
BINARY(sllv_epi64, A << B % 64 & lm_mask_less(B, 64))
BINARY(shrdi_epi64, lm_join(B, A) >> n % 64, unsigned n)
BINARY(shrdv_epi64, A >> (c[i] & 63) | B << 1 << (~c[i] & 63), __m512i c)
BINARY(alignr_epi64, (i + n % 8 < 8 ? b : a)[(i + n) % 8], unsigned n)
BINARY(unpacklo_epi64, (i % 2 ? b : a)[i & 6])
BINARY(unpackhi_epi64, (i % 2 ? b : a)[i | 1])
BINARY(shuffle_i64x2, (i < 4 ? a : b)[2 * (n >> (i & 6) & 3) + i % 2], unsigned n)
BINARY(permutexvar_epi64, b[A % 8])
LANES(emulated_words, 16, permutexvar_epi32, ((emulated_words)b)[((emulated_words)a)[i] & 15], __m512i a,
      __m512i b)
LANES(emulated_bytes, 64, permutexvar_epi8, ((emulated_bytes)b)[((emulated_bytes)a)[i] & 63], __m512i a,
      __m512i b)
LANES(__m512i, 8, mask_mov_epi64, lm_choose(lm_mask_from_bit(k >> i & 1), B, A), __m512i a, __mmask8 k,
      __m512i b)
LANES(__m512i, 8, maskz_loadu_epi64, k >> i & 1 ? ((const lm_limb *)p)[i] : 0, __mmask8 k, const void *p)
LANES(emulated_words, 16, maskz_loadu_epi32, k >> i & 1 ? ((const int32_t *)p)[i] : 0, __mmask16 k,
      const void *p)
LANES(emulated_bytes, 64, maskz_loadu_epi8, k >> i & 1 ? ((const char *)p)[i] : 0, __mmask64 k, const void *p)
COMPARE(cmpeq_epi64, lm_mask_equal(A, B))
COMPARE(cmplt_epu64, lm_mask_less(A, B))
COMPARE(test_epi64, ~lm_mask_zero(A &B))

// a + the low or high half of b c, from the 26-bit halves of b and c. It is the one hot spot, so it runs on
// AVX2.
#define MADD52(name, half)                                                      \
  EMULATED __m512i _mm512_##name(__m512i a, __m512i b, __m512i c) {             \
    emulated_quad r[2], x[2], y[2];                                             \
    memcpy(r, &a, sizeof r), memcpy(x, &b, sizeof x), memcpy(y, &c, sizeof y);  \
    LM_UNROLL                                                                   \
    for (unsigned i = 0; i < 2; i++) {                                          \
      emulated_quad middle = TIMES(x[i], y[i] >> 26) + TIMES(x[i] >> 26, y[i]); \
      emulated_quad low = TIMES(x[i], y[i]) + (middle << 38 >> 12);             \
      r[i] += half;                                                             \
    }                                                                           \
    memcpy(&a, r, sizeof r);                                                    \
    return a;                                                                   \
  }
#define TIMES(x, y) ((emulated_quad)__builtin_ia32_pmuludq256(WORDS(x), WORDS(y)))
#define WORDS(x) ((int __attribute__((vector_size(32))))((x) & 0x3ffffff))

MADD52(madd52lo_epu64, low << 12 >> 12)
MADD52(madd52hi_epu64, TIMES(x[i] >> 26, y[i] >> 26) + (middle >> 26) + (low >> 52))

// Newer versions of clang have only the general builtin.
#if __has_builtin(__builtin_ia32_vfmaddpd256)
#define FUSED __builtin_ia32_vfmaddpd256
#else
#define FUSED __builtin_elementwise_fma
#endif

// Its indices may be secret, so it reads every lane.
EMULATED __m512i _mm512_permutex2var_epi64(__m512i low, __m512i index, __m512i high) {
  __m512i r = {0};
  for (unsigned i = 0; i < 8; i++) {
    for (unsigned k = 0; k < 16; k++) r[i] |= (k < 8 ? low : high)[k % 8] & lm_mask_equal(index[i] & 15, k);
  }
  return r;
}

// On two halves of four lanes.
EMULATED __m512d _mm512_fmadd_pd(__m512d a, __m512d b, __m512d c) {
  typedef double half __attribute__((vector_size(32), may_alias));
  for (unsigned i = 0; i < 2; i++) {
    ((half *)&c)[i] = FUSED(((half *)&a)[i], ((half *)&b)[i], ((half *)&c)[i]);
  }
  return c;
}

EMULATED __m512d _mm512_sqrt_pd(__m512d a) {
  for (unsigned i = 0; i < 8; i++) {
    double lane = a[i];
    __asm__("vsqrtsd %0, %0, %0" : "+x"(lane));
    a[i] = lane;
  }
  return a;
}

EMULATED void _mm512_mask_storeu_epi64(void *p, __mmask8 k, __m512i a) {
  for (unsigned i = 0; i < 8; i++) {
    if (k >> i & 1) ((lm_limb *)p)[i] = A;
  }
}

EMULATED void _mm512_mask_storeu_epi32(void *p, __mmask16 k, __m512i a) {
  for (unsigned i = 0; i < 16; i++) {
    if (k >> i & 1) ((int32_t *)p)[i] = ((emulated_words)a)[i];
  }
}

EMULATED void _mm512_mask_storeu_epi8(void *p, __mmask64 k, __m512i a) {
  for (unsigned i = 0; i < 64; i++) {
    if (k >> i & 1) ((unsigned char *)p)[i] = ((emulated_bytes)a)[i];
  }
}

#undef A
#undef B
#undef TIMES
#undef WORDS

#define _bzhi_u64 __builtin_ia32_bzhi_di
#define _bzhi_u32 __builtin_ia32_bzhi_si
#define _blsmsk_u32(x) ((x) ^ ((x) - 1))
#define _mm512_fnmadd_pd(a, b, c) _mm512_fmadd_pd(-(a), b, c)
// A narrower vector is only ever loaded to be broadcast, so its address can stand for it.
#define _mm_loadu_pd(p) (p)
#define _mm256_loadu_pd(p) (p)
#define _mm512_broadcast_f64x2(p) ((__m512d){p[0], p[1], p[0], p[1], p[0], p[1], p[0], p[1]})
#define _mm512_broadcast_f64x4(p) ((__m512d){p[0], p[1], p[2], p[3], p[0], p[1], p[2], p[3]})
#define _mm512_setzero_si512() ((__m512i){0})
#define _mm512_set1_epi64(x) ((__m512i){0} + (long long)(x))
#define _mm512_loadu_si512(p) ((__m512i) * (const emulated_lanes *)(p))
#define _mm512_storeu_si512(p, a) ((void)(*(emulated_lanes *)(p) = (emulated_lanes)(a)))
#define _mm512_add_epi64(a, b) ((__m512i)((emulated_lanes)(a) + (emulated_lanes)(b)))
#define _mm512_sub_epi64(a, b) ((__m512i)((emulated_lanes)(a) - (emulated_lanes)(b)))
#define _mm512_and_si512(a, b) ((a) & (b))
#define _mm512_or_si512(a, b) ((a) | (b))
#define _mm512_xor_si512(a, b) ((a) ^ (b))
#define _mm512_set_epi64(h, g, f, e, d, c, b, a) ((__m512i){a, b, c, d, e, f, g, h})
#define _mm512_set_epi32(p, o, n, m, l, k, j, i, h, g, f, e, d, c, b, a) \
  ((__m512i)(emulated_words){a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p})
#define _mm512_cmpeq_epu64_mask _mm512_cmpeq_epi64_mask
#define _mm512_cmpgt_epu64_mask(a, b) _mm512_cmplt_epu64_mask(b, a)
#define _mm512_mask_cmpgt_epu64_mask(k, a, b) ((__mmask8)((k) & _mm512_cmpgt_epu64_mask(a, b)))
#define _mm512_mask_add_epi64(old, k, a, b) _mm512_mask_mov_epi64(old, k, _mm512_add_epi64(a, b))
#define _mm512_mask_sub_epi64(old, k, a, b) _mm512_mask_mov_epi64(old, k, _mm512_sub_epi64(a, b))
#define _mm512_mask_madd52lo_epu64(a, k, b, c) _mm512_mask_mov_epi64(a, k, _mm512_madd52lo_epu64(a, b, c))
#define _mm512_mask_madd52hi_epu64(a, k, b, c) _mm512_mask_mov_epi64(a, k, _mm512_madd52hi_epu64(a, b, c))
#define _mm512_maskz_mov_epi64(k, a) _mm512_mask_mov_epi64(_mm512_setzero_si512(), k, a)
#define _mm512_maskz_set1_epi64(k, x) _mm512_maskz_mov_epi64(k, _mm512_set1_epi64(x))
#define _mm512_maskz_madd52lo_epu64(k, a, b, c) _mm512_maskz_mov_epi64(k, _mm512_madd52lo_epu64(a, b, c))
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,bugprone-macro-parentheses)

#endif
