// The trays, in which Java lays out the arrays of a short call. Tray.java describes them, and wipes them.
#ifndef LM_JNI_TRAY_H
#define LM_JNI_TRAY_H

#include <jni.h>
#include <string.h>

#include "vector/backend.h"

enum { LM_NO_TRAY = 0, LM_LINE_WORDS = 16, LM_VECTOR_WORDS = 2 * LM_LINE_WORDS };

// Each tray belongs to the one thread that has claimed it.
extern __attribute__((visibility("hidden"))) lm_word lm_trays[];

// The aligned place of an array, which is padded with zeros to whole cache lines. Needs: index < 4.
LM_INLINE lm_word *lm_tray_place(jlong tray, int index) {
  uint64_t layout = (uint64_t)tray;
  return lm_trays + ((layout >> 32) + (uint8_t)(layout << 8 >> (8 * index))) * LM_LINE_WORDS;
}

// The lines of all four places together.
LM_INLINE size_t lm_tray_lines(jlong tray) { return (uint32_t)tray >> 24; }

// r = the number in a place, padded with a zero word to whole limbs. Whole limbs are written, so that the CPU
// can forward them to the loads that follow.
LM_INLINE void lm_tray_read_short(lm_limb *r, const lm_word *place, size_t words) {
  for (; words >= LM_WORDS_PER_LIMB; words -= LM_WORDS_PER_LIMB) {
    lm_limb pair = 0;
    memcpy(&pair, place + words - LM_WORDS_PER_LIMB, sizeof pair);
    *r++ = pair << LM_WORD_BITS | pair >> LM_WORD_BITS;
  }
  if (words > 0) *r = *place;
}

// Puts the n limbs of a in a place of zeros for this many words. Needs: a < 2^(32 words).
LM_INLINE void lm_tray_write_short(lm_word *place, size_t words, const lm_limb *a, size_t n) {
  for (; n > 0 && words >= LM_WORDS_PER_LIMB; n--, a++, words -= LM_WORDS_PER_LIMB) {
    lm_limb pair = *a << LM_WORD_BITS | *a >> LM_WORD_BITS;
    memcpy(place + words - LM_WORDS_PER_LIMB, &pair, sizeof pair);
  }
  if (n > 0 && words > 0) *place = (lm_word)*a;
}

// The same two, on vectors where that is faster.
LM_INLINE void lm_tray_read(const lm_kernels *kernels, lm_limb *r, const lm_word *place, size_t words) {
  if (words < LM_VECTOR_WORDS) {
    lm_tray_read_short(r, place, words);
  } else {
    r[(words - 1) / LM_WORDS_PER_LIMB] = 0;
    kernels->reverse_words((lm_word *)r, place, words);
  }
}

LM_INLINE void lm_tray_write(const lm_kernels *kernels, lm_word *place, size_t words, const lm_limb *a,
                             size_t n) {
  if (words < LM_VECTOR_WORDS) {
    lm_tray_write_short(place, words, a, n);
  } else {
    size_t count = lm_min(words, n * LM_WORDS_PER_LIMB);
    kernels->reverse_words(place + words - count, (const lm_word *)a, count);
  }
}

#endif
