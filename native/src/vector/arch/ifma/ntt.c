// The transform's arithmetic on eight 52-bit lanes, with R = 2^52. Twiddles multiply by Shoup's method, as in
// Harvey, "Faster arithmetic for number-theoretic transforms" (2014), and sums of products reduce by
// Montgomery's.
//
// A lane's value is its low 52 bits. IFMA ignores the bits above, so they are left to fill with carries. Tidy
// values are below 2p, and loose ones are any.
#include "vector/arch/ifma/digits.h"
#include "vector/arch/ifma/ifma.h"

enum { LANES = LM_LANES };

typedef lm_vec row;

typedef struct {
  row p, twice_p, minus_p, minus_inverse;
} modulus;

typedef struct {
  row w_less_1;
  row ratio;  // floor(w R / p)
} twiddle;

typedef struct {
  row low, high;
} accumulator;

LM_INLINE row load(const lm_limb *x) { return lm_vec_load(x); }
LM_INLINE void store(lm_limb *x, row v) { lm_vec_store(x, v); }
LM_INLINE void stream(lm_limb *x, row v) { lm_pack_stream(x, (lm_pack)v); }
LM_INLINE row plus(row x, row y) { return lm_vec_add(x, y); }
LM_INLINE row minus(row x, row y) { return _mm512_sub_epi64(x, y); }
LM_INLINE __mmask8 top_bits(row v) {
  return _mm512_test_epi64_mask(v, lm_vec_all((lm_limb)1 << (LM_DIGIT_BITS - 1)));
}

LM_INLINE modulus modulus_of(const lm_ntt_field *field) {
  return (modulus){lm_vec_all(field->p), lm_vec_all(2 * field->p), lm_vec_all(0 - field->p),
                   lm_vec_all(0 - field->inverse)};
}

LM_INLINE void transpose(row *rows) { lm_transpose_lanes(rows); }

// All 64 bits of v, made tidy: 2^50 - p is below 2^32, so the result is below 2^50 + 2^46.
LM_INLINE row tidied(modulus m, row v) {
  return lm_add_low(v, _mm512_srli_epi64(v, LM_NTT_PRIME_BITS), m.minus_p);
}

// A value in [-2p, 2p), made tidy.
LM_INLINE row lifted(modulus m, row v) { return _mm512_mask_add_epi64(v, top_bits(v), v, m.twice_p); }

LM_INLINE row least(modulus m, row v) {
  v = lm_vec_digit(v);
  return _mm512_min_epu64(v, minus(v, m.p));
}

LM_INLINE row factor_of(modulus m, row v) {
  (void)m;
  return v;
}

LM_INLINE row opposite(modulus m, row v) { return minus(m.p, v); }
LM_INLINE row splat(modulus m, lm_limb x) { return factor_of(m, lm_vec_all(x)); }
LM_INLINE row from_limbs(modulus m, const lm_limb *a) { return tidied(m, load(a)); }
LM_INLINE row from_residues(modulus m, const lm_limb *a) { return factor_of(m, load(a)); }
LM_INLINE void store_residues(modulus m, lm_limb *r, row v) { store(r, least(m, v)); }
LM_INLINE row add(modulus m, row x, row y) { return lifted(m, minus(plus(x, y), m.twice_p)); }
LM_INLINE row subtract(modulus m, row x, row y) { return lifted(m, minus(x, y)); }

// w R = ratio p + v, which gives ratio modulo R, and then w.
LM_INLINE twiddle twiddle_of(modulus m, row v) {
  row ratio = lm_add_low(lm_vec_zero(), v, m.minus_inverse);
  return (twiddle){lm_add_high(lm_vec_zero(), ratio, m.p), ratio};
}

LM_INLINE row times(modulus m, row v, twiddle w) {
  row quotient = lm_add_high(lm_vec_zero(), v, w.ratio);
  return lm_add_low(lm_add_low(v, v, w.w_less_1), quotient, m.minus_p);
}

// Taking 2p from a value that has its top bit leaves it below 2^52 - 2p, as the others are.
LM_INLINE void split(modulus m, row *x, row *y, twiddle w, bool tidy) {
  (void)tidy;
  row product = times(m, *y, w);
  row first = _mm512_mask_sub_epi64(*x, top_bits(*x), *x, m.twice_p);
  *x = plus(first, product);
  *y = minus(plus(first, m.twice_p), product);
}

