// The working form of eight values, on the products of vector/arch/ifma/lane_product.h.
#include "vector/arch/ifma/ifma.h"
#include "vector/arch/ifma/lane_product.h"

LM_FORM_SUMS(lm_lane_sum, add, sub, negate)

// The last way completes m, and so adds the sums of its pairs.
static void prepare(const lm_form *form, lm_limb *constants, size_t way, const lm_limb *m) {
  lm_lane_prepare(form, constants, way, m);
  size_t tiles = form->digits / LM_TILE;
  if (way + 1 < form->ways || tiles < FEWEST_PAIRED_TILES) return;
  const lm_limb *moduli = constants + LM_LANES;
  lm_limb *next = constants + LM_LANES + form->width;
  for (size_t k = 1; k < 2 * tiles; k++) {
    for (size_t i = (k + 1) / 2; i-- > (k < tiles ? 1 : k + 1 - tiles); next += LM_TILE_LIMBS) {
      lm_tile sum = lm_tiles_added(moduli, i, k - i);
      memcpy(next, &sum, sizeof sum);
    }
  }
}

#define DEFINE_KERNEL(name, tiles, paired)                                                                 \
  static void mul_##name(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b) {            \
    lm_lane_product(form, r, a, b, LM_LANE_ALONE, tiles, false, paired);                                   \
  }                                                                                                        \
  static void sqr_##name(const lm_form *form, lm_limb *r, const lm_limb *a, size_t times) {                \
    for (; times > 0; times--, a = r) lm_lane_product(form, r, a, a, LM_LANE_ALONE, tiles, true, paired);  \
  }                                                                                                        \
  static const lm_form_kernel name = {prepare,        lm_lane_load, lm_lane_store, mul_##name, sqr_##name, \
                                      lm_lane_select, add,          sub,           negate};

// The shortest products wait for their chains of digits, which unrolled code starts sooner.
DEFINE_KERNEL(ONE_TILE, 1, false)
DEFINE_KERNEL(TWO_TILES, 2, false)
DEFINE_KERNEL(THREE_TILES, form->digits / LM_TILE, false)
DEFINE_KERNEL(PAIRED, form->digits / LM_TILE, true)

bool lm_ifma_lane_form(lm_form *form) {
  static const lm_form_kernel *const KERNELS[] = {&ONE_TILE, &TWO_TILES, &THREE_TILES, &PAIRED};
  size_t tiles = lm_ceil_div(form->bits + 2, LM_TILE_BITS);
  form->kernel = KERNELS[lm_min(tiles, FEWEST_PAIRED_TILES) - 1];
  form->digits = tiles * LM_TILE;
  form->width = tiles * LM_TILE_LIMBS;
  form->radix_bits = tiles * LM_TILE_BITS;
  form->constant_limbs = LM_LANES + form->width + (tiles - 1) * (tiles - 2) / 2 * LM_TILE_LIMBS;
  form->work_limbs = form->width + tiles * TOTAL_LIMBS;
  form->product_cycles = 22 * tiles * tiles + 90 * tiles;
  form->read_cycles = form->digits;
  return tiles <= MOST_TILES;
}
