// Schoolbook products through 52-bit digits, a column of vector/arch/ifma/column.h at a time.
//
// Unlike the strips of the working forms, it takes exact digits, and turning a column back into limbs
// overlaps the products of the next.
#include <string.h>

#include "vector/arch/adx/adx.h"
#include "vector/arch/ifma/column.h"
#include "vector/arch/ifma/ifma.h"

enum {
  MOST_LIMBS = 1600,    // of the shorter factor: under 2,048 digits, so that no lane overflows
  FEWEST_LIMBS = 4,     // of the shorter factor, and
  FEWEST_TERMS = 100,   // of a product, or
  FEWEST_SQUARED = 12,  // the limbs of a square, to repay the conversions
  VECTOR_WORDS = LM_VEC_BYTES / sizeof(lm_word),
};

// A number outside the kernels: limbs, or words in Java's order.
typedef struct {
  void *start;
  size_t n;
  bool in_words;
} number;

LM_INLINE number limbs_at(const lm_limb *a, size_t n) { return (number){(void *)a, n, false}; }
LM_INLINE number words_at(const lm_word *a, size_t n) { return (number){(void *)a, n, true}; }

LM_INLINE size_t vectors_of(number a) {
  return lm_ceil_div(a.in_words ? a.n : a.n * LM_WORDS_PER_LIMB, VECTOR_WORDS);
}

// In Java's order, vector v is the last 13 of the 16 words that end here. The mask has those that exist,
// and nothing touches the others, which may lie before the array.
LM_INLINE size_t end_of_words(number a, size_t v) { return a.n - v * VECTOR_WORDS; }
LM_INLINE __mmask16 mask_of_words(size_t end) { return (__mmask16)(0xffff0000 >> lm_min(end, VECTOR_WORDS)); }

LM_INLINE lm_vec read_vector(number a, size_t v) {
  if (!a.in_words) return lm_digits_of_limbs(a.start, a.n, v);
  size_t end = end_of_words(a, v);
  lm_vec words = _mm512_maskz_loadu_epi32(mask_of_words(end), (const lm_word *)a.start + end - 16);
  return lm_digits_of_bytes(words, 15 * sizeof(lm_word));
}

LM_INLINE void write_vector(number r, size_t v, lm_vec digits) {
  if (r.in_words) {
    size_t end = end_of_words(r, v);
    _mm512_mask_storeu_epi32((lm_word *)r.start + end - 16, mask_of_words(end),
                             lm_bytes_of_digits(digits, true));
  } else {
    lm_digits_to_limbs(r.start, r.n, v, digits);
  }
}

// What one column leaves to the next.
typedef struct {
  lm_column below;
  lm_carrier carrier;
} spill;

// Carries the column, and writes it as vector v of r.
LM_INLINE void write_column(number r, size_t v, spill *from_below, lm_column column) {
  lm_vec halves[2] = {column.at[0], from_below->below.at[LM_LANES]};
  LM_UNROLL
  for (size_t s = 1; s < LM_LANES; s++) {
    halves[s % 2] = lm_vec_add(halves[s % 2], lm_lanes(column.at[s], from_below->below.at[s], LM_LANES - s));
  }
  from_below->below = column;
  lm_vec sum = lm_vec_add(halves[0], halves[1]);
  // Only the kernels on limbs promise constant time.
  write_vector(
      r, v,
      r.in_words ? lm_carry_public(&from_below->carrier.excess, sum) : lm_carry(&from_below->carrier, sum));
}

// Adds vector k - j of x times vector j of y, for j in [first, end).
LM_INLINE void add_terms(lm_column *column, const lm_limb *x, const lm_limb *y, size_t k, size_t first,
                         size_t end) {
  for (size_t j = first; j < end; j++)
    lm_add_term(column, lm_vec_load(x + (k - j) * LM_LANES), y + j * LM_LANES);
}

// r = a b from column `first` on, without what the columns below would pass up. x has room for the digits of
// both.
LM_INLINE void multiply(number r, number a, number b, size_t first, lm_limb *x) {
  size_t a_vectors = vectors_of(a);
  size_t b_vectors = vectors_of(b);
  lm_limb *y = x + a_vectors * LM_LANES;
  for (size_t v = 0; v < b_vectors; v++) lm_vec_store(y + v * LM_LANES, read_vector(b, v));
  for (size_t v = 0; v < a_vectors; v++) lm_vec_store(x + v * LM_LANES, read_vector(a, v));
  spill state = {0};
  for (size_t k = first, end = first + vectors_of(r); k < end; k++) {
    lm_column column = {0};
    add_terms(&column, x, y, k, k - lm_min(k, a_vectors - 1), lm_min(k + 1, b_vectors));
    write_column(r, k - first, &state, column);
  }
}

// Column k of a square. Vector i meets itself, and twice the number below it. That is the lower vectors of
// `doubled`, and the bit which doubling moves into vector i.
LM_INLINE lm_column square_column(const lm_limb *x, const lm_limb *doubled, size_t vectors, size_t k) {
  lm_column column = {0};
  if (k % 2 == 0) {
    const lm_limb *own = x + k / 2 * LM_LANES;
    lm_vec digits = lm_vec_load_once(own);
    if (k > 0) column.at[0] = lm_times_top_bit(digits, own - LM_LANES);
    lm_add_term(&column, digits, own);
  }
  add_terms(&column, x, doubled, k, k - lm_min(k, vectors - 1), (k + 1) / 2);
  return column;
}

