// Numbers as signed digits of w <= 29 bits, in tiles of eight, multiplied by smlal.
//
// The base is b = 2^w, and digits are balanced: at most b/2 in size, plus a few units that a carry leaves
// behind. A tile keeps digit j beside digit j + 4. Multiplying that pair by digit i of another tile adds to
// columns i + j and i + j + 4, so a product of two tiles takes 32 instructions, 11 sums and no shuffle:
//
//   tile     [0 4 1 5] [2 6 3 7]
//   sum s     0   1   2   3   4   5   6    7    8    9    10
//   columns  0,4 1,5 2,6 3,7 4,8 5,9 6,10 7,11 8,12 9,13 10,14
//   terms     1   2   3   4   4   4   4    4    3    2    1
#ifndef LM_VECTOR_ARCH_NEON_TILES_H
#define LM_VECTOR_ARCH_NEON_TILES_H

#include <arm_neon.h>

#include "vector/wide.h"

enum { LM_TILE_DIGITS = 8, LM_TILE_PAIRS = 4, LM_TILE_SUMS = 11 };

typedef struct __attribute__((may_alias)) {
  int32x4_t half[2];
} lm_tile;

// The sums may wrap around on the way, as long as they end under 2^63 in size.
typedef struct __attribute__((may_alias)) {
  lm_pack at[LM_TILE_SUMS];
} lm_tile_sum;

// Where digit i of a number lies among its 32-bit words.
LM_INLINE size_t lm_digit_place(size_t i) { return (i & ~(size_t)7) | (i & 3) << 1 | (i >> 2 & 1); }

LM_INLINE lm_tile lm_tile_minus(lm_tile a, lm_tile b) {
  return (lm_tile){{a.half[0] - b.half[0], a.half[1] - b.half[1]}};
}

LM_INLINE lm_tile lm_tile_twice(lm_tile a) {
  return (lm_tile){{a.half[0] + a.half[0], a.half[1] + a.half[1]}};
}

// In assembly, because compilers copy a digit across a register where the instruction could name its lane.
// clang-format off
#define LM_PAIR_0(op, s, b) op " %" #s ".2d, %[a0].2s, " b "\n"
#define LM_PAIR_1(op, s, b) op "2 %" #s ".2d, %[a0].4s, " b "\n"
#define LM_PAIR_2(op, s, b) op " %" #s ".2d, %[a1].2s, " b "\n"
#define LM_PAIR_3(op, s, b) op "2 %" #s ".2d, %[a1].4s, " b "\n"
#define LM_PAIRS(op, s0, s1, s2, s3, b) \
  LM_PAIR_0(op, s0, b) LM_PAIR_1(op, s1, b) LM_PAIR_2(op, s2, b) LM_PAIR_3(op, s3, b)

// NOLINTBEGIN(bugprone-macro-parentheses): the code is a string
#define LM_ON_TILES(code, sum, a, b)                                                                       \
  __asm__(code                                                                                             \
          : "+&w"((sum)->at[0]), "+&w"((sum)->at[1]), "+&w"((sum)->at[2]), "+&w"((sum)->at[3]),            \
            "+&w"((sum)->at[4]), "+&w"((sum)->at[5]), "+&w"((sum)->at[6]), "+&w"((sum)->at[7]),            \
            "+&w"((sum)->at[8]), "+&w"((sum)->at[9]), "+&w"((sum)->at[10])                                 \
          : [a0] "w"((a).half[0]), [a1] "w"((a).half[1]), [b0] "w"((b).half[0]), [b1] "w"((b).half[1]))
// NOLINTEND(bugprone-macro-parentheses)

LM_INLINE void lm_tile_add_product(lm_tile_sum *sum, lm_tile a, lm_tile b) {
  LM_ON_TILES(LM_PAIRS("smlal", 0, 1, 2, 3, "%[b0].s[0]") LM_PAIRS("smlal", 4, 5, 6, 7, "%[b0].s[1]")
              LM_PAIRS("smlal", 1, 2, 3, 4, "%[b0].s[2]") LM_PAIRS("smlal", 5, 6, 7, 8, "%[b0].s[3]")
              LM_PAIRS("smlal", 2, 3, 4, 5, "%[b1].s[0]") LM_PAIRS("smlal", 6, 7, 8, 9, "%[b1].s[1]")
              LM_PAIRS("smlal", 3, 4, 5, 6, "%[b1].s[2]") LM_PAIRS("smlal", 7, 8, 9, 10, "%[b1].s[3]"),
              sum, a, b);
}

// The same where b has only its lowest 2 or 4 digits.
LM_INLINE void lm_tile_add_short_product(lm_tile_sum *sum, lm_tile a, lm_tile b, size_t digits) {
  LM_ON_TILES(LM_PAIRS("smlal", 0, 1, 2, 3, "%[b0].s[0]") LM_PAIRS("smlal", 1, 2, 3, 4, "%[b0].s[2]"), sum, a, b);
  if (digits == 2) return;
  LM_ON_TILES(LM_PAIRS("smlal", 2, 3, 4, 5, "%[b1].s[0]") LM_PAIRS("smlal", 3, 4, 5, 6, "%[b1].s[2]"), sum, a, b);
}

