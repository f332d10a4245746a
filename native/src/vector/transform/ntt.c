// The constants of the transform's fields. They take a few thousand products, once, when a back end starts.
#include "vector/transform/ntt.h"

#include "word/reciprocal.h"

enum { ROOT_ORDER_BITS = LM_NTT_MAX_DEPTH + 3, SPARE_BITS = LM_LIMB_BITS - LM_NTT_PRIME_BITS };

// The largest primes under 2^50 that are 1 modulo 2^ROOT_ORDER_BITS, each with a number that is no square.
static const struct {
  lm_limb p, nonsquare;
} PRIMES[LM_NTT_MAX_PRIMES] = {
    {0x3ffffe4000001, 5}, {0x3ffffdc000001, 3}, {0x3ffff78000001, 17}, {0x3ffff48000001, 7}};

typedef struct {
  lm_limb p;
  lm_limb reciprocal;  // of p, shifted to fill a limb
} divisor;

// a b mod p. Needs: b < p.
static lm_limb times(divisor d, lm_limb a, lm_limb b) {
  lm_wide product = lm_mul_wide(a, b << SPARE_BITS);
  lm_limb remainder = 0;
  (void)lm_divide_2by1(&remainder, lm_high(product), lm_low(product), d.p << SPARE_BITS, d.reciprocal);
  return remainder >> SPARE_BITS;
}

static lm_limb power(divisor d, lm_limb base, lm_limb exponent) {
  lm_limb result = 1;
  for (base %= d.p; exponent != 0; exponent /= 2) {
    if (exponent % 2 != 0) result = times(d, result, base);
    base = times(d, base, base);
  }
  return result;
}

// root has order 2^ROOT_ORDER_BITS.
static void fill_first_roots(divisor d, lm_ntt_first_roots first, lm_limb root, lm_limb radix) {
  lm_limb z[ROOT_ORDER_BITS - 1];
  for (size_t b = ROOT_ORDER_BITS - 1; b-- > 0; root = times(d, root, root)) z[b] = root;
  for (size_t depth = 0; depth < LM_NTT_MAX_DEPTH; depth++) {
    first[depth][0] = radix;
    for (size_t t = 1; t < LM_NTT_MAX_LANES; t++) {
      first[depth][t] = times(d, first[depth][t & (t - 1)], z[depth + lm_trailing_zeros(t)]);
    }
  }
}

static void fill_field(lm_ntt_field *field, size_t prime, const lm_ntt_kernels *kernels) {
  lm_limb p = PRIMES[prime].p;
  divisor d = {p, lm_reciprocal(p << SPARE_BITS)};
  lm_limb radix = power(d, 2, kernels->radix_bits);
  field->p = p;
  field->inverse = lm_inverse_mod_limb(p);
  for (size_t i = 0; i < prime; i++) field->earlier[i] = times(d, power(d, PRIMES[i].p, p - 2), radix);
  // Since n divides p - 1, the inverse of n is p - (p - 1) / n.
  for (size_t depth = 0; depth <= LM_NTT_MAX_DEPTH; depth++) {
    field->scale[depth] = times(d, p - (p - 1) / (kernels->lanes << depth), times(d, radix, radix));
  }
  field->bias[0] = times(d, LM_LIMB_MAX, power(d, 2, 85));
  field->bias[1] = times(d, LM_LIMB_MAX, power(d, 2, 128));
  lm_limb root = power(d, PRIMES[prime].nonsquare, (p - 1) >> ROOT_ORDER_BITS);
  fill_first_roots(d, field->forward, root, radix);
  fill_first_roots(d, field->backward, power(d, root, ((lm_limb)1 << ROOT_ORDER_BITS) - 1), radix);
}

void lm_ntt_fill_fields(const lm_ntt_kernels *kernels) {
  for (size_t i = 0; i < LM_NTT_MAX_PRIMES; i++) fill_field(kernels->fields + i, i, kernels);
}
