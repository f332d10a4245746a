// Reverses words by swapping limbs from the two ends, and the halves of each.
#include <string.h>

#include "vector/arch/portable/portable.h"

static lm_limb swapped_pair(const lm_word *pair) {
  lm_limb limb;
  memcpy(&limb, pair, sizeof limb);
  return limb << LM_WORD_BITS | limb >> LM_WORD_BITS;
}

void lm_portable_reverse_words(lm_word *r, const lm_word *a, size_t n) {
  if (n % 2 != 0) r[n / 2] = a[n / 2];
  // Two ends that overlap write the same words there.
  for (size_t i = 0; 2 * i + LM_WORDS_PER_LIMB <= n; i += LM_WORDS_PER_LIMB) {
    size_t far = n - LM_WORDS_PER_LIMB - i;
    lm_limb low = swapped_pair(a + i);
    lm_limb high = swapped_pair(a + far);
    memcpy(r + far, &low, sizeof low);
    memcpy(r + i, &high, sizeof high);
  }
}
