// The pairs of vector/form/square_form.h on the short steps of vector/arch/ifma/fold.h, for one value.
//
// A fold never forms its quotient, but that follows from the table. Let K = -1/n mod R, with the digits K_j,
// and let N be the number of digits. Row i is (1 + (K mod b^(N - i)) n) / b^(N - i), so the fold of the
// digits d_i adds
//
//   k = the sum of d_i K_j b^(i + j) over i + j < N
//
// times n. That is a second fold, through the rows K b^i, of which the lanes from N up are left out. Those
// rows are eight shifted copies of K, and half of their vectors are zero.
//
// Range. The root's form is chosen for one more bit, so R >= 1024 b M. Two products over R then stay under
// the 32 b M that fold.h allows for one, and k / R is below 65 b.
#include "vector/arch/ifma/fold.h"
#include "vector/arch/ifma/ifma.h"
#include "vector/arch/ifma/strip.h"

// With fewer whole vectors, the chains of carries cost more than the shorter products save.
enum { FEWEST_VECTORS = 4, MOST_VECTORS = LM_FOLD_MOST_ROWS / LM_LANES, SPARE_BITS = 1 };

// It follows the root's constants. Row 8j + s is rows[s], moved up j vectors.
typedef struct {
  lm_halves starts[MOST_VECTORS];  // as in lm_fold_constants
  lm_limb rows[LM_LANES][LM_FOLD_MOST_ROWS];
} quotient_table;

// The work area holds the two products, each in one of the root's, and then a strip's.
LM_INLINE lm_limb *second_product(const lm_form *root) { return root->work + root->work_limbs; }

// Row i of the root's table is (row i + 1 + K_j n) / b, where j = N - 1 - i. So K_j is the lowest digit of
// row i + 1 times -1/n, and the last row is (1 + K_0 n) / b.
static void prepare(const lm_form *root, lm_limb *constants, lm_limb lowest_limb) {
  size_t n = root->digits;
  size_t stride = lm_fold_row_vectors(n) * LM_LANES;
  const lm_limb *rows = ((const lm_fold_constants *)constants)->rows + LM_FOLD_TABLE_ROW * stride;
  lm_limb inverse = 0 - lm_inverse_mod_limb(lowest_limb);
  lm_limb *digits = root->work;
  digits[0] = inverse & LM_LOOSE_MASK;
  for (size_t j = 1; j < root->width; j++)
    digits[j] = j < n ? rows[(n - j) * stride] * inverse & LM_LOOSE_MASK : 0;

  quotient_table *table = (quotient_table *)(constants + root->constant_limbs);
  lm_halves start = {lm_vec_zero(), lm_vec_zero()};
  for (size_t s = 0; s < LM_LANES; s++) {
    for (size_t at = 0; at < root->width; at++) table->rows[s][at] = at < s ? 0 : digits[at - s];
  }
  for (size_t at = 0; at < root->width; at += LM_LANES) {
    lm_halves pairs = {lm_vec_zero(), lm_vec_zero()};
    for (size_t s = 0; s < LM_LANES; s += 2)
      lm_halves_add(&pairs, lm_vec_load(table->rows[s] + at), lm_vec_load(table->rows[s + 1] + at));
    table->starts[at / LM_LANES] = start = lm_halves_minus(start, pairs);
  }
}

