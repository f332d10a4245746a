// Reverses words sixteen at a time.
#include <immintrin.h>

#include "vector/arch/adx/adx.h"
#include "vector/arch/avx512/avx512.h"

enum { LANES = 16 };

void lm_avx512_reverse_words(lm_word *words, size_t n) {
  const __m512i backwards = _mm512_set_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  for (; n >= LANES; words += LANES, n -= 2 * LANES) {
    __m512i low = _mm512_loadu_si512(words);
    __m512i high = _mm512_loadu_si512(words + n - LANES);
    _mm512_storeu_si512(words, _mm512_permutexvar_epi32(backwards, high));
    _mm512_storeu_si512(words + n - LANES, _mm512_permutexvar_epi32(backwards, low));
    // Two ends that overlap write the same words there, and leave no middle.
    if (n <= 2 * LANES) return;
  }
  lm_adx_reverse_words(words, n);
}
