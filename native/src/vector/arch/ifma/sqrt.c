// The square root by long division, in base W^7, where W = 2^52.
//
// The number is scaled to a fraction A in [1/4, 1), and its root is a sum of blocks q[k] / W^7k. Each block
// is a fraction of vector/arch/ifma/fraction.h, so its top digit overlaps the lowest of the block before, and
// makes up what that one lacked. No block is therefore ever corrected:
//
//   q[0]   7 6 5 4 3 2 1 0
//   q[1]                 7 6 5 4 3 2 1 0
//   q[2]                               7 6 5 4 3 2 1 0
//
// If the blocks so far add up to S and lack D, then the remainder A - S^2 is 2 D sqrt(A) - D^2. Dividing it
// by 2 sqrt(A) gives the next block, which falls short of D. Only the eight digits of the remainder at that
// block's place are ever computed. Those above them are zero, and a margin stands in for those below.
#include "vector/arch/ifma/column.h"
#include "vector/arch/ifma/fraction.h"
#include "vector/arch/ifma/ifma.h"
#include "vector/limbs.h"

enum {
  STEP_DIGITS = LM_LANES - 1,
  STEP_BITS = STEP_DIGITS * LM_DIGIT_BITS,
  // A digit of S^2 is a sum of at most 18 half products for each block.
  MOST_BLOCKS = 200,
  // Over twice what the digits of S^2 below a block's place carry into it, in units.
  MARGIN = 1 << 13,
  // The first block lacks fewer units than this.
  FIRST_ERROR = 1 << 28,
  // Any other lacks fewer than this: the margin, 2^4 from D^2, and under 2^6 from the inverse and the
  // roundings.
  LATER_ERROR = 2 * MARGIN,
};

_Static_assert(LM_SQRT_KERNEL_LIMBS < MOST_BLOCKS * STEP_BITS / LM_LIMB_BITS, "a lane would overflow");

LM_INLINE lm_vec times(lm_vec x, lm_limb factor) { return (lm_vec)((lm_pack)x * factor); }
LM_INLINE lm_vec inverted(lm_vec x) { return _mm512_xor_si512(x, lm_vec_all(LM_DIGIT_MAX)); }

// sum + a digit / W, uncarried, and less than 1 unit short. `digit` is the same in every lane.
LM_INLINE lm_vec add_scaled(lm_vec sum, lm_vec a, lm_vec digit) {
  return lm_vec_add(lm_add_high(sum, a, digit),
                    lm_add_low(lm_vec_zero(), lm_lanes(lm_vec_zero(), a, 1), digit));
}

LM_INLINE lm_vec carried_product(lm_vec sum, lm_vec a, const lm_fraction_factor *b) {
  return lm_fraction_carry(lm_fraction_mul_add(sum, a, b));
}

// 1 / sqrt(1 - 4f) - 1, by its binomial series 2f + 6f^2 + 20f^3 + ..., in Estrin's order. For f < 3.2 / W
// the terms from 12870 f^8 on are under 2^27.2 units, and the roundings under 2^11.
LM_INLINE lm_vec series(lm_vec f) {
  LM_ASSERT(((lm_pack)f)[LM_LANES - 1] <= 3);
  lm_fraction_factor by_f = lm_fraction_factor_of(f);
  lm_vec square = carried_product(lm_vec_zero(), f, &by_f);
  lm_fraction_factor by_square = lm_fraction_factor_of(square);
  lm_vec fourth = carried_product(lm_vec_zero(), square, &by_square);
  lm_vec upper = lm_vec_add(times(f, 252), times(square, 924));
  upper = carried_product(upper, lm_fraction_carry(times(f, 3432)), &by_square);
  lm_vec lower = lm_vec_add(times(f, 2), times(square, 6));
  lower = lm_fraction_mul_add(lower, lm_fraction_carry(times(f, 20)), &by_square);
  lm_fraction_factor by_fourth = lm_fraction_factor_of(fourth);
  return lm_fraction_carry(lm_vec_add(lm_fraction_mul_add(lower, upper, &by_fourth), times(fourth, 70)));
}

// Both are less than FIRST_ERROR units short, and the root at least one.
typedef struct {
  lm_vec root;     // sqrt(A)
  lm_vec inverse;  // 1 / (2 sqrt(A))
} estimates;

// With x near the inverse and f = 1/4 - A x^2, they are 2 A x and x, each over sqrt(1 - 4f).
// leading is the top 64 bits of A, and top is its top vector.
LM_INLINE estimates estimates_of(lm_limb leading, lm_vec top) {
  // The digit x W lies in the low bits of a double from 2^52 up. Rounding moves it by less than 1.8.
  __m512d scaled = (__m512d){0} + (double)leading;
  lm_vec x = (lm_vec)_mm512_fmadd_pd(_mm512_sqrt_pd(scaled), 0x1p83 / scaled, (__m512d){0} + (0x1p52 - 2));
  // The digits that are dropped, of A and of this product, add less than 4 of the 8 units.
  const lm_vec offset = _mm512_set_epi64((long long)3 << (LM_DIGIT_BITS - 2), 0, 0, 0, 0, 0, 0, 8);
  lm_vec product =
      lm_vec_add(add_scaled(offset, top, lm_add_high(lm_vec_zero(), x, x)),
                 add_scaled(lm_vec_zero(), lm_lanes(lm_vec_zero(), top, 1), lm_add_low(lm_vec_zero(), x, x)));
  lm_vec growth = series(inverted(lm_fraction_carry(product)));
  lm_vec root = lm_fraction_carry(times(add_scaled(lm_vec_zero(), top, x), 2));
  lm_fraction_factor by_root = lm_fraction_factor_of(root);
  return (estimates){carried_product(root, growth, &by_root),
                     lm_fraction_carry(add_scaled(_mm512_maskz_mov_epi64(0x80, x), growth, x))};
}

