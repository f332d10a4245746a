// Picks the back end that reverses words.
#include "vector/words.h"

void lm_reverse_words(const lm_kernels *kernels, lm_word *words, size_t n) {
  static void (*const REVERSE[LM_BACKEND_COUNT])(lm_word *, size_t) = {
      [LM_PORTABLE] = lm_portable_reverse_words,
#ifdef __x86_64__
      [LM_ADX] = lm_adx_reverse_words,
      [LM_IFMA] = lm_ifma_reverse_words,
#endif
  };
  REVERSE[kernels->backend](words, n);
}
