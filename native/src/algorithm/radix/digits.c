// Between chunks and ASCII digits.
#include "algorithm/div/estimate.h"
#include "algorithm/radix/chunks.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the first of eight characters is the low byte");

enum { NUMERALS = 10, CASELESS_RADIX = 36, BYTE_VALUES = 256, NO_DIGIT = 0x80 };
enum { HEX = 16, DECIMAL_CHUNK = 19, HEX_CHUNK = 15 };

static const lm_limb EACH_BYTE = 0x0101010101010101;
static const char LOWER_CASE[] = "0123456789abcdefghijklmnopqrstuvwxyz";
static const char BOTH_CASES[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+/";

static const char *alphabet_of(unsigned radix) { return radix <= CASELESS_RADIX ? LOWER_CASE : BOTH_CASES; }

// Eight decimal digits, by halving three times over. Each product and shift is a division by 100 or by 10.
LM_INLINE lm_limb eight_numerals(lm_limb x) {
  x = x / 10000 | x % 10000 << 32;
  lm_limb upper = x * 5243 >> 19 & 0x0000007f0000007f;
  x = upper | (x - 100 * upper) << 16;
  upper = x * 103 >> 10 & 0x000f000f000f000f;
  return (upper | (x - 10 * upper) << 8) + '0' * EACH_BYTE;
}

// The 19 digits of a decimal chunk.
LM_INLINE void write_decimal_chunk(char *text, lm_limb chunk) {
  const lm_limb group = 100000000;
  lm_limb first = eight_numerals(chunk / (group * group)) >> 40;
  lm_limb second = eight_numerals(chunk / group % group);
  lm_limb third = eight_numerals(chunk % group);
  memcpy(text, &first, sizeof first);
  memcpy(text + 3, &second, sizeof second);
  memcpy(text + 11, &third, sizeof third);
}

// The chunk becomes the fraction chunk / base, rounded up by no more than 1 / B. That is less than 1 / base,
// so multiplying it by the radix again and again brings out exactly the digits, first to last.
LM_INLINE void write_chunk(char *text, lm_limb chunk, lm_limb_divisor base, lm_chunking chunking) {
  if (chunking.radix == NUMERALS) {
    write_decimal_chunk(text, chunk);
    return;
  }
  const char *alphabet = alphabet_of(chunking.radix);
  lm_limb rest = chunk << base.shift;
  lm_limb fraction = lm_divide_next_limb(&rest, 0, base) + 1;
  for (size_t i = 0; i < chunking.digits; i++) {
    lm_wide scaled = lm_mul_wide(fraction, chunking.radix);
    text[i] = alphabet[lm_high(scaled)];
    fraction = lm_low(scaled);
  }
}

void lm_write_chunks(char *text, size_t digits, const lm_limb *chunks, const lm_chunking *chunking) {
  lm_chunking local = *chunking;  // which a store to text cannot change
  lm_limb_divisor base = lm_limb_divisor_of(local.base);
  for (; digits > local.digits; digits -= local.digits) {
    write_chunk(text + digits - local.digits, *chunks++, base, local);
  }
  char first[LM_LIMB_BITS];
  write_chunk(first, *chunks, base, local);
  memcpy(text, first + local.digits - digits, digits);
}

void lm_write_bit_fields(char *text, size_t digits, const lm_limb *a, size_t n, unsigned radix) {
  enum { GROUP = 8 };
  const char *alphabet = alphabet_of(radix);
  unsigned width = lm_trailing_zeros(radix);
  size_t at = 0;
  for (; digits >= GROUP; at += (size_t)GROUP * width) {
    lm_limb bits = lm_bits_at_ct(a, n, at, LM_LIMB_BITS);
    LM_UNROLL
    for (size_t i = 0; i < GROUP; i++, bits >>= width) text[--digits] = alphabet[bits & (radix - 1)];
  }
  for (; digits > 0; at += width) text[--digits] = alphabet[lm_bits_at_ct(a, n, at, width)];
}

// The value of eight numerals, by joining neighbours three times over. Top bits of bytes are set in *bad for
// characters that are no digits.
LM_INLINE lm_limb read_eight(const char *text, lm_limb radix, lm_limb *bad) {
  lm_limb x;
  memcpy(&x, text, sizeof x);
  x ^= '0' * EACH_BYTE;
  *bad |= (x | (x + (NO_DIGIT - radix) * EACH_BYTE)) & NO_DIGIT * EACH_BYTE;
  x = (x * radix + (x >> 8)) & 0x00ff00ff00ff00ff;
  x = (x * (radix * radix) + (x >> 16)) & 0x0000ffff0000ffff;
  return (x * (radix * radix * radix * radix) + (x >> 32)) & 0xffffffff;
}

LM_INLINE lm_limb read_numerals(const char *text, size_t count, lm_limb radix, lm_limb *bad) {
  lm_limb fourth = radix * radix * radix * radix;
  lm_limb chunk = 0;
  size_t i = 0;
#pragma GCC unroll 3
  for (; i < count % 8; i++) {
    lm_limb digit = (unsigned char)text[i] ^ (lm_limb)'0';
    *bad |= digit >= radix;
    chunk = chunk * radix + digit;
  }
#pragma GCC unroll 2
  for (; i < count; i += 8) chunk = chunk * (fourth * fourth) + read_eight(text + i, radix, bad);
  return chunk;
}

LM_INLINE lm_limb read_by_table(const char *text, size_t count, lm_limb radix, const uint8_t *values,
                                lm_limb *bad) {
  lm_limb chunk = 0;
  lm_limb seen = 0;
#pragma GCC unroll 5
  for (size_t i = 0; i < count; i++) {
    lm_limb digit = values[(unsigned char)text[i]];
    seen |= digit;
    chunk = chunk * radix + digit;
  }
  *bad |= seen & NO_DIGIT;
  return chunk;
}

// values is null for a radix that has only numerals.
LM_INLINE lm_limb read_chunk(const char *text, size_t count, lm_limb radix, const uint8_t *values,
                             lm_limb *bad) {
  return values == NULL ? read_numerals(text, count, radix, bad)
                        : read_by_table(text, count, radix, values, bad);
}

LM_INLINE bool read_all(lm_limb *chunks, const char *text, size_t digits, lm_limb radix, size_t count,
                        const uint8_t *values) {
  lm_limb bad = 0;
  for (; digits > count; digits -= count)
    *chunks++ = read_chunk(text + digits - count, count, radix, values, &bad);
  *chunks = read_chunk(text, digits, radix, values, &bad);
  return bad == 0;
}

bool lm_read_chunks(lm_limb *chunks, const char *text, size_t digits, const lm_chunking *chunking) {
  unsigned radix = chunking->radix;
  // The usual two radixes go as constants.
  if (radix == NUMERALS) return read_all(chunks, text, digits, NUMERALS, DECIMAL_CHUNK, NULL);
  if (radix < NUMERALS) return read_all(chunks, text, digits, radix, chunking->digits, NULL);
  uint8_t values[BYTE_VALUES];
  memset(values, NO_DIGIT, sizeof values);
  // The first 36 digits of BOTH_CASES are the upper case of LOWER_CASE.
  for (unsigned digit = 0; digit < radix; digit++) {
    values[(unsigned char)BOTH_CASES[digit]] = (uint8_t)digit;
    values[(unsigned char)alphabet_of(radix)[digit]] = (uint8_t)digit;
  }
  if (radix == HEX) return read_all(chunks, text, digits, HEX, HEX_CHUNK, values);
  return read_all(chunks, text, digits, radix, chunking->digits, values);
}