LM_INLINE void merge(modulus m, row *x, row *y, twiddle w, bool tidy) {
  (void)tidy;
  row negated = minus(m.twice_p, *y);
  *y = times(m, plus(*x, negated), w);
  *x = lifted(m, minus(*x, negated));
}

LM_INLINE accumulator empty(void) { return (accumulator){lm_vec_zero(), lm_vec_zero()}; }
LM_INLINE accumulator twice(accumulator sum) {
  return (accumulator){plus(sum.low, sum.low), plus(sum.high, sum.high)};
}

LM_INLINE accumulator accumulate(accumulator sum, row a, row b) {
  return (accumulator){lm_add_low(sum.low, a, b), lm_add_high(sum.high, a, b)};
}

// Adding the multiple of p that clears the low digit rounds low up to a multiple of R.
LM_INLINE row total(modulus m, accumulator sum) {
  row carry = lm_vec_excess(plus(sum.low, lm_vec_all(LM_DIGIT_MAX)));
  return tidied(m,
                lm_add_high(plus(sum.high, carry), lm_add_low(lm_vec_zero(), sum.low, m.minus_inverse), m.p));
}

#include "vector/transform/ntt_passes.h"

// Each coefficient is three limbs, which go to its own lane and the next two.
static void recombine(lm_limb *r, size_t n, lm_limb *const digits[], lm_limb p, lm_limb q) {
  lm_wide pq = lm_mul_wide(p, q);
  row pq_low = lm_vec_all(lm_low(pq));
  row pq_high = lm_vec_all(lm_low(pq >> LM_DIGIT_BITS));
  const lm_limb *first = digits[0];
  const lm_limb *second = digits[1];
  const lm_limb *third = digits[2];
  row last_middle = lm_vec_zero();
  row last_top = lm_vec_zero();
  row last_small = lm_vec_zero();
  unsigned carry = 0;
  for (size_t i = 0; i < n; i += LANES) {
    row y = load(second + i);
    row z = load(third + i);
    row d0 = lm_add_low(lm_add_low(load(first + i), y, lm_vec_all(p)), z, pq_low);
    row d1 =
        plus(lm_add_high(lm_add_high(lm_add_low(lm_vec_zero(), z, pq_high), y, lm_vec_all(p)), z, pq_low),
             lm_vec_excess(d0));
    row d2 = lm_add_high(lm_vec_excess(d1), z, pq_high);
    row bottom = _mm512_shrdi_epi64(_mm512_slli_epi64(d0, 12), d1, 12);
    row middle = _mm512_shrdi_epi64(_mm512_slli_epi64(d1, 12), d2, 24);
    row top = _mm512_alignr_epi64(_mm512_srli_epi64(d2, 24), last_top, LANES - 1);
    last_top = _mm512_srli_epi64(d2, 24);

    // top is small, so it can take the carries of the first sum and pass them one lane up.
    row sum = plus(bottom, _mm512_alignr_epi64(middle, last_middle, LANES - 1));
    last_middle = middle;
    top = _mm512_mask_sub_epi64(top, _mm512_cmplt_epu64_mask(sum, bottom), top, lm_vec_all(LM_LIMB_MAX));
    row small = _mm512_alignr_epi64(top, last_small, LANES - 1);
    last_small = top;
    sum = plus(sum, small);

    // Adding the lanes that make a carry to those that pass one on shows where each carry lands.
    unsigned passes = _mm512_cmpeq_epu64_mask(sum, lm_vec_all(LM_LIMB_MAX));
    carry += 2 * (unsigned)_mm512_cmplt_epu64_mask(sum, small) + passes;
    sum = _mm512_mask_sub_epi64(sum, (__mmask8)(carry ^ passes), sum, lm_vec_all(LM_LIMB_MAX));
    carry >>= LANES;
    _mm512_mask_storeu_epi64(r + i, (__mmask8)_bzhi_u32(0xff, (unsigned)lm_min(n - i, LANES)), sum);
  }
}

const lm_ntt_kernels lm_ifma_ntt = LM_NTT_KERNELS(LM_DIGIT_BITS, recombine);