// Each pair meets its own two digits, and the doubled digits of the pairs before it: 20 instructions.
#define LM_SQUARE(op)                                                                                      \
  LM_PAIR_0(op, 0, "%[a0].s[0]") LM_PAIR_0(op, 4, "%[a0].s[1]")                                            \
  LM_PAIR_1(op, 1, "%[b0].s[0]") LM_PAIR_1(op, 5, "%[b0].s[1]")                                            \
  LM_PAIR_1(op, 2, "%[a0].s[2]") LM_PAIR_1(op, 6, "%[a0].s[3]")                                            \
  LM_PAIR_2(op, 3, "%[b0].s[2]") LM_PAIR_2(op, 7, "%[b0].s[3]")                                            \
  LM_PAIR_2(op, 4, "%[a1].s[0]") LM_PAIR_2(op, 8, "%[a1].s[1]")                                            \
  LM_PAIR_2(op, 2, "%[b0].s[0]") LM_PAIR_2(op, 6, "%[b0].s[1]")                                            \
  LM_PAIR_3(op, 3, "%[b0].s[0]") LM_PAIR_3(op, 7, "%[b0].s[1]")                                            \
  LM_PAIR_3(op, 5, "%[b1].s[0]") LM_PAIR_3(op, 9, "%[b1].s[1]")                                            \
  LM_PAIR_3(op, 4, "%[b0].s[2]") LM_PAIR_3(op, 8, "%[b0].s[3]")                                            \
  LM_PAIR_3(op, 6, "%[a1].s[2]") LM_PAIR_3(op, 10, "%[a1].s[3]")

// Adds a^2, or subtracts it.
LM_INLINE void lm_tile_add_square(lm_tile_sum *sum, lm_tile a, bool subtract) {
  const lm_tile twice = lm_tile_twice(a);
  if (subtract) {
    LM_ON_TILES(LM_SQUARE("smlsl"), sum, a, twice);
  } else {
    LM_ON_TILES(LM_SQUARE("smlal"), sum, a, twice);
  }
}

#define LM_SCALE(sum, a, b, half_of_b, lane)                                                               \
  __asm__(LM_PAIRS("smlal", 0, 1, 2, 3, "%[b].s[" #lane "]")                                               \
          : "+&w"((sum)->at[0]), "+&w"((sum)->at[1]), "+&w"((sum)->at[2]), "+&w"((sum)->at[3])             \
          : [a0] "w"((a).half[0]), [a1] "w"((a).half[1]), [b] "w"((b).half[half_of_b]))

// Adds digit i of b times rows[i stride], for each i.
LM_INLINE void lm_tile_add_rows(lm_tile_sum *sum, const lm_tile *rows, size_t stride, lm_tile b) {
  LM_SCALE(sum, rows[0], b, 0, 0);          LM_SCALE(sum, rows[4 * stride], b, 0, 1);
  LM_SCALE(sum, rows[stride], b, 0, 2);     LM_SCALE(sum, rows[5 * stride], b, 0, 3);
  LM_SCALE(sum, rows[2 * stride], b, 1, 0); LM_SCALE(sum, rows[6 * stride], b, 1, 1);
  LM_SCALE(sum, rows[3 * stride], b, 1, 2); LM_SCALE(sum, rows[7 * stride], b, 1, 3);
}
// clang-format on

// What turns the sums of successive tiles into digits. Sums 8 to 10 are not its concern: they have the
// columns of the next tile's sums 0 to 2, and must be added to those.
typedef struct {
  int64x2_t shift;  // -w, for a shift to the right
  lm_pack mask;
  lm_pack middle[LM_TILE_PAIRS];  // the last tile's sums 4 to 7
  lm_pack carry;                  // its upper lane is the last tile's
} lm_tile_carrier;

LM_INLINE lm_tile_carrier lm_tile_carrier_new(size_t digit_bits) {
  return (lm_tile_carrier){.shift = vdupq_n_s64(-(int64_t)digit_bits),
                           .mask = (lm_pack){0} + (((lm_limb)1 << digit_bits) - 1)};
}

LM_INLINE lm_pack lm_straddle(lm_pack below, lm_pack x) {
  return (lm_pack)vextq_u64((uint64x2_t)below, (uint64x2_t)x, 1);
}

LM_INLINE lm_pack lm_tile_excess(const lm_tile_carrier *carrier, lm_pack x) {
  return (lm_pack)vshlq_s64((int64x2_t)x, carrier->shift);
}

// The next tile of digits. Both lanes carry through their four columns at once. What leaves them then enters
// digits 4 and 8, whose small excess stops in digits 5 and 9.
//
// A column has two parts, from sums 0 to 3 and from sums 4 to 7. If their total might not fit 64 bits,
// `split` has the second carry by itself.
LM_INLINE lm_tile lm_tile_carry(lm_tile_carrier *carrier, const lm_tile_sum *sum, bool split) {
  lm_pack mask = carrier->mask;
  lm_pack half = (mask >> 1) + 1;  // added before and taken off after, it balances the digits
  lm_pack columns[LM_TILE_PAIRS];
  lm_pack carry = {0};
  LM_UNROLL
  for (size_t j = 0; j < LM_TILE_PAIRS; j++) {
    lm_pack second = lm_straddle(carrier->middle[j], sum->at[LM_TILE_PAIRS + j]);
    carrier->middle[j] = sum->at[LM_TILE_PAIRS + j];
    columns[j] = (split ? second & mask : second) + half + sum->at[j] + carry;
    carry = lm_tile_excess(carrier, columns[j]);
    if (split) carry += lm_tile_excess(carrier, second);
  }
  lm_pack first = (columns[0] & mask) + lm_straddle(carrier->carry, carry);
  carrier->carry = carry;
  lm_pack next = (columns[1] & mask) + lm_tile_excess(carrier, first);
  int32x4_t masks = vuzp1q_s32((int32x4_t)mask, (int32x4_t)mask);
  int32x4_t halves = vuzp1q_s32((int32x4_t)half, (int32x4_t)half);
  return (lm_tile){{vuzp1q_s32((int32x4_t)(first & mask), (int32x4_t)next) - halves,
                    (vuzp1q_s32((int32x4_t)columns[2], (int32x4_t)columns[3]) & masks) - halves}};
}

#endif
