// The transform's arithmetic on one limb, with R = 2^64. Twiddles multiply by Shoup's method, as in Harvey,
// "Faster arithmetic for number-theoretic transforms" (2014), and sums of products reduce by Montgomery's.
//
// Tidy values are below 2p. With 14 spare bits, forward butterflies never reduce: each of up to 23 levels
// adds 2p, so loose values are below 48p.
#include "vector/arch/portable/portable.h"

enum { LANES = 1 };

typedef lm_limb row;
typedef lm_wide accumulator;

typedef struct {
  lm_limb p, inverse;
} modulus;

typedef struct {
  lm_limb w;
  lm_limb ratio;  // floor(w R / p)
} twiddle;

LM_INLINE modulus modulus_of(const lm_ntt_field *field) { return (modulus){field->p, field->inverse}; }
LM_INLINE row load(const lm_limb *x) { return *x; }
LM_INLINE void store(lm_limb *x, row v) { *x = v; }
LM_INLINE void stream(lm_limb *x, row v) { store(x, v); }
LM_INLINE void transpose(const row *rows) { (void)rows; }

LM_INLINE row tidied(modulus m, row v) { return v - (v >> LM_NTT_PRIME_BITS) * m.p; }
LM_INLINE row least(modulus m, row v) { return lm_min(v, v - m.p); }
LM_INLINE row opposite(modulus m, row v) { return m.p - v; }
LM_INLINE row from_limbs(modulus m, const lm_limb *a) { return tidied(m, *a); }
LM_INLINE void store_residues(modulus m, lm_limb *r, row v) { *r = least(m, v); }

LM_INLINE row splat(modulus m, lm_limb x) {
  (void)m;
  return x;
}

LM_INLINE row from_residues(modulus m, const lm_limb *a) { return splat(m, *a); }
LM_INLINE row factor_of(modulus m, row v) { return splat(m, v); }

// w R = ratio p + v, which gives ratio modulo R, and then w.
LM_INLINE twiddle twiddle_of(modulus m, row v) {
  lm_limb ratio = (0 - v) * m.inverse;
  return (twiddle){lm_high(lm_mul_wide(ratio, m.p)) + 1, ratio};
}

LM_INLINE row times(modulus m, row v, twiddle w) { return v * w.w - lm_high(lm_mul_wide(v, w.ratio)) * m.p; }
LM_INLINE row add(modulus m, row x, row y) { return tidied(m, x + y); }
LM_INLINE row subtract(modulus m, row x, row y) { return tidied(m, x - y + 2 * m.p); }

LM_INLINE void split(modulus m, row *x, row *y, twiddle w, bool tidy) {
  (void)tidy;
  row product = times(m, *y, w);
  *y = *x + 2 * m.p - product;
  *x += product;
}

// Inputs are below 4p.
LM_INLINE void merge(modulus m, row *x, row *y, twiddle w, bool tidy) {
  row sum = *x + *y;
  *y = times(m, *x - *y + 4 * m.p, w);
  *x = tidy ? tidied(m, sum) : sum;
}

LM_INLINE accumulator empty(void) { return 0; }
LM_INLINE accumulator accumulate(accumulator sum, row a, row b) { return sum + lm_mul_wide(a, b); }
LM_INLINE accumulator twice(accumulator sum) { return 2 * sum; }

// The sum is below 7 (48p)^2 < p R.
LM_INLINE row total(modulus m, accumulator sum) {
  return lm_high(sum) + m.p - lm_high(lm_mul_wide(lm_low(sum) * m.inverse, m.p));
}

#include "vector/transform/ntt_passes.h"

const lm_ntt_kernels lm_portable_ntt = LM_NTT_KERNELS(LM_LIMB_BITS, NULL);
