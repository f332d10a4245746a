// Schoolbook products of limb arrays, through 48-bit digits in doubles. Three limbs make a vector of four.
//
// A fused multiply-add on a sum that is biased by 2^100 keeps the high 48 bits of a product, and a second one
// recovers exactly what the first rounded off (after Emmart, Zheng and Weems, "Faster modular exponentiation
// using double precision floating point arithmetic on the GPU", 2018).
// In a run of 16 products the high sum stays in [2^100, 2^101) and the low one within 2^51 of its bias,
// so both keep their exponents, and their bits are integers that can be added up.
//
// A column is one vector of the product. Digit s of a vector of b, times a vector of a, belongs s lanes
// further up than it lands, and its high half s + 1. So a column keeps one sum for each distance. They are
// put together in a second pass, since that long chain would hold up the products of the next column.
#include "vector/arch/adx/adx.h"
#include "vector/arch/adx/doubles.h"
#include "vector/exact_sum.h"
#include "vector/limbs.h"

enum {
  LANES = 4,
  DISTANCES = LANES + 1,
  DIGIT_BITS = 48,
  VECTOR_LIMBS = 3,
  RUN = 16,
  BATCH = 6,            // columns between second passes; more would be more scratch to wipe
  MOST_LIMBS = 16000,   // of the shorter factor, so that a digit's total stays under 2^63
  FEWEST_LIMBS = 11,    // of the shorter factor, and
  FEWEST_TERMS = 540,   // of a product, or
  FEWEST_SQUARED = 37,  // the limbs of a square, to repay the conversions
};

static const double HIGH_BIAS = 0x1p100;

// Sums of products, by the digit of b that made them.
typedef struct {
  lm_exact_sum at[LANES];
} run;

typedef union {
  lm_pack at[DISTANCES];
  lm_limb lanes[DISTANCES][LANES];
} column;

static size_t vectors_for(size_t limbs) { return lm_ceil_div(limbs, VECTOR_LIMBS); }

// From limbs 0, 1, 1 and 2.
LM_INLINE __m256d digits_of(__m256i limbs) {
  const lm_pack bytes = {0x8080050403020100, 0x80800b0a09080706, 0x8080090807060504, 0x80800f0e0d0c0b0a};
  return lm_doubles_of((lm_pack)_mm256_shuffle_epi8(limbs, (__m256i)bytes), 1, 0);
}

LM_INLINE void to_digits(__m256d *digits, const lm_limb *a, size_t n) {
  for (; n > VECTOR_LIMBS; n -= VECTOR_LIMBS, a += VECTOR_LIMBS) {
    *digits++ = digits_of(_mm256_permute4x64_epi64((__m256i)lm_pack_load(a), 0x94));
  }
  lm_limb middle = n > 1 ? a[1] : 0;
  *digits = digits_of((__m256i)(lm_pack){a[0], middle, middle, n > 2 ? a[2] : 0});
}

LM_INLINE run empty_run(void) {
  const lm_exact_sum empty = {lm_all(HIGH_BIAS), lm_all(LM_ROUNDER)};
  return (run){{empty, empty, empty, empty}};
}

LM_INLINE void add_term(run *sums, __m256d a, const __m256d *b) {
  LM_UNROLL
  for (size_t s = 0; s < LANES; s++) {
    lm_add_exact_product(&sums->at[s], a, _mm256_broadcast_sd((const double *)b + s));
  }
}

// first b[0] + a[1] b[-1] + ... + a[more] b[-more].
LM_INLINE run run_of(__m256d first, const __m256d *a, const __m256d *b, size_t more) {
  run sums = empty_run();
  add_term(&sums, first, b);
  for (const __m256d *last = b - more; b != last;) add_term(&sums, *++a, --b);
  for (size_t s = 0; s < LANES; s++) {
    LM_ASSERT(lm_keeps_exponent(sums.at[s], 1.5 * HIGH_BIAS));
    LM_ASSERT(lm_doubles_within(sums.at[s].low - LM_ROUNDER, 0x1p51));
  }
  return sums;
}

// The bits of the sums. Each digit of the product will gather those of four biases of either kind.
LM_INLINE void set_column(column *c, run sums) {
  c->at[0] = (lm_pack)sums.at[0].low - LANES * ((lm_pack)lm_all(HIGH_BIAS) + (lm_pack)lm_all(LM_ROUNDER));
  LM_UNROLL
  for (size_t s = 1; s < LANES; s++) c->at[s] = (lm_pack)sums.at[s].low + (lm_pack)sums.at[s - 1].high;
  c->at[LANES] = (lm_pack)sums.at[LANES - 1].high;
}

LM_INLINE void add_to_column(column *c, run sums) {
  column more;
  column biases;
  set_column(&more, sums);
  set_column(&biases, empty_run());
  LM_UNROLL
  for (size_t s = 0; s < DISTANCES; s++) c->at[s] += more.at[s] - biases.at[s];
}

