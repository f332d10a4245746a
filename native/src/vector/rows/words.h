// Between limbs and the order that Java keeps: 32-bit words, most significant first.
//
// On a little-endian machine a limb array is also an array of words, least significant first. Reversing the
// words is therefore the whole conversion, in both directions.
#ifndef LM_VECTOR_ROWS_WORDS_H
#define LM_VECTOR_ROWS_WORDS_H

#include "word/word.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "limbs must be little-endian");

// Half a limb, through which limbs may be read and written.
typedef uint32_t __attribute__((may_alias)) lm_word;

enum { LM_WORD_BITS = 32, LM_WORDS_PER_LIMB = LM_LIMB_BITS / LM_WORD_BITS };

// Reverses n >= 0 words in place.
// Timing: depends on n alone.
typedef void lm_reverse_kernel(lm_word *words, size_t n);

#endif
