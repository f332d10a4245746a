// The strip is laid out as eight rows, moved up by 0 to 7 digits. A window of sums, one vector longer than
// the strip, stays in registers. Each step adds the rows times the next eight digits of b, in the pairs of
// vector/arch/ifma/row_pairs.h. Its lowest vector is then complete, and the rest move down one place.
//
// A sum thus meets the rows' own pairs at each place from where it enters the window down to where it leaves.
// It meets the digits' pairs of each step in between. Both are differences of running totals.
#include "vector/arch/ifma/strip.h"

#include "vector/arch/ifma/row_pairs.h"

enum { MOST_PLACES = LM_STRIP_MOST_VECTORS + 1, STRIDE = MOST_PLACES * LM_LANES };

typedef struct {
  lm_limb rows[LM_LANES * STRIDE];
  lm_halves owed[MOST_PLACES];  // minus the rows' own pairs, from place 0 up to each
} layout;

_Static_assert(sizeof(layout) == LM_STRIP_WORK_LIMBS * sizeof(lm_limb), "the work area");

static void lay_out(layout *strip, const lm_limb *a, size_t vectors) {
  lm_vec below = lm_vec_zero();
  lm_halves owed = {below, below};
  for (size_t v = 0; v <= vectors; v++) {
    lm_vec x = v < vectors ? lm_vec_load(a + v * LM_LANES) : lm_vec_zero();
    lm_halves pairs = {lm_vec_zero(), lm_vec_zero()};
    LM_UNROLL
    for (size_t s = 0; s < LM_LANES; s += 2) {
      lm_vec even = lm_lanes(x, below, LM_LANES - s);
      lm_vec odd = lm_lanes(x, below, LM_LANES - s - 1);
      lm_vec_store(strip->rows + s * STRIDE + v * LM_LANES, even);
      lm_vec_store(strip->rows + (s + 1) * STRIDE + v * LM_LANES, odd);
      lm_halves_add(&pairs, even, odd);
    }
    strip->owed[v] = owed = lm_halves_minus(owed, pairs);
    below = x;
  }
}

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

LM_INLINE void slide(lm_limb *p, const layout *strip, size_t places, const lm_limb *b, size_t steps,
                     unsigned shift) {
  lm_halves window[MOST_PLACES];
  LM_UNROLL
  for (size_t v = 0; v < places; v++) window[v] = moved(strip->owed[v]);
  lm_vec below = lm_vec_zero();
  lm_halves digit_pairs = {below, below};
  for (; steps > 0; steps--, p += LM_LANES) {
    const lm_limb *rows = strip->rows;
#pragma GCC unroll 1
    for (size_t s = 0; s < LM_LANES; s += 2, b += 2, rows += (size_t)2 * STRIDE) {
      lm_add_row_pair(window, places, b, rows, STRIDE);
      lm_halves_add(&digit_pairs, lm_vec_all(b[0]), lm_vec_all(b[1]));
    }
    add_to(p, lm_paired_columns(&below, window[0], digit_pairs), shift);
    LM_UNROLL
    for (size_t v = 0; v + 1 < places; v++) window[v] = moved(window[v + 1]);
    window[places - 1] = lm_halves_plus(strip->owed[places - 1], digit_pairs);
  }
  // The sums that remain never reach the places up to their own. The last one has met nothing.
  LM_UNROLL
  for (size_t v = 0; v + 1 < places; v++, p += LM_LANES) {
    add_to(p, lm_paired_columns(&below, lm_halves_minus(window[v], strip->owed[v]), digit_pairs), shift);
  }
}

void lm_ifma_add_strip(lm_limb *p, const lm_limb *a, size_t a_vectors, const lm_limb *b, size_t b_vectors,
                       unsigned shift, lm_limb *work) {
  lay_out((layout *)work, a, a_vectors);
  LM_UNROLL
  for (size_t fixed = LM_STRIP_LEAST_VECTORS; fixed <= LM_STRIP_MOST_VECTORS; fixed++) {
    if (a_vectors == fixed) slide(p, (const layout *)work, fixed + 1, b, b_vectors, shift);
  }
}
