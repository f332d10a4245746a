// The kernels of vector/gcd/pair.h in C.
#include "vector/arch/portable/portable.h"
#include "vector/gcd/signed_row.h"

// The magnitudes are below 2^63, so the sum fits two limbs.
LM_INLINE lm_limb dot(lm_signed_row *row, lm_limb x, lm_limb y) {
  lm_wide sum = lm_mul_wide(x ^ row->negative[0], row->magnitude[0]) +
                lm_mul_wide(y ^ row->negative[1], row->magnitude[1]);
  lm_limb low = lm_low(sum) + row->carry;
  row->carry = lm_high(sum) + (low < row->carry);
  return low;
}

void lm_portable_apply(lm_limb *x, lm_limb *y, size_t n, const lm_limb_matrix *m) {
  lm_apply_by_limbs(x, y, n, m, dot);
}

// Which number is larger is a coin toss, so masks take the place of a branch.
LM_INLINE void swap_if(lm_limb mask, lm_limb pair[2]) {
  lm_limb difference = (pair[0] ^ pair[1]) & mask;
  pair[0] ^= difference;
  pair[1] ^= difference;
}

LM_INLINE void subtract_and_halve(lm_limb pair[2], unsigned zeros) { pair[0] = (pair[0] - pair[1]) >> zeros; }

// The old a is 2^zeros times the new one, plus b.
LM_INLINE void add_and_double(lm_limb row[2], unsigned zeros) {
  row[1] += row[0];
  row[0] <<= zeros;
}

LM_INLINE unsigned binary_steps(lm_limb_matrix *m, const lm_limb high[2], const lm_limb low[2],
                                lm_limb *flips) {
  lm_limb highs[2] = {high[0], high[1]};
  lm_limb lows[2] = {low[0], low[1]};
  lm_limb upper[2] = {1, 0};
  lm_limb lower[2] = {0, 1};
  unsigned halvings = 0;
  while (lows[0] != lows[1]) {
    unsigned zeros = lm_trailing_zeros(lows[0] - lows[1]);
    lm_limb swap = lm_mask_less(highs[0], highs[1]);
    swap_if(swap, highs);
    if (halvings + zeros > LM_BINARY_HALVINGS || highs[0] - highs[1] < LM_BINARY_MARGIN) break;
    swap_if(swap, lows);
    swap_if(swap, upper);
    swap_if(swap, lower);
    if (flips != NULL) *flips ^= (swap & lows[0] & lows[1]) ^ (zeros << 1 & (lows[1] + 2) >> 1);
    subtract_and_halve(highs, zeros);
    subtract_and_halve(lows, zeros);
    add_and_double(upper, zeros);
    add_and_double(lower, zeros);
    halvings += zeros;
  }
  *m = (lm_limb_matrix){{{(int64_t)upper[0], (int64_t)upper[1]}, {(int64_t)lower[0], (int64_t)lower[1]}}};
  return halvings;
}

unsigned lm_portable_binary_steps(lm_limb_matrix *m, const lm_limb high[2], const lm_limb low[2],
                                  lm_limb *flips) {
  return flips == NULL ? binary_steps(m, high, low, NULL) : binary_steps(m, high, low, flips);
}
