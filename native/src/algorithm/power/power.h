// Powers in a ring. In each, r may be x.
#ifndef LM_ALGORITHM_POWER_POWER_H
#define LM_ALGORITHM_POWER_POWER_H

#include "algorithm/ring/ring.h"

enum { LM_MOST_WINDOW_BITS = 7 };

// r = x^exponent by fixed windows, with an exponent for each way.
// Timing: depends on the exponents' bounds alone.
void lm_pow_fixed_window_ct(const lm_ring *ring, lm_limb *r, const lm_limb *x, const lm_bounded *exponents);

// r = x^exponent by sliding windows, with one exponent for all ways.
// Timing: depends on the exponent, but not on x.
void lm_pow_sliding_window(const lm_ring *ring, lm_limb *r, const lm_limb *x, lm_bounded exponent);

// r = x^exponent from the lowest bit up, with a product for every bit. Products do not hold up the squarings,
// so this wins where they are too short to keep the CPU busy.
// Needs:  the ring has one way.
// Timing: depends on the exponent's bound alone.
void lm_pow_right_to_left_ct(const lm_ring *ring, lm_limb *r, const lm_limb *x, lm_bounded exponent);

// The width of fixed window that costs least for one base and an exponent of this many bits.
unsigned lm_fixed_window_bits(const lm_form *form, size_t exponent_bits);

// table[i] = x^i for i < count. Needs: count >= 2. Overlap: x is apart from table.
void lm_power_table(const lm_ring *ring, lm_limb *table, size_t count, const lm_limb *x);

// r = the entry of table that bits [at, at + window) of each way's exponent name.
void lm_select_window_ct(const lm_ring *ring, lm_limb *r, const lm_limb *table, const lm_bounded *exponents,
                         size_t at, unsigned window);

#endif