// r = a^2. x has room for the digits of a twice. If `fixed` is not 0, a has that many vectors, and the
// columns that r must then have are unrolled.
LM_INLINE void square(number r, number a, lm_limb *x, size_t fixed) {
  size_t vectors = fixed != 0 ? fixed : vectors_of(a);
  lm_limb *doubled = x + vectors * LM_LANES;
  lm_vec below = lm_vec_zero();
  for (size_t v = 0; v < vectors; v++) {
    lm_vec digits = read_vector(a, v);
    lm_vec_store(x + v * LM_LANES, digits);
    lm_vec_store(doubled + v * LM_LANES, lm_doubled(digits, below));
    below = digits;
  }
  // Otherwise the compiler would spread each digit by shuffles, where a load does it for nothing.
  __asm__("" : "+r"(x), "+r"(doubled));
  spill state = {0};
  size_t k = 0;
  LM_UNROLL
  for (; k + 1 < 2 * fixed; k++) write_column(r, k, &state, square_column(x, doubled, vectors, k));
  for (; k < vectors_of(r); k++) write_column(r, k, &state, square_column(x, doubled, vectors, k));
}

static bool suits(size_t an, size_t bn) {
  return bn >= FEWEST_LIMBS && an * bn >= FEWEST_TERMS && bn <= MOST_LIMBS;
}

static void columns(lm_scratch *scratch, lm_limb *r, size_t n, const lm_limb *a, size_t an, const lm_limb *b,
                    size_t bn, size_t first) {
  lm_scratch_mark mark = lm_scratch_save(scratch);
  size_t vectors = vectors_of(limbs_at(a, an)) + vectors_of(limbs_at(b, bn));
  multiply(limbs_at(r, n), limbs_at(a, an), limbs_at(b, bn), first,
           lm_scratch_take(scratch, vectors * LM_LANES));
  lm_scratch_release(scratch, mark);
}

// The columns left out add less than 2^13 to the second column that is taken, so it starts at least 2 bytes
// below the band.
void lm_ifma_mul_band(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b,
                      size_t bn, size_t from, size_t to) {
  if (!suits(an, bn)) {
    lm_adx_mul_band(scratch, r, a, an, b, bn, from, to);
  } else if (from == 0) {
    columns(scratch, r, to, a, an, b, bn, 0);
  } else {
    size_t second = (from * sizeof *r - 2) / LM_VEC_BYTES;
    size_t first = second - lm_min(second, 1);
    size_t guard_bytes = from * sizeof *r - first * LM_VEC_BYTES;
    size_t n = lm_ceil_div(guard_bytes, sizeof *r) + (to - from);
    lm_scratch_mark mark = lm_scratch_save(scratch);
    lm_limb *guarded = lm_scratch_take(scratch, n);
    columns(scratch, guarded, n, a, an, b, bn, first);
    memcpy(r, (const char *)guarded + guard_bytes, (to - from) * sizeof *r);
    lm_scratch_release(scratch, mark);
  }
}

void lm_ifma_mul(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b, size_t bn) {
  if (suits(an, bn)) {
    columns(scratch, r, an + bn, a, an, b, bn, 0);
  } else {
    lm_adx_mul(scratch, r, a, an, b, bn);
  }
}

void lm_ifma_sqr(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t n) {
  if (n < FEWEST_SQUARED || n > MOST_LIMBS) {
    lm_adx_sqr(scratch, r, a, n);
    return;
  }
  lm_scratch_mark mark = lm_scratch_save(scratch);
  square(limbs_at(r, 2 * n), limbs_at(a, n),
         lm_scratch_take(scratch, 2 * vectors_of(limbs_at(a, n)) * LM_LANES), 0);
  lm_scratch_release(scratch, mark);
}

_Static_assert(LM_WORD_PRODUCT_WORDS <= LM_WORD_PRODUCT_WORK_LIMBS / (2 * LM_LANES) * VECTOR_WORDS,
               "the digits would not fit");

void lm_ifma_word_product(lm_word *r, size_t size, const lm_word *a, size_t an, const lm_word *b, size_t bn,
                          lm_limb *work) {
  // In the shortest squares, loops would be a sixth of the time.
  size_t vectors = vectors_of(words_at(a, an));
  if (a != b) {
    multiply(words_at(r, size), words_at(a, an), words_at(b, bn), 0, work);
  } else if (vectors == 2) {
    square(words_at(r, size), words_at(a, an), work, 2);
  } else if (vectors == 3) {
    square(words_at(r, size), words_at(a, an), work, 3);
  } else {
    square(words_at(r, size), words_at(a, an), work, 0);
  }
  // The zeros are opaque, or this would become a call of memset.
  lm_pack zeros = lm_pack_opaque((lm_pack){0});
  for (size_t v = vectors + vectors_of(words_at(b, bn)); v-- > 0;) {
    lm_pack_store(work + v * LM_LANES, zeros);
  }
}
