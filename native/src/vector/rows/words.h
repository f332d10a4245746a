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

// r = the n >= 0 words of a, in reverse order.
// Overlap: r may be a.
// Timing:  depends on n alone.
typedef void lm_reverse_kernel(lm_word *r, const lm_word *a, size_t n);

enum { LM_WORD_PRODUCT_WORDS = 338, LM_WORD_PRODUCT_WORK_LIMBS = 416 };

// r = a b, with all three in Java's order. It takes no scratch, and wipes what it wrote in work.
// Needs:   1 <= an, bn <= LM_WORD_PRODUCT_WORDS; r holds the product in n = an + bn words, or in one fewer; work has
//          LM_WORD_PRODUCT_WORK_LIMBS.
// Overlap: r is apart from a and b. If a is b, then an is bn, and the kernel squares.
// Timing:  depends on the values.
typedef void lm_word_product_kernel(lm_word *r, size_t n, const lm_word *a, size_t an, const lm_word *b,
                                    size_t bn, lm_limb *work);

#endif
