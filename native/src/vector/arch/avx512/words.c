// Reverses words sixteen at a time.
#include "vector/arch/avx512/avx512.h"
#include "vector/arch/avx512/lanes.h"

enum { LANES = 16 };

void lm_avx512_reverse_words(lm_word *r, const lm_word *a, size_t n) {
  for (; n >= LANES; r += LANES, a += LANES, n -= 2 * LANES) {
    __m512i low = _mm512_loadu_si512(a);
    __m512i high = _mm512_loadu_si512(a + n - LANES);
    _mm512_storeu_si512(r, lm_reversed_words(high));
    _mm512_storeu_si512(r + n - LANES, lm_reversed_words(low));
    // Two ends that overlap write the same words there, and leave no middle.
    if (n <= 2 * LANES) return;
  }
  // The last few land at the top of a vector, and are stored from there.
  __m512i middle = _mm512_maskz_loadu_epi32((__mmask16)((1U << n) - 1), a);
  _mm512_mask_storeu_epi32(r + n - LANES, (__mmask16)(0xffff0000 >> n), lm_reversed_words(middle));
}
