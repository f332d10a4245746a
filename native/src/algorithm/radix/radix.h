// Numbers as ASCII digits, most significant first, with no sign and no terminator.
//
// Up to radix 36 the digits are 0-9 a-z, and upper case is also read. Above that they are 0-9 A-Z a-z + /.
// Every function needs 2 <= radix <= 64. Their time depends on the values.
#ifndef LM_ALGORITHM_RADIX_RADIX_H
#define LM_ALGORITHM_RADIX_RADIX_H

#include "algorithm/context.h"

enum { LM_MIN_RADIX = 2, LM_MAX_RADIX = 64 };

// Text passes through a buffer, a piece at a time, so that no copy of it is held. The function moves the
// `count` characters from place `at` of the text out of the buffer, or into it.
typedef struct {
  void (*move)(void *owner, char *buffer, size_t at, size_t count);
  void *owner;
} lm_text;

// Writes a as exactly `digits` digits, with leading zeros for the caller to skip.
// Needs: n >= 0; a < radix^digits.
void lm_format(const lm_context *cx, lm_text text, size_t digits, const lm_limb *a, size_t n, unsigned radix);

// *r = the value of text, in scratch. Returns its length in limbs, some of which may be leading zeros, or 0
// if any character is no digit of this radix.
// Needs: digits >= 1.
size_t lm_parse(const lm_context *cx, lm_limb **r, lm_text text, size_t digits, unsigned radix);

#endif
