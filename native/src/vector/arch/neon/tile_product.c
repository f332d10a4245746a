// Montgomery products on the tiles of tiles.h, one tile of columns at a time.
//
// With N tiles and y = b^8, a step of the reduction replaces the lowest tile q by q T, one tile higher, where
// T = 1 / y mod m. So a tile of the product is its own quotient, and needs no multiplication by an inverse
// (Orup, "Simplifying quotient determination in high-radix modular multiplication", 1995). That leaves a
// number near y m, so the last step takes a row b^-k mod m for each digit instead, and leaves one near b m.
//
// Mirrored tiles share a product, as in Karatsuba's method:
//
//   a[i] b[j] + a[j] b[i] = (a[i] - a[j]) (b[j] - b[i]) + a[i] b[i] + a[j] b[j]
//
// The last two terms add up to a[i] b[i] over a range of i, which is a difference of two running totals
// (Scott, "Missing a trick: Karatsuba variations", 2018). So a b and q T each take about N^2 / 2 products of
// tiles, a square takes as many squares of tiles, and the subtractions run on the pipes that cannot multiply.
#include "vector/arch/neon/tile_product.h"

// Adds the mirrored pairs (i, j), (i + 1, j - 1), ... while i < j, without their totals.
LM_INLINE void add_mirrored(lm_tile_sum *sum, const lm_tile *a, const lm_tile *b, size_t i, size_t j) {
  for (; i < j; i++, j--) lm_tile_add_product(sum, lm_tile_minus(a[i], a[j]), lm_tile_minus(b[j], b[i]));
}

// The same for a b, which may be a square. Then each term is minus the square of a tile.
LM_INLINE void add_mirrored_factors(lm_tile_sum *sum, const lm_tile *a, const lm_tile *b, size_t i, size_t j,
                                    bool square) {
  if (!square) add_mirrored(sum, a, b, i, j);
  for (; square && i < j; i++, j--) lm_tile_add_square(sum, lm_tile_minus(a[i], a[j]), true);
}

LM_INLINE void add_factors(lm_tile_sum *sum, lm_tile a, lm_tile b, bool square) {
  if (square) {
    lm_tile_add_square(sum, a, false);
  } else {
    lm_tile_add_product(sum, a, b);
  }
}

// Starts the next tile's sum with the columns that reach into it.
LM_INLINE void pass_on(lm_tile_sum *sum) {
  LM_UNROLL
  for (size_t s = 0; s < LM_TILE_SUMS; s++) {
    sum->at[s] = s + LM_TILE_DIGITS < LM_TILE_SUMS ? sum->at[s + LM_TILE_DIGITS] : (lm_pack){0};
  }
}

// Column tile k takes the pairs i + j = k of a b, and i + j = k - 1 of q T. totals[k] is the sum of a[i] b[i]
// over i <= k, and of q[i] T[i] over i < k.
//
// Tile k of r is stored after the last use of tile k of a and b, so r may be either.
LM_INLINE void product(const lm_form *form, lm_tile *r, const lm_tile *a, const lm_tile *b, bool square) {
  size_t n = form->digits / LM_TILE_DIGITS;
  const lm_tile *t = (const lm_tile *)form->constants;
  lm_tile *q = (lm_tile *)form->work;
  lm_tile_sum *totals = (lm_tile_sum *)(q + n + 1);
  lm_tile_carrier carrier = lm_tile_carrier_new(form->radix_bits / form->digits);

  lm_tile_sum sum = {0};
  add_factors(&sum, a[0], b[0], square);
  totals[0] = sum;
  q[0] = lm_tile_carry(&carrier, &sum);

  // All that waits for q[k - 1] comes last.
  for (size_t k = 1; k < n; k++) {
    pass_on(&sum);
    add_mirrored_factors(&sum, a, b, 0, k, square);
    if (k > 2) add_mirrored(&sum, q, t, 1, k - 2);
    lm_tile_sum total = totals[k - 1];
    add_factors(&total, a[k], b[k], square);
    lm_tile_add_product(&total, q[k - 1], t[k - 1]);
    totals[k] = total;
    LM_UNROLL
    for (size_t s = 0; s < LM_TILE_SUMS; s++) sum.at[s] += total.at[s];
    if (k > 1) lm_tile_add_product(&sum, lm_tile_minus(q[0], q[k - 1]), lm_tile_minus(t[k - 1], t[0]));
    q[k] = lm_tile_carry(&carrier, &sum);
  }

  // The last tile goes through the rows, so in q T it counts as zero.
  q[n] = q[n - 1];
  q[n - 1] = (lm_tile){0};
  for (size_t k = 0; k < n; k++) {
    pass_on(&sum);
    LM_UNROLL
    for (size_t s = 0; s < LM_TILE_SUMS; s++) sum.at[s] += totals[n - 1].at[s] - totals[k].at[s];
    add_mirrored_factors(&sum, a, b, k + 1, n - 1, square);
    add_mirrored(&sum, q, t, k, n - 1);
    lm_tile_add_rows(&sum, t + k, n, q[n]);
    r[k] = lm_tile_carry(&carrier, &sum);
  }
}

void lm_neon_tile_mul(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b) {
  product(form, (lm_tile *)r, (const lm_tile *)a, (const lm_tile *)b, false);
}

void lm_neon_tile_sqr(const lm_form *form, lm_limb *r, const lm_limb *a, size_t times) {
  for (; times > 0; times--, a = r) product(form, (lm_tile *)r, (const lm_tile *)a, (const lm_tile *)a, true);
}
