// Numbers as ASCII digits, most significant first, with no sign and no terminator.
//
// Up to radix 36 the digits are 0-9 a-z, and upper case is also read. Above that they are 0-9 A-Z a-z + /.
// Every function needs 2 <= radix <= 64. Their time depends on the values.
#ifndef LM_ALGORITHM_RADIX_RADIX_H
#define LM_ALGORITHM_RADIX_RADIX_H

#include "algorithm/context.h"

enum { LM_MIN_RADIX = 2, LM_MAX_RADIX = 64 };

// Enough digits for any number of this many bits: at least 1, and at most 2 more than the smallest one needs.
// Needs: bits < 2^40.
size_t lm_digits_for_bits(size_t bits, unsigned radix);

// Enough limbs for any number of this many digits.
// Needs: digits < 2^40.
size_t lm_limbs_for_digits(size_t digits, unsigned radix);

// Writes a as exactly `digits` digits, with leading zeros for the caller to skip.
// Needs: n >= 0; a < radix^digits, as with digits = lm_digits_for_bits(lm_bit_length(a, n), radix).
void lm_format(const lm_context *cx, char *text, size_t digits, const lm_limb *a, size_t n, unsigned radix);

// r = the value of text. Returns false, with r undefined, if any character is no digit of this radix.
// Needs: digits >= 1; r has lm_limbs_for_digits(digits, radix) limbs, and all of them are written.
bool lm_parse(const lm_context *cx, lm_limb *r, const char *text, size_t digits, unsigned radix);

#endif
