// The kernels of vector/gcd/pair.h.
#include <arm_neon.h>

#include "vector/arch/neon/neon.h"
#include "vector/gcd/signed_row.h"

LM_INLINE lm_limb dot(lm_signed_row *row, lm_limb x, lm_limb y) {
  x ^= row->negative[0];
  y ^= row->negative[1];
  lm_limb low = x * row->magnitude[0];
  lm_limb high = lm_high(lm_mul_wide(x, row->magnitude[0]));
  __asm__(
      "adds %[low], %[low], %[y_low]\n adc %[high], %[high], %[y_high]\n"
      "adds %[low], %[low], %[carry]\n adc %[carry], %[high], xzr"
      : [low] "+&r"(low), [high] "+&r"(high), [carry] "+r"(row->carry)
      : [y_low] "r"(y * row->magnitude[1]), [y_high] "r"(lm_high(lm_mul_wide(y, row->magnitude[1])))
      : "cc");
  return low;
}

// The loops here hide their index. Compilers would advance each pointer within its store, and the cycle model
// then makes the next load wait for the stored value.
void lm_neon_apply(lm_limb *x, lm_limb *y, size_t n, const lm_limb_matrix *m) {
  lm_signed_row rows[2] = {lm_signed_row_of(m->at[0]), lm_signed_row_of(m->at[1])};
  for (size_t i = 0; i < n; i = lm_opaque(i + 1)) {
    lm_limb old_x = x[i];
    x[i] = dot(rows, old_x, y[i]);
    y[i] = dot(rows + 1, old_x, y[i]);
  }
}

// For a slow multiplier, the two rows go side by side through words of 32 bits.
//
// smlal takes signed factors. So an entry is low + 2^32 high in signed halves, and a word is lowered by 2^31,
// for which `offset` makes up. A word's terms from x are at most 2^63 - 2^31 in size, as are those from y.
// They are cut into halves before they are added.
typedef struct {
  int32x2_t low[2];  // by column of the matrix
  int32x2_t high[2];
  int64x2_t offset;
  int32x2_t last[2];  // the words before, of x and y
  int64x2_t upper;    // the upper halves of the terms before
  int64x2_t column;   // the column before, with its carry
} side_by_side;

LM_INLINE int32x4_t next_column(side_by_side *s, int32_t x, int32_t y) {
  const int32x2_t words[2] = {vdup_n_s32(x), vdup_n_s32(y)};
  int32x4_t terms[2];
  LM_UNROLL
  for (size_t k = 0; k < 2; k++) {
    terms[k] = (int32x4_t)vmlal_s32(vmull_s32(s->high[k], s->last[k]), s->low[k], words[k]);
    s->last[k] = words[k];
  }
  uint64x2_t sum = vpadalq_u32((uint64x2_t)s->upper, (uint32x4_t)vtrn1q_s32(terms[0], terms[1]));
  s->upper = vpadalq_s32(s->offset, vtrn2q_s32(terms[0], terms[1]));
  s->column = vsraq_n_s64((int64x2_t)sum, s->column, 32);
  return (int32x4_t)s->column;
}

// The next limb of x beside that of y, from the words at `at` and `at` + 1.
LM_INLINE uint64x2_t next_limbs(side_by_side *s, int32x4_t x, int32x4_t y, size_t at) {
  int32x4_t low = next_column(s, x[at], y[at]);
  return (uint64x2_t)vtrn1q_s32(low, next_column(s, x[at + 1], y[at + 1]));
}

