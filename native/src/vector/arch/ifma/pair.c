// A 2 x 2 matrix times a pair of numbers, eight limbs at a time and with no change of radix.
//
// Each limb and each entry is cut into its low 52 bits and the rest. Every lane then forms its two-limb sum
// of products on its own, the high limbs move up one lane, and the last carries ripple through a mask
// register.
#include <immintrin.h>
#include <stdlib.h>

#include "vector/arch/adx/adx.h"
#include "vector/arch/ifma/ifma.h"
#include "vector/gcd/signed_row.h"

enum { LANES = 8, DIGIT_BITS = 52, REST_BITS = LM_LIMB_BITS - DIGIT_BITS };

// Shorter numbers are done sooner one limb at a time.
enum { FEWEST_LIMBS = 8 };

typedef struct {
  __m512i digit[2];  // the magnitudes; IFMA ignores their high bits
  __m512i rest[2];
  __m512i negative[2];
  __m512i high;  // the last lane is due to the next limb
  unsigned carry;
} vector_row;

LM_INLINE vector_row vector_row_of(const int64_t entries[2], bool is_signed) {
  vector_row row = {.high = _mm512_setzero_si512()};
  LM_UNROLL
  for (size_t k = 0; k < 2; k++) {
    __m512i entry = _mm512_set1_epi64(entries[k]);
    row.negative[k] = is_signed ? _mm512_srai_epi64(entry, LM_LIMB_BITS - 1) : _mm512_setzero_si512();
    row.digit[k] = _mm512_abs_epi64(entry);
    row.rest[k] = _mm512_srli_epi64(row.digit[k], DIGIT_BITS);
    row.high = _mm512_add_epi64(row.high, _mm512_and_si512(row.digit[k], row.negative[k]));
  }
  return row;
}

// The next eight limbs of a row times the pair. Unless `wide`, the entries are below 2^52.
LM_INLINE __m512i dot(vector_row *row, const __m512i pair[2], bool wide) {
  __m512i low = _mm512_setzero_si512();  // these three weigh 1, 2^52 and 2^104
  __m512i middle = low;
  __m512i top = low;
  LM_UNROLL
  for (size_t k = 0; k < 2; k++) {
    __m512i digit = _mm512_xor_si512(pair[k], row->negative[k]);
    __m512i rest = _mm512_srli_epi64(digit, DIGIT_BITS);
    low = _mm512_madd52lo_epu64(low, digit, row->digit[k]);
    middle = _mm512_madd52hi_epu64(middle, digit, row->digit[k]);
    middle = _mm512_madd52lo_epu64(middle, rest, row->digit[k]);
    top = _mm512_madd52hi_epu64(top, rest, row->digit[k]);
    if (wide) {
      middle = _mm512_madd52lo_epu64(middle, digit, row->rest[k]);
      top = _mm512_madd52hi_epu64(top, digit, row->rest[k]);
      top = _mm512_madd52lo_epu64(top, rest, row->rest[k]);
    }
  }
  __m512i limb = _mm512_add_epi64(low, _mm512_slli_epi64(middle, DIGIT_BITS));
  middle = _mm512_add_epi64(middle, _mm512_srli_epi64(low, DIGIT_BITS));
  __m512i high =
      _mm512_add_epi64(_mm512_srli_epi64(middle, REST_BITS), _mm512_slli_epi64(top, DIGIT_BITS - REST_BITS));
  __m512i sum = _mm512_add_epi64(limb, _mm512_alignr_epi64(high, row->high, LANES - 1));
  row->high = high;

  // Adding the masks as integers carries through the lanes that are all ones.
  __m512i ones = _mm512_set1_epi64(-1);
  unsigned passes = _mm512_cmpeq_epi64_mask(sum, ones);
  unsigned carries = 2 * (unsigned)_mm512_cmplt_epu64_mask(sum, limb) + row->carry + passes;
  row->carry = carries >> LANES;
  return _mm512_mask_sub_epi64(sum, (__mmask8)(carries ^ passes), sum, ones);
}

LM_INLINE void apply(lm_limb *x, lm_limb *y, size_t n, const lm_limb_matrix *m, bool wide, bool is_signed) {
  vector_row upper = vector_row_of(m->at[0], is_signed);
  vector_row lower = vector_row_of(m->at[1], is_signed);
  for (; n > LANES; n -= LANES, x += LANES, y += LANES) {
    __m512i pair[2] = {_mm512_loadu_si512(x), _mm512_loadu_si512(y)};
    _mm512_storeu_si512(x, dot(&upper, pair, wide));
    _mm512_storeu_si512(y, dot(&lower, pair, wide));
  }
  __mmask8 last = (__mmask8)((1U << n) - 1);
  __m512i pair[2] = {_mm512_maskz_loadu_epi64(last, x), _mm512_maskz_loadu_epi64(last, y)};
  _mm512_mask_storeu_epi64(x, last, dot(&upper, pair, wide));
  _mm512_mask_storeu_epi64(y, last, dot(&lower, pair, wide));
}

void lm_ifma_apply_ct(lm_limb *x, lm_limb *y, size_t n, const lm_limb_matrix *m) {
  apply(x, y, n, m, true, true);
}

void lm_ifma_apply(lm_limb *x, lm_limb *y, size_t n, const lm_limb_matrix *m) {
  lm_limb sizes =
      (lm_limb)(llabs(m->at[0][0]) | llabs(m->at[0][1]) | llabs(m->at[1][0]) | llabs(m->at[1][1]));
  if (n < FEWEST_LIMBS) {
    lm_adx_apply(x, y, n, m);
  } else if (sizes >> DIGIT_BITS != 0) {
    lm_ifma_apply_ct(x, y, n, m);
  } else if ((m->at[0][0] | m->at[0][1] | m->at[1][0] | m->at[1][1]) < 0) {
    apply(x, y, n, m, false, true);
  } else {
    apply(x, y, n, m, false, false);
  }
}