// The blocks so far, and each of them doubled, modulo 1.
typedef struct {
  lm_limb *plain;
  lm_limb *doubled;
} blocks;

// Adds to a column of S^2 its terms in x = q[i] and q[j], where i >= j.
LM_INLINE void add_pair(lm_column *column, blocks q, lm_vec x, size_t i, size_t j) {
  lm_add_term(column, x, (i == j ? q.plain : q.doubled) + j * LM_LANES);
}

// Column k of S^2 is the sum of the 16-digit products q[i] q[k - i]. The place of block k + 1 has digits 8
// to 15 of column k + 1, digits 1 to 8 of column k, and digits 0 and 1 of column k - 1. This adds those of
// columns k and k + 1.
LM_INLINE lm_vec add_columns(lm_vec sum, const lm_column *column, const lm_column *next) {
  lm_vec sums[4] = {sum, lm_lanes(lm_vec_zero(), column->at[0], 1), column->at[1], next->at[LM_LANES]};
  LM_UNROLL
  for (size_t s = 1; s < LM_LANES; s++) {
    sums[s % 4] = lm_vec_add(sums[s % 4], lm_lanes(column->at[s + 1], next->at[s], LM_LANES - s));
  }
  return lm_vec_add(lm_vec_add(sums[0], sums[1]), lm_vec_add(sums[2], sums[3]));
}

// What column k has at the place of block k + 2.
LM_INLINE lm_vec lowest_digits(const lm_column *column) {
  return lm_vec_add(lm_lanes(column->at[0], lm_vec_zero(), 2), lm_lanes(column->at[1], lm_vec_zero(), 1));
}

bool lm_ifma_sqrt(lm_scratch *scratch, lm_limb *s, const lm_limb *a, size_t n) {
  size_t root_bits = lm_ceil_div(lm_bit_length(a, n), 2);
  ptrdiff_t bit = (ptrdiff_t)(2 * root_bits) - LM_VEC_BITS;
  estimates first =
      estimates_of(lm_bits_at_ct(a, n, 2 * root_bits - LM_LIMB_BITS, LM_LIMB_BITS), lm_digits_at(a, n, bit));
  lm_fraction_factor inverse = lm_fraction_factor_of(first.inverse);

  size_t count = lm_ceil_div(root_bits, STEP_BITS);
  lm_scratch_mark mark = lm_scratch_save(scratch);
  blocks q = {.plain = lm_scratch_take(scratch, (3 * count + 1) * LM_LANES)};
  q.doubled = q.plain + count * LM_LANES;
  lm_limb *root = q.doubled + count * LM_LANES;
  lm_vec_store(root + count * STEP_DIGITS + 1, lm_vec_zero());

  lm_vec block = first.root;
  lm_vec before = lm_vec_zero();
  lm_column column = {0};
  lm_vec_store(root + (count - 1) * STEP_DIGITS, block);
  for (size_t k = 0; k + 1 < count; k++) {
    lm_vec_store(q.plain + k * LM_LANES, block);
    lm_vec_store(q.doubled + k * LM_LANES, lm_doubled(block, lm_vec_zero()));
    // The terms in the newest block come last, since the others need not wait for it.
    lm_column next = {0};
    for (size_t j = (k + 1) / 2; j > 1; j--) {
      add_pair(&next, q, lm_vec_load(q.plain + (k + 1 - j) * LM_LANES), k + 1 - j, j);
    }
    add_pair(&column, q, block, k, 0);
    if (k > 0) {
      add_pair(&next, q, block, k, 1);
      // Only q[0] is large enough to lose a bit in doubling.
      column.at[LM_LANES] = lm_vec_add(column.at[LM_LANES], lm_times_top_bit(block, q.plain));
    }
    // IFMA cannot subtract, so this is the complement of the remainder.
    bit -= STEP_BITS;
    lm_vec rest = lm_vec_add(inverted(lm_digits_at(a, n, bit)), _mm512_maskz_set1_epi64(1, MARGIN));
    rest = inverted(lm_fraction_carry(add_columns(lm_vec_add(rest, before), &column, &next)));
    before = lowest_digits(&column);
    column = next;

    lm_vec overlap = lm_lanes(block, lm_vec_zero(), 1);
    block = carried_product(lm_vec_zero(), rest, &inverse);
    LM_ASSERT(((lm_pack)block)[LM_LANES - 1] < (k == 0 ? FIRST_ERROR : LATER_ERROR));
    lm_vec_store(root + (count - 2 - k) * STEP_DIGITS, lm_vec_add(block, overlap));
  }
  lm_shift_digits_to_limbs(s, lm_ceil_div(n, 2), root, lm_vectors_for(count * STEP_DIGITS + 1),
                           count * STEP_BITS + LM_DIGIT_BITS - root_bits);
  lm_scratch_release(scratch, mark);
  // The last digit lies after the point, so what the blocks lack matters only if it carries out of that.
  return ((lm_pack)block)[0] > LM_DIGIT_MAX - FIRST_ERROR;
}
