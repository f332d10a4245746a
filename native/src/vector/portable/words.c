// Reverses words by swapping pairs from the two ends.
#include "vector/words.h"

void lm_portable_reverse_words(lm_word *words, size_t n) {
  for (size_t i = 0; i < n / 2; i++) {
    lm_word low = words[i];
    words[i] = words[n - 1 - i];
    words[n - 1 - i] = low;
  }
}
