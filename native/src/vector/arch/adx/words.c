// Reverses words eight at a time.
#include <immintrin.h>

#include "vector/arch/adx/adx.h"
#include "vector/arch/portable/portable.h"

enum { LANES = 8 };

void lm_adx_reverse_words(lm_word *r, const lm_word *a, size_t n) {
  const __m256i backwards = _mm256_set_epi32(0, 1, 2, 3, 4, 5, 6, 7);
  for (; n >= LANES; r += LANES, a += LANES, n -= 2 * LANES) {
    __m256i low = _mm256_loadu_si256((const __m256i *)a);
    __m256i high = _mm256_loadu_si256((const __m256i *)(a + n - LANES));
    _mm256_storeu_si256((__m256i *)r, _mm256_permutevar8x32_epi32(high, backwards));
    _mm256_storeu_si256((__m256i *)(r + n - LANES), _mm256_permutevar8x32_epi32(low, backwards));
    // Two ends that overlap write the same words there, and leave no middle.
    if (n <= 2 * LANES) return;
  }
  lm_portable_reverse_words(r, a, n);
}
