// Between chunks and ASCII digits.
#include "algorithm/div/estimate.h"
#include "algorithm/radix/chunks.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the first of eight characters is the low byte");

enum { NUMERALS = 10, CASELESS_RADIX = 36, BYTE_VALUES = 256, NO_DIGIT = 0x80 };
enum { DECIMAL_CHUNK = 19 };

static const lm_limb EACH_BYTE = 0x0101010101010101;
static const char LOWER_CASE[] = "0123456789abcdefghijklmnopqrstuvwxyz";
static const char BOTH_CASES[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+/";

static const char *alphabet_of(unsigned radix) { return radix <= CASELESS_RADIX ? LOWER_CASE : BOTH_CASES; }

// Sixteen characters, which every supported CPU holds in one register.
typedef uint8_t bytes __attribute__((vector_size(16)));
typedef uint16_t halves __attribute__((vector_size(16)));
typedef uint32_t words __attribute__((vector_size(16)));
typedef uint64_t limbs __attribute__((vector_size(16)));
typedef uint8_t limb_bytes __attribute__((vector_size(sizeof(lm_limb))));

// Writes the 19 digits of a decimal chunk. The last 16 go side by side, in groups that are halved until each
// is a digit. A group's upper half comes first in the text, and so goes to its lower bytes.
LM_INLINE void write_decimal_chunk(char *text, lm_limb chunk) {
  const lm_limb group = 100000000;
  unsigned first = (unsigned)(chunk / (group * group));
  text[0] = (char)('0' + first / 100);
  text[1] = (char)('0' + first / 10 % 10);
  text[2] = (char)('0' + first % 10);
  uint32_t high = (uint32_t)(chunk / group - first * group);
  uint32_t low = (uint32_t)(chunk % group);
  halves fours = (halves)(limbs){high / 10000 | (lm_limb)(high % 10000) << 32,
                                 low / 10000 | (lm_limb)(low % 10000) << 32};
  halves upper = fours / 100;
  halves twos = upper | (halves)((words)(fours - 100 * upper) << 16);
  upper = twos * 103 >> 10;  // twos / 10
  bytes digits = (bytes)(upper | (twos - 10 * upper) << 8) + '0';
  memcpy(text + 3, &digits, sizeof digits);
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

LM_INLINE void write_hex_limb(char *text, lm_limb limb) {
  halves pairs = __builtin_convertvector((limb_bytes)__builtin_bswap64(limb), halves);
  bytes digits = (bytes)(pairs >> 4 | (pairs & 15) << 8);
  digits += '0' + ((bytes)(digits > 9) & ('a' - '0' - NUMERALS));
  memcpy(text, &digits, sizeof digits);
}

void lm_write_bit_fields(char *text, size_t digits, const lm_limb *a, size_t n, unsigned radix) {
  enum { GROUP = 8 };
  const char *alphabet = alphabet_of(radix);
  unsigned width = lm_trailing_zeros(radix);
  for (; radix == LM_HEX && digits >= LM_HEX_LIMB && n > 0; n--)
    write_hex_limb(text + (digits -= LM_HEX_LIMB), *a++);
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

// The same for sixteen decimal digits, side by side.
LM_INLINE lm_limb read_sixteen(const char *text, lm_limb *bad) {
  bytes x;
  memcpy(&x, text, sizeof x);
  x -= '0';
  limbs over = (limbs)(x > 9);
  *bad |= over[0] | over[1];
  halves twos = (halves)x * (10 << 8 | 1) >> 8;
  words scaled = (words)(twos * (halves){100, 1, 100, 1, 100, 1, 100, 1});
  limbs fours = (limbs)((scaled & 0xffff) + (scaled >> 16));
  const lm_limb join = (lm_limb)10000 << 32 | 1;
  return (fours[0] * join >> 32) * 100000000 + (fours[1] * join >> 32);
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
  if (radix == NUMERALS && count - i == 16) return chunk * 10000000000000000 + read_sixteen(text + i, bad);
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

LM_INLINE lm_limb read_hex_limb(const char *text, bytes *valid) {
  bytes x;
  memcpy(&x, text, sizeof x);
  bytes letter = (bytes)((bytes)((x | ('a' - 'A')) - 'a') < LM_HEX - NUMERALS);
  *valid &= letter | (bytes)((bytes)(x - '0') < NUMERALS);
  // The low four bits of a letter count from 1.
  halves pairs = (halves)((x & 15) + (letter & (NUMERALS - 1)));
  return __builtin_bswap64((lm_limb) __builtin_convertvector(pairs << 4 | pairs >> 8, limb_bytes));
}

static bool read_hex(lm_limb *chunks, const char *text, size_t digits) {
  bytes valid = ~(bytes){0};
  while (digits >= LM_HEX_LIMB) *chunks++ = read_hex_limb(text + (digits -= LM_HEX_LIMB), &valid);
  if (digits > 0) {
    char first[LM_HEX_LIMB];
    memset(first, '0', sizeof first);
    memcpy(first + sizeof first - digits, text, digits);
    *chunks = read_hex_limb(first, &valid);
  }
  return (((limbs)valid)[0] & ((limbs)valid)[1]) == LM_LIMB_MAX;
}

bool lm_read_chunks(lm_limb *chunks, const char *text, size_t digits, const lm_chunking *chunking) {
  unsigned radix = chunking->radix;
  if (radix == LM_HEX) return read_hex(chunks, text, digits);
  if (radix == NUMERALS) return read_all(chunks, text, digits, NUMERALS, DECIMAL_CHUNK, NULL);
  if (radix < NUMERALS) return read_all(chunks, text, digits, radix, chunking->digits, NULL);
  uint8_t values[BYTE_VALUES];
  memset(values, NO_DIGIT, sizeof values);
  // The first 36 digits of BOTH_CASES are the upper case of LOWER_CASE.
  for (unsigned digit = 0; digit < radix; digit++) {
    values[(unsigned char)BOTH_CASES[digit]] = (uint8_t)digit;
    values[(unsigned char)alphabet_of(radix)[digit]] = (uint8_t)digit;
  }
  return read_all(chunks, text, digits, radix, chunking->digits, values);
}
