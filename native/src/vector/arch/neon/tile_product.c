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
//
// A top tile that is mostly padding stays out of the pairs and the totals: its few digits cost less by
// themselves.
#include "vector/arch/neon/tile_product.h"

typedef struct {
  size_t tiles;
  size_t digit_bits;
  size_t top_digits;  // 2 or 4 if the top tile has no more, and otherwise 0
} shape;

LM_INLINE shape shape_of(const lm_form *form) {
  size_t bits = lm_neon_digit_bits(form);
  size_t padding = form->radix_bits - (form->bits + bits + LM_TILE_SPARE_BITS);
  size_t top_digits = padding >= 4 * bits ? 4 : 0;
  return (shape){form->digits / LM_TILE_DIGITS, bits, padding >= 6 * bits ? 2 : top_digits};
}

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

// Adds a[i] times a short top tile of b, and its mirror image.
LM_INLINE void add_top_factors(lm_tile_sum *sum, const lm_tile *a, const lm_tile *b, size_t i, shape of,
                               bool square) {
  size_t top = of.tiles - 1;
  lm_tile_add_short_product(sum, square && i < top ? lm_tile_twice(a[i]) : a[i], b[top], of.top_digits);
  if (!square && i < top) lm_tile_add_short_product(sum, b[i], a[top], of.top_digits);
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
LM_INLINE void product(const lm_form *form, lm_tile *r, const lm_tile *a, const lm_tile *b, shape of,
                       bool square, bool split) {
  size_t n = of.tiles;
  size_t apart = of.top_digits > 0;  // the tiles that stay out of the pairs
  size_t last = n - 1 - apart;
  const lm_tile *t = (const lm_tile *)form->constants;
  lm_tile *q = (lm_tile *)form->work;
  lm_tile_sum *totals = (lm_tile_sum *)(q + n + 1);
  lm_tile_carrier carrier = lm_tile_carrier_new(of.digit_bits);

  lm_tile_sum sum = {0};
  add_factors(&sum, a[0], b[0], square);
  totals[0] = sum;
  q[0] = lm_tile_carry(&carrier, &sum, split);

  // All that waits for q[k - 1] comes last.
  for (size_t k = 1; k < n; k++) {
    pass_on(&sum);
    size_t first = k > last;
    if (first > 0) {
      LM_UNROLL
      for (size_t s = 0; s < LM_TILE_SUMS; s++) sum.at[s] -= totals[0].at[s];
      add_top_factors(&sum, a, b, 0, of, square);
    }
    add_mirrored_factors(&sum, a, b, first, k - first, square);
    if (k > 2) add_mirrored(&sum, q, t, 1, k - 2);
    lm_tile_sum total = totals[k - 1];
    if (first == 0) add_factors(&total, a[k], b[k], square);
    lm_tile_add_product(&total, q[k - 1], t[k - 1]);
    totals[k] = total;
    LM_UNROLL
    for (size_t s = 0; s < LM_TILE_SUMS; s++) sum.at[s] += total.at[s];
    if (k > 1) lm_tile_add_product(&sum, lm_tile_minus(q[0], q[k - 1]), lm_tile_minus(t[k - 1], t[0]));
    q[k] = lm_tile_carry(&carrier, &sum, split);
  }

  // The last tile goes through the rows, so in q T it counts as zero.
  q[n] = q[n - 1];
  q[n - 1] = (lm_tile){0};
  for (size_t k = 0; k < n; k++) {
    pass_on(&sum);
    const lm_tile_sum *before = totals + lm_min(k + apart, n - 1);
    LM_UNROLL
    for (size_t s = 0; s < LM_TILE_SUMS; s++) sum.at[s] += totals[n - 1].at[s] - before->at[s];
    if (apart > 0 && k <= last) {
      add_top_factors(&sum, a, b, k + 1, of, square);
      lm_tile_add_short_product(&sum, q[k], t[n - 1], of.top_digits);
    }
    add_mirrored_factors(&sum, a, b, k + 1 + apart, last, square);
    add_mirrored(&sum, q, t, k + apart, last);
    lm_tile_add_rows(&sum, t + k, n, q[n]);
    r[k] = lm_tile_carry(&carrier, &sum, split);
  }
}

LM_INLINE void products(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b, size_t times,
                        bool square) {
  shape of = shape_of(form);
  bool split = !lm_tile_terms_fit(2 * form->digits, of.digit_bits);
  for (; times > 0; times--, a = b = r) {
    if (split) {
      product(form, (lm_tile *)r, (const lm_tile *)a, (const lm_tile *)b, of, square, true);
    } else {
      product(form, (lm_tile *)r, (const lm_tile *)a, (const lm_tile *)b, of, square, false);
    }
  }
}

void lm_neon_tile_mul(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b) {
  products(form, r, a, b, 1, false);
}

void lm_neon_tile_sqr(const lm_form *form, lm_limb *r, const lm_limb *a, size_t times) {
  products(form, r, a, a, times, true);
}