// Starts the second product as the columns of the first one's quotient.
LM_INLINE void find_quotient_of(const lm_form *root, size_t vectors) {
  const quotient_table *table = (const quotient_table *)(root->constants + root->constant_limbs);
  const lm_limb *digits = root->work;
  lm_limb *k = second_product(root);
  lm_halves sums[MOST_VECTORS];
  LM_UNROLL
  for (size_t v = 0; v < vectors; v++) sums[v] = table->starts[v];
  lm_vec below = lm_vec_zero();
  lm_halves digit_pairs = {below, below};
  LM_UNROLL
  for (size_t v = 0; v < vectors; v++, digits += LM_LANES) {
#pragma GCC unroll 1
    for (size_t s = 0; s < LM_LANES; s += 2) {
      lm_add_row_pair(sums + v, vectors - v, digits + s, table->rows[s], LM_FOLD_MOST_ROWS);
      lm_halves_add(&digit_pairs, lm_vec_all(digits[s]), lm_vec_all(digits[s + 1]));
    }
    if (v + 1 == vectors) {
      __mmask8 kept = (__mmask8)_bzhi_u64(0xff, (unsigned)(root->digits - v * LM_LANES));
      sums[v] =
          (lm_halves){_mm512_maskz_mov_epi64(kept, sums[v].low), _mm512_maskz_mov_epi64(kept, sums[v].high)};
      digit_pairs = (lm_halves){_mm512_maskz_mov_epi64(kept, digit_pairs.low),
                                _mm512_maskz_mov_epi64(kept, digit_pairs.high)};
    }
    lm_vec_store(k + v * LM_LANES, lm_paired_columns(&below, sums[v], digit_pairs));
  }
  LM_UNROLL
  for (size_t v = vectors; v < 2 * vectors; v++)
    lm_vec_store(k + v * LM_LANES, v == vectors ? lm_carried_out(below) : lm_vec_zero());
}

static void find_quotient(const lm_form *root) {
  LM_UNROLL
  for (size_t vectors = FEWEST_VECTORS; vectors <= MOST_VECTORS; vectors++) {
    if (root->width == vectors * LM_LANES) find_quotient_of(root, vectors);
  }
}

// Adds a b 2^shift to the second product.
LM_INLINE void add_product(const lm_form *root, const lm_limb *a, const lm_limb *b, unsigned shift) {
  size_t vectors = root->width / LM_LANES;
  lm_ifma_add_strip(second_product(root), a, vectors, b, vectors, shift,
                    second_product(root) + root->work_limbs);
}

// The first fold runs while the carries of the second product travel.
LM_INLINE void reduce(const lm_form *root, const lm_fold_steps *steps, lm_limb *r) {
  const lm_fold_constants *constants = (const lm_fold_constants *)root->constants;
  lm_loosen_columns(second_product(root), root->width);
  steps->reduce(r, root->work, constants, root->digits);
  steps->reduce(r + root->width, second_product(root), constants, root->digits);
}

static void mul(const lm_form *root, lm_limb *r, const lm_limb *x, const lm_limb *y) {
  const lm_fold_steps *steps = lm_fold_short(root->digits);
  steps->multiply(root->work, x, y, root->digits);
  find_quotient(root);
  add_product(root, x, y + root->width, 0);
  add_product(root, y, x + root->width, 0);
  reduce(root, steps, r);
}

static void sqr(const lm_form *root, lm_limb *r, const lm_limb *x, size_t times) {
  const lm_fold_steps *steps = lm_fold_short(root->digits);
  for (; times > 0; times--, x = r) {
    steps->square(root->work, x, root->digits);
    find_quotient(root);
    add_product(root, x, x + root->width, 1);
    reduce(root, steps, r);
  }
}

static void select_pair(const lm_form *root, lm_limb *r, const lm_limb *table, size_t count,
                        const lm_limb *index) {
  lm_select_by_packs_ct(r, 2 * root->width, table, 2 * root->width, count, (lm_pack){0} + *index);
}

bool lm_ifma_fold_square_form(lm_square_form *form) {
  static const lm_square_kernel KERNEL = {prepare, mul, sqr, select_pair};
  lm_form *root = &form->root;
  root->bits += SPARE_BITS;
  if (root->ways > 1 || !lm_ifma_fold_form(root)) return false;
  form->kernel = &KERNEL;
  form->constant_limbs = root->constant_limbs + sizeof(quotient_table) / sizeof(lm_limb);
  form->work_limbs = 2 * root->work_limbs + LM_STRIP_WORK_LIMBS;
  return root->digits >= (size_t)FEWEST_VECTORS * LM_LANES && root->digits <= LM_FOLD_MOST_ROWS;
}
