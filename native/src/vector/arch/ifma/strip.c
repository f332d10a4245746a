// A window of sums, one for each block of eight digits of the strip, stays in registers. Each step takes the
// next vector of b, and moves it up by 0 to 7 digits to make eight rows. It adds those times each block, in
// the pairs of vector/arch/ifma/row_pairs.h. The lowest sum is then complete, and the rest move down one
// place.
//
// A sum thus meets the digits' own pairs at each place from where it enters the window down to where it
// leaves. It meets the rows' own pairs of each step in between. Both are differences of running totals.
//
// Up to half a block at the top of the strip goes unpaired into the sum that enters next.
#include "vector/arch/ifma/strip.h"

#include "vector/arch/ifma/row_pairs.h"

enum { MOST_UNPAIRED = LM_LANES / 2 };

// x, as one move of the window. clang would turn a loop of plain moves into memmove, and keep the window in
// memory.
LM_INLINE lm_halves moved(lm_halves x) {
#ifdef __clang__
  x = (lm_halves){(lm_vec)lm_pack_opaque((lm_pack)x.low), (lm_vec)lm_pack_opaque((lm_pack)x.high)};
#endif
  return x;
}

LM_INLINE void add_to(lm_limb *p, lm_vec columns, unsigned shift) {
  lm_vec_store(p, lm_vec_add(lm_vec_load(p), _mm512_sllv_epi64(columns, lm_vec_all(shift))));
}

// Adds two rows times their two digits in each block. The digits come straight from memory.
LM_INLINE void add_rows(lm_halves *window, size_t places, lm_vec even, lm_vec odd, const lm_limb *digits) {
  __asm__ volatile("" : "+r"(digits));  // or compilers would broadcast every digit once, onto the stack
  LM_UNROLL
  for (size_t v = 0; v < places; v++, digits += LM_LANES)
    lm_halves_add(&window[v], lm_vec_add(lm_vec_all(digits[0]), odd),
                  lm_vec_add(lm_vec_all(digits[1]), even));
}

// met[v] becomes the sum of the digits' own pairs at the places up to v.
LM_INLINE void slide(lm_limb *p, const lm_limb *a, size_t places, size_t unpaired, const lm_limb *b,
                     size_t b_digits, unsigned shift, lm_halves *met) {
  const lm_vec zero = lm_vec_zero();
  const lm_halves none = {zero, zero};
  lm_halves window[LM_STRIP_MOST_VECTORS];
  lm_halves total = none;
  LM_UNROLL
  for (size_t v = 0; v < places; v++) {
    lm_add_digit_pairs(&total, lm_vec_load(a + v * LM_LANES));
    met[v] = lm_spread_digit_pairs(total);
    window[v] = moved(none);
  }
  size_t steps = lm_vectors_for(b_digits + LM_LANES - 1);
  lm_halves row_pairs = none;
  lm_vec last = zero;
  lm_vec below = zero;
  for (size_t step = 0; step < steps; step++, p += LM_LANES) {
    lm_vec x = step * LM_LANES < b_digits ? lm_vec_load(b + step * LM_LANES) : zero;
    lm_halves entering = none;
    LM_UNROLL
    for (size_t s = 0; s < LM_LANES; s += 2) {
      lm_vec even = lm_lanes(x, last, LM_LANES - s);
      lm_vec odd = lm_lanes(x, last, LM_LANES - s - 1);
      add_rows(window, places, even, odd, a + s);
      lm_halves_add(&row_pairs, even, odd);
      if (s >= MOST_UNPAIRED) continue;
      if (s < unpaired) lm_halves_add(&entering, even, lm_vec_all(a[places * LM_LANES + s]));
      if (s + 1 < unpaired) lm_halves_add(&entering, odd, lm_vec_all(a[places * LM_LANES + s + 1]));
    }
    last = x;
    lm_halves own = lm_halves_plus(row_pairs, met[lm_min(step, places - 1)]);
    add_to(p, lm_paired_columns(&below, window[0], own), shift);
    LM_UNROLL
    for (size_t v = 0; v + 1 < places; v++) window[v] = moved(window[v + 1]);
    window[places - 1] = lm_halves_plus(entering, row_pairs);
  }
  // The sums that remain never reach the places up to their own.
  LM_UNROLL
  for (size_t v = 0; v < places; v++, p += LM_LANES) {
    lm_halves own = lm_halves_plus(row_pairs, met[lm_min(steps + v, places - 1)]);
    add_to(p, lm_paired_columns(&below, lm_halves_plus(window[v], met[v]), own), shift);
  }
}

void lm_ifma_add_strip(lm_limb *p, const lm_limb *a, size_t a_digits, const lm_limb *b, size_t b_digits,
                       unsigned shift, lm_limb *work) {
  size_t places = lm_max(lm_vectors_for(a_digits - MOST_UNPAIRED), LM_STRIP_LEAST_VECTORS);
  size_t unpaired = a_digits - lm_min(a_digits, places * LM_LANES);
  LM_UNROLL
  for (size_t fixed = LM_STRIP_LEAST_VECTORS; fixed <= LM_STRIP_MOST_VECTORS; fixed++) {
    if (places == fixed) slide(p, a, fixed, unpaired, b, b_digits, shift, (lm_halves *)work);
  }
}