// The sum of x[k - j] y[j] for j in [first, end). A square takes each product of two different vectors once,
// with x as twice y, so its runs are half as long.
LM_INLINE void fill_column(column *c, const __m256d *x, const __m256d *y, size_t k, size_t first, size_t end,
                           bool square) {
  const size_t longest = square ? RUN / 2 : RUN;
  if (__builtin_expect(first >= end, 0)) {
    set_column(c, empty_run());
    return;
  }
  size_t more = end - 1 - first;
  x += k - (end - 1);
  y += end - 1;
  set_column(c, run_of(*(square && 2 * (end - 1) == k ? y : x), x, y, lm_min(more, longest - 1)));
  while (more >= longest) {
    more -= longest;
    x += longest;
    y -= longest;
    add_to_column(c, run_of(*x, x, y, lm_min(more, longest - 1)));
  }
}

// Writes a column's digits, and returns its carry. Each is stored with two bytes too many, which the next
// overwrites.
LM_INLINE int64_t carry_column(lm_limb *r, const column *c, const column *below, int64_t carry) {
  LM_UNROLL
  for (size_t i = 0; i < LANES; i++) {
    lm_limb digit = 0;
    LM_UNROLL
    for (size_t s = 0; s < DISTANCES; s++)
      digit += s <= i ? c->lanes[s][i - s] : below->lanes[s][LANES + i - s];
    carry += (int64_t)lm_opaque(digit);
    memcpy((char *)r + i * DIGIT_BITS / 8, &carry, sizeof carry);
    carry >>= DIGIT_BITS;
  }
  return carry;
}

// The columns left out add up to less than bn B^(from - 1).
LM_INLINE void columns(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b,
                       size_t bn, size_t from, size_t to, bool square) {
  size_t a_vectors = vectors_for(an);
  size_t b_vectors = vectors_for(bn);
  size_t first = (from - lm_min(from, VECTOR_LIMBS + 1)) / VECTOR_LIMBS;
  size_t end = vectors_for(to);
  lm_scratch_mark mark = lm_scratch_save(scratch);
  column *batch = (column *)lm_scratch_take(
      scratch, ((BATCH + 1) * DISTANCES + a_vectors + b_vectors) * LANES + (end - first) * VECTOR_LIMBS + 1);
  __m256d *x = (__m256d *)(batch + BATCH + 1);
  __m256d *y = x + a_vectors;
  to_digits(y, b, bn);
  if (square) {
    for (size_t i = 0; i < b_vectors; i++) x[i] = y[i] + y[i];
  } else {
    to_digits(x, a, an);
  }
  lm_limb *limbs = (lm_limb *)(y + b_vectors);
  lm_limb *next = limbs;
  int64_t carry = 0;
  set_column(batch + BATCH, empty_run());
  for (size_t k = first; k < end;) {
    batch[0] = batch[BATCH];
    column *last = batch + lm_min(end - k, BATCH);
    for (column *c = batch + 1; c <= last; c++, k++) {
      fill_column(c, x, y, k, k - lm_min(k, a_vectors - 1), lm_min((square ? k / 2 : k) + 1, b_vectors),
                  square);
    }
    for (column *c = batch; c < last; c++, next += VECTOR_LIMBS) carry = carry_column(next, c + 1, c, carry);
  }
  lm_copy(r, limbs + (from - first * VECTOR_LIMBS), to - from);
  lm_scratch_release(scratch, mark);
}

static void band(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b, size_t bn,
                 size_t from, size_t to) {
  columns(scratch, r, a, lm_min(an, to), b, lm_min(bn, to), from, to, false);
}

static bool suits(size_t an, size_t bn) {
  return bn >= FEWEST_LIMBS && an * bn >= FEWEST_TERMS && bn <= MOST_LIMBS;
}

// A band wastes fewer terms on vectors of three limbs than on strips of eight, so it gains sooner.
void lm_adx_long_mul_band(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b,
                          size_t bn, size_t from, size_t to) {
  (suits(2 * an, bn) ? band : lm_adx_mul_band)(scratch, r, a, an, b, bn, from, to);
}

void lm_adx_long_mul(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b,
                     size_t bn) {
  if (suits(an, bn)) {
    band(scratch, r, a, an, b, bn, 0, an + bn);
  } else {
    lm_adx_mul(scratch, r, a, an, b, bn);
  }
}

void lm_adx_long_sqr(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t n) {
  if (n >= FEWEST_SQUARED && n <= MOST_LIMBS) {
    columns(scratch, r, a, n, a, n, 0, 2 * n, true);
  } else {
    lm_adx_sqr(scratch, r, a, n);
  }
}
