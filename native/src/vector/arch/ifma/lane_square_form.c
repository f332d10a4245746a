// The pairs of vector/form/square_form.h, eight at once. The root's own product leaves its quotient in the
// work area, where the next product finds it.
//
// Range. The root's form is chosen for two more bits, so R >= 16M and its elements may reach 8M. If a and c
// are under 2M, and b and d under 4M, then a c / R + M < 2M and (a d + b c + k) / R + M <= 2M + 1.
#include "vector/arch/ifma/ifma.h"
#include "vector/arch/ifma/lane_product.h"

enum { SPARE_BITS = 2, FEWEST_TILES = 3, MOST_SHORT_TILES = 5 };

// Two elements follow the root's work area.
LM_INLINE lm_limb *spare(const lm_form *root, size_t i) {
  return root->work + root->work_limbs + i * root->width;
}

// The first spare element becomes r's first half.
LM_INLINE void take_spare(const lm_form *root, lm_limb *r) {
  for (size_t i = 0; i < root->width; i += LM_LANES) lm_vec_store(r + i, lm_vec_load(spare(root, 0) + i));
}

LM_INLINE void second_half(const lm_form *root, lm_limb *r, const lm_limb *a, const lm_limb *d,
                           lm_lane_extras extras) {
  size_t tiles = root->digits / LM_TILE;
  if (tiles >= FEWEST_PAIRED_TILES) {
    lm_lane_product(root, r + root->width, a, d, extras, tiles, false, true);
  } else {
    lm_lane_product(root, r + root->width, a, d, extras, tiles, false, false);
  }
}

__attribute__((nonnull)) static void mul(const lm_form *root, lm_limb *r, const lm_limb *x,
                                         const lm_limb *y) {
  root->kernel->mul(root, spare(root, 0), x, y);
  second_half(root, r, x, y + root->width, (lm_lane_extras){true, y, x + root->width, NULL});
  take_spare(root, r);
}

// The second half needs the old first half, so the new one goes to r and to a spare element by turns.
static void sqr(const lm_form *root, lm_limb *r, const lm_limb *x, size_t times) {
  const lm_limb *first = x;
  for (size_t k = 0; k < root->digits / LM_TILE; k++) lm_lane_double_tile(spare(root, 1), x + root->width, k);
  for (; times > 0; times--) {
    lm_limb *next = first == r ? spare(root, 0) : r;
    root->kernel->sqr(root, next, first, 1);
    second_half(root, r, first, spare(root, 1), (lm_lane_extras){true, NULL, NULL, spare(root, 1)});
    first = next;
  }
  if (first != r) take_spare(root, r);
}

static void select_pair(const lm_form *root, lm_limb *r, const lm_limb *table, size_t count,
                        const lm_limb *index) {
  lm_select_by_packs_ct(r, 2 * root->width, table, 2 * root->width, count, lm_pack_load(index));
}

bool lm_ifma_lane_square_form(lm_square_form *form) {
  static const lm_square_kernel KERNEL = {NULL, mul, sqr, select_pair};
  lm_form *root = &form->root;
  root->bits += SPARE_BITS;
  if (!lm_ifma_lane_form(root)) return false;
  form->kernel = &KERNEL;
  form->constant_limbs = root->constant_limbs;
  form->work_limbs = root->work_limbs + 2 * root->width;
  // A short root must also fill its tiles: the whole length would often take fewer than twice as many.
  size_t tiles = root->digits / LM_TILE;
  return tiles > MOST_SHORT_TILES ||
         (tiles >= FEWEST_TILES && 2 * root->bits > (2 * tiles - 1) * LM_TILE_BITS);
}
