// Text from numbers and numbers from text. For a radix that is a power of two, the chunks are fields of bits,
// and the time is linear.
#include "algorithm/radix/radix.h"

#include "algorithm/radix/chunks.h"

static bool is_power_of_two(unsigned radix) { return (radix & (radix - 1)) == 0; }

static lm_chunking chunking_of(unsigned radix) {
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

// log2(radix) in units of 2^-places, less than 2 units short. Each squaring of the mantissa gives the next
// bit.
static lm_limb log2_of(unsigned radix, unsigned places) {
  lm_limb log = LM_LIMB_BITS - 1 - lm_leading_zeros(radix);
  lm_limb mantissa = (lm_limb)radix << lm_leading_zeros(radix);
  for (unsigned i = 0; i < places; i++) {
    lm_limb square = lm_high(lm_mul_wide(mantissa, mantissa));
    lm_limb bit = square >> (LM_LIMB_BITS - 1);
    mantissa = bit ? square : 2 * square;
    log = 2 * log + bit;
  }
  return log;
}

// With this many places, the logarithm's error times count is below 1.
static unsigned places_for(size_t count) { return LM_LIMB_BITS + 1 - lm_leading_zeros(count | 1); }

size_t lm_digits_for_bits(size_t bits, unsigned radix) {
  unsigned places = places_for(bits);
  return (size_t)(((lm_wide)bits << places) / log2_of(radix, places)) + 1;
}

size_t lm_limbs_for_digits(size_t digits, unsigned radix) {
  // A short text can spare a few bits, and the time that more places would take.
  unsigned places = places_for(digits / LM_LIMB_BITS);
  return (size_t)(lm_mul_wide(digits, log2_of(radix, places) + 2) >> places) / LM_LIMB_BITS + 1;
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

void lm_format(const lm_context *cx, char *text, size_t digits, const lm_limb *a, size_t n, unsigned radix) {
  if (digits == 0) return;
  if (is_power_of_two(radix)) {
    lm_write_bit_fields(text, digits, a, n, radix);
    return;
  }
  lm_chunking chunking = chunking_of(radix);
  size_t m = lm_ceil_div(digits, chunking.digits);
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *chunks = lm_take_copy(cx, m, a, lm_min(n, m));
  lm_split_chunks(cx, chunks, m, chunking.base);
  lm_write_chunks(text, digits, chunks, &chunking);
  lm_release(cx, mark);
}

bool lm_parse(const lm_context *cx, lm_limb *r, const char *text, size_t digits, unsigned radix) {
  lm_chunking chunking = chunking_of(radix);
  size_t m = lm_ceil_div(digits, chunking.digits);
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *chunks = lm_take(cx, m);
  bool valid = lm_read_chunks(chunks, text, digits, &chunking);
  if (valid) {
    if (is_power_of_two(radix)) {
      pack_chunks(chunks, m, lm_trailing_zeros(chunking.base));
    } else {
      lm_join_chunks(cx, chunks, m, chunking.base);
    }
    size_t n = lm_limbs_for_digits(digits, radix);
    lm_extend(r, n, chunks, lm_min(n, m));
  }
  lm_release(cx, mark);
  return valid;
}
