// Reverses words by swapping limbs from the two ends, and the halves of each.
#include <string.h>

#include "vector/arch/portable/portable.h"

static lm_limb swapped_pair(const lm_word *pair) {
  lm_limb limb;
  memcpy(&limb, pair, sizeof limb);
  return limb << LM_WORD_BITS | limb >> LM_WORD_BITS;
}

void lm_portable_reverse_words(lm_word *words, size_t n) {
  // Two ends that overlap write the same words there.
  for (size_t i = 0; 2 * i + LM_WORDS_PER_LIMB <= n; i += LM_WORDS_PER_LIMB) {
    lm_word *far = words + n - LM_WORDS_PER_LIMB - i;
    lm_limb low = swapped_pair(words + i);
    lm_limb high = swapped_pair(far);
    memcpy(far, &low, sizeof low);
    memcpy(words + i, &high, sizeof high);
  }
}
