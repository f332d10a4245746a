// Text from numbers and numbers from text. For a radix that is a power of two, the chunks are fields of bits,
// and the time is linear.
#include "algorithm/radix/radix.h"

#include "algorithm/radix/chunks.h"

static bool is_power_of_two(unsigned radix) { return (radix & (radix - 1)) == 0; }

static lm_chunking chunking_of(unsigned radix) {
  if (radix == LM_HEX) return (lm_chunking){LM_HEX, LM_HEX_LIMB, 0};
  // A digit has at most this many bits, so the first guess fits a limb.
  unsigned width = LM_LIMB_BITS - lm_leading_zeros(radix - 1);
  lm_chunking chunking = {radix, (LM_LIMB_BITS - 1) / width, 1};
  lm_limb square = radix;
  for (unsigned bits = chunking.digits; bits > 0; bits /= 2, square *= square) {
    if (bits % 2 == 1) chunking.base *= square;
  }
  for (; lm_high(lm_mul_wide(chunking.base, radix)) == 0; chunking.digits++) chunking.base *= radix;
  return chunking;
}

// Closes the gaps between m chunks of width < 64 bits.
static void pack_chunks(lm_limb *x, size_t m, unsigned width) {
  size_t done = 0;
  lm_limb pending = 0;
  unsigned filled = 0;
  for (size_t i = 0; i < m; i++) {
    lm_limb chunk = x[i];
    pending |= chunk << filled;
    filled += width;
    if (filled >= LM_LIMB_BITS) {
      x[done++] = pending;
      filled -= LM_LIMB_BITS;
      pending = chunk >> (width - filled);
    }
  }
  x[done++] = pending;
  lm_zero(x + done, m - done);
}

// A piece of text is this many chunks. That is at most 63 KiB, and a whole number of limbs of bit fields.
enum { PIECE_CHUNKS = 1024 };

static char *take_buffer(const lm_context *cx, size_t digits, size_t piece) {
  return (char *)lm_take(cx, lm_ceil_div(lm_min(digits, piece), sizeof(lm_limb)));
}

static void format_bit_fields(const lm_context *cx, lm_text text, size_t digits, const lm_limb *a, size_t n,
                              unsigned radix) {
  enum { PIECE_DIGITS = 256 * LM_LIMB_BITS };
  char *buffer = take_buffer(cx, digits, PIECE_DIGITS);
  while (digits > 0) {
    size_t count = lm_min(digits, PIECE_DIGITS);
    lm_write_bit_fields(buffer, count, a, n, radix);
    text.move(text.owner, buffer, digits -= count, count);
    size_t done = lm_min(n, PIECE_DIGITS / LM_LIMB_BITS * (size_t)lm_trailing_zeros(radix));
    a += done;
    n -= done;
  }
}

static void format_chunks(const lm_context *cx, lm_text text, size_t digits, const lm_limb *a, size_t n,
                          unsigned radix) {
  lm_chunking chunking = chunking_of(radix);
  size_t m = lm_ceil_div(digits, chunking.digits);
  lm_limb *chunks = lm_take_copy(cx, m, a, lm_min(n, m));
  lm_split_chunks(cx, chunks, m, chunking.base);
  size_t piece = (size_t)PIECE_CHUNKS * chunking.digits;
  char *buffer = take_buffer(cx, digits, piece);
  for (size_t done = 0; digits > 0; done += PIECE_CHUNKS) {
    size_t count = lm_min(digits, piece);
    lm_write_chunks(buffer, count, chunks + done, &chunking);
    text.move(text.owner, buffer, digits -= count, count);
  }
}

void lm_format(const lm_context *cx, lm_text text, size_t digits, const lm_limb *a, size_t n,
               unsigned radix) {
  if (digits == 0) return;
  lm_scratch_mark mark = lm_save(cx);
  (is_power_of_two(radix) ? format_bit_fields : format_chunks)(cx, text, digits, a, n, radix);
  lm_release(cx, mark);
}

static bool read_text(const lm_context *cx, lm_limb *chunks, lm_text text, size_t digits,
                      const lm_chunking *chunking) {
  lm_scratch_mark mark = lm_save(cx);
  size_t piece = (size_t)PIECE_CHUNKS * chunking->digits;
  char *buffer = take_buffer(cx, digits, piece);
  bool valid = true;
  for (size_t done = 0; valid && digits > 0; done += PIECE_CHUNKS) {
    size_t count = lm_min(digits, piece);
    text.move(text.owner, buffer, digits -= count, count);
    valid = lm_read_chunks(chunks + done, buffer, count, chunking);
  }
  lm_release(cx, mark);
  return valid;
}

size_t lm_parse(const lm_context *cx, lm_limb **r, lm_text text, size_t digits, unsigned radix) {
  lm_chunking chunking = chunking_of(radix);
  size_t m = lm_ceil_div(digits, chunking.digits);
  *r = lm_take(cx, m);
  if (!read_text(cx, *r, text, digits, &chunking)) return 0;
  if (!is_power_of_two(radix)) {
    lm_join_chunks(cx, *r, m, chunking.base);
  } else if (radix != LM_HEX) {
    pack_chunks(*r, m, lm_trailing_zeros(chunking.base));
  }
  return m;
}