void lm_neon_apply_side_by_side(lm_limb *x, lm_limb *y, size_t n, const lm_limb_matrix *m) {
  enum { FEWEST_LIMBS = 4 };
  const int64_t most_entry = INT64_MAX - ((int64_t)1 << 31);  // whose high half fits
  if (n < FEWEST_LIMBS || m->at[0][0] > most_entry || m->at[0][1] > most_entry || m->at[1][0] > most_entry ||
      m->at[1][1] > most_entry) {
    lm_neon_apply(x, y, n, m);
    return;
  }
  side_by_side s = {.last = {vdup_n_s32(INT32_MIN), vdup_n_s32(INT32_MIN)}};
  int64x2_t halves = vdupq_n_s64(0);
  LM_UNROLL
  for (size_t k = 0; k < 2; k++) {
    int64x2_t entries = {m->at[0][k], m->at[1][k]};
    s.low[k] = vmovn_s64(entries);
    s.high[k] = vrshrn_n_s64(entries, 32);
    halves += vaddl_s32(s.low[k], s.high[k]);
  }
  // Each column lacks 2^31 times the halves. The odd part of that is its own, and the rest is carried.
  s.upper = (halves & 1) << 31;
  s.offset = s.upper + (halves >> 1);

  const uint64x2_t lowering = (uint64x2_t)vdupq_n_s32(INT32_MIN);
  size_t i = 0;
  for (; i + 2 <= n; i = lm_opaque(i + 2)) {
    int32x4_t xs = (int32x4_t)(vld1q_u64(x + i) ^ lowering);
    int32x4_t ys = (int32x4_t)(vld1q_u64(y + i) ^ lowering);
    uint64x2_t first = next_limbs(&s, xs, ys, 0);
    uint64x2_t second = next_limbs(&s, xs, ys, 2);
    vst1q_u64(x + i, vzip1q_u64(first, second));
    vst1q_u64(y + i, vzip2q_u64(first, second));
  }
  if (i == n) return;
  uint64x2_t last =
      next_limbs(&s, (int32x4_t)(vdupq_n_u64(x[i]) ^ lowering), (int32x4_t)(vdupq_n_u64(y[i]) ^ lowering), 0);
  x[i] = last[0];
  y[i] = last[1];
}

// One step waits for the one before through four instructions: a subtraction, rbit, clz and a shift. Which
// number is larger is a coin toss, so the choices are in assembly, where they cannot become branches.
LM_INLINE unsigned binary_steps(lm_limb_matrix *m, const lm_limb high[2], const lm_limb low[2],
                                lm_limb *flips) {
  lm_limb a_high = high[0];
  lm_limb b_high = high[1];
  lm_limb a_low = low[0];
  lm_limb b_low = low[1];
  lm_limb upper[2] = {1, 0};
  lm_limb lower[2] = {0, 1};
  lm_limb toggles = 0;
  lm_limb left = LM_BINARY_HALVINGS;
  for (;;) {
    lm_limb gap = a_low - b_low;
    lm_limb zeros = gap == 0 ? LM_LIMB_BITS : (lm_limb)__builtin_ctzll(gap);
    lm_limb swapped = (a_high < b_high ? LM_LIMB_MAX : 0) & a_low & b_low;
    lm_limb distance;
    lm_limb larger[2];  // the column of the larger number
    __asm__(
        "subs %[distance], %[a_high], %[b_high]\n cneg %[distance], %[distance], lo\n cneg %[gap], %[gap], "
        "lo\n"
        "csel %[b_high], %[a_high], %[b_high], lo\n csel %[b_low], %[a_low], %[b_low], lo\n"
        "csel %[upper], %[m01], %[m00], lo\n csel %[lower], %[m11], %[m10], lo"
        : [distance] "=&r"(distance), [gap] "+&r"(gap), [b_high] "+&r"(b_high), [b_low] "+&r"(b_low),
          [upper] "=&r"(larger[0]), [lower] "=r"(larger[1])
        : [a_high] "r"(a_high), [a_low] "r"(a_low), [m00] "r"(upper[0]), [m01] "r"(upper[1]),
          [m10] "r"(lower[0]), [m11] "r"(lower[1])
        : "cc");
    if (zeros > left || distance < LM_BINARY_MARGIN) break;
    // A swap flips the symbol if both numbers are 3 mod 4, and a halving if b is 3 or 5 mod 8.
    toggles ^= swapped ^ (zeros << 1 & (b_low + 2) >> 1);
    left -= zeros;
    a_high = distance >> zeros;  // NOLINT(clang-analyzer-core.BitwiseShift): zeros is at most 61
    a_low = gap >> zeros;
    upper[1] += upper[0];
    lower[1] += lower[0];
    upper[0] = larger[0] << zeros;
    lower[0] = larger[1] << zeros;
  }
  if (flips != NULL) *flips ^= toggles;
  *m = (lm_limb_matrix){{{(int64_t)upper[0], (int64_t)upper[1]}, {(int64_t)lower[0], (int64_t)lower[1]}}};
  return (unsigned)(LM_BINARY_HALVINGS - left);
}

unsigned lm_neon_binary_steps(lm_limb_matrix *m, const lm_limb high[2], const lm_limb low[2],
                              lm_limb *flips) {
  return flips == NULL ? binary_steps(m, high, low, NULL) : binary_steps(m, high, low, flips);
}
