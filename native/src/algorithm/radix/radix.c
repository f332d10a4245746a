// Conversion one digit at a time (Knuth, TAOCP 4.4).
#include "algorithm/radix/radix.h"

#include "algorithm/div/div.h"

static const char *alphabet(unsigned radix) {
  return radix <= 36 ? "0123456789abcdefghijklmnopqrstuvwxyz"
                     : "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+/";
}

// floor(2^56 log2(radix)), or 1 less: each squaring of the mantissa gives the next bit.
static lm_limb log2_of(unsigned radix) {
  lm_limb log = LM_LIMB_BITS - 1 - lm_leading_zeros(radix);
  lm_limb mantissa = (lm_limb)radix << lm_leading_zeros(radix);
  for (int i = 0; i < 56; i++) {
    lm_wide square = lm_mul_wide(mantissa, mantissa);
    lm_limb bit = lm_high(square) >> 63;
    mantissa = lm_low(square >> (63 + bit));
    log = 2 * log + bit;
  }
  return log;
}

size_t lm_digits_for_bits(size_t bits, unsigned radix) {
  return (size_t)(((lm_wide)bits << 56) / log2_of(radix)) + 1;
}

size_t lm_limbs_for_digits(size_t digits, unsigned radix) {
  return (size_t)(lm_mul_wide(digits, log2_of(radix) + 2) >> 62) + 1;
}

void lm_format(const lm_context *cx, char *text, size_t digits, const lm_limb *a, size_t n, unsigned radix) {
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *rest = lm_take_copy(cx, n, a, n);
  while (digits-- > 0) {
    text[digits] = alphabet(radix)[lm_divrem_1(cx, rest, rest, n, radix)];
    n = lm_trim(rest, n);
  }
  lm_release(cx, mark);
}

bool lm_parse(const lm_context *cx, lm_limb *r, const char *text, size_t digits, unsigned radix) {
  size_t n = lm_limbs_for_digits(digits, radix);
  lm_zero(r, n);
  for (size_t i = 0; i < digits; i++) {
    int c = radix <= 36 && text[i] >= 'A' && text[i] <= 'Z' ? text[i] - 'A' + 'a' : text[i];
    const char *digit = memchr(alphabet(radix), c, radix);
    if (digit == NULL) return false;
    (void)cx->kernels->mul_1(r, r, n, radix);
    (void)lm_increase(r, n, (lm_limb)(digit - alphabet(radix)));
  }
  return true;
}
