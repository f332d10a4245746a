// Powers by squaring from the exponent's top bit down (Knuth, TAOCP 4.6.3), so that each product is by the
// short base. Factors of two come out first and go back as one shift.
#include "algorithm/mul/mul.h"

enum { MOST_PLACES = 24 };

// An upper bound on log2(a) with this many bits after the point, and within 2 units of it. Squaring a
// number in [1, 2] doubles its logarithm, which brings the next bit before the point.
static lm_limb log2_above(const lm_limb *a, size_t an, unsigned places) {
  size_t bits = lm_bit_length(a, an);
  lm_limb top = bits > 32 ? lm_bits_at_ct(a, an, bits - 32, 32) + 1 : a[0] << (32 - bits);
  lm_limb log = bits - 1;
  for (unsigned i = 0; i < places; i++) {
    top = lm_low(lm_mul_wide(top, top) >> 31) + 1;
    lm_limb bit = top > (lm_limb)1 << 32;
    top = (top + bit) >> bit;
    log = 2 * log + bit;
  }
  return log + 2;
}

// The spare limb is for the last product, which may write a leading zero.
size_t lm_pow_limbs(const lm_limb *a, size_t an, size_t exponent) {
  size_t bits = lm_bit_length(a, an);
  if (bits == 1) return 2;
  if (exponent <= LM_LIMB_BITS) return lm_limbs_for_bits(bits * exponent) + 1;
  // These places leave the result at most 16 bits too long.
  unsigned places = (unsigned)lm_min(LM_LIMB_BITS - 3 - lm_leading_zeros(exponent), MOST_PLACES);
  return lm_limbs_for_bits(lm_low(lm_mul_wide(log2_above(a, an, places), exponent) >> places) + 1) + 1;
}

// r = a^exponent, for exponent >= 1. Returns its length.
static size_t odd_power(const lm_context *cx, lm_limb *r, size_t room, const lm_limb *a, size_t an,
                        size_t exponent) {
  unsigned squarings = LM_LIMB_BITS - 1 - lm_leading_zeros(exponent);
  unsigned products = (unsigned)__builtin_popcountll(exponent) - 1;
  // Each step moves the power to the other array, and the last must leave it in r.
  lm_limb *arrays[2] = {r, lm_take(cx, room)};
  unsigned steps = squarings + products;
  const lm_limb *power = a;
  size_t n = an;
  if (steps == 0) lm_copy(r, a, an);
  while (squarings-- > 0) {
    lm_limb *next = arrays[--steps % 2];
    lm_sqr(cx, next, power, n);
    n = lm_trim(next, 2 * n);
    power = next;
    if (exponent >> squarings & 1) {
      next = arrays[--steps % 2];
      lm_mul(cx, next, power, n, a, an);
      n = lm_trim(next, n + an);
      power = next;
    }
  }
  return n;
}

size_t lm_pow(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an, size_t exponent) {
  if (exponent == 0) {
    r[0] = 1;
    return 1;
  }
  size_t twos = lm_lowest_bit(a);
  size_t zero_limbs = twos * exponent / LM_LIMB_BITS;
  size_t room = lm_pow_limbs(a, an, exponent) - zero_limbs;
  lm_scratch_mark mark = lm_save(cx);
  a += twos / LM_LIMB_BITS;
  an -= twos / LM_LIMB_BITS;
  if (twos % LM_LIMB_BITS != 0) {
    lm_limb *odd = lm_take(cx, an);
    (void)cx->kernels->shift_right(odd, a, an, twos % LM_LIMB_BITS);
    a = odd;
    an = lm_trim(odd, an);
  }
  lm_zero(r, zero_limbs);
  r += zero_limbs;
  size_t n = odd_power(cx, r, room, a, an, exponent);
  unsigned zero_bits = twos * exponent % LM_LIMB_BITS;
  if (zero_bits != 0) {
    r[n] = cx->kernels->shift_left(r, r, n, zero_bits);
    n += r[n] != 0;
  }
  lm_release(cx, mark);
  return zero_limbs + n;
}
