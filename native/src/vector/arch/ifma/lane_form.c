// The working form of eight values, on the products of vector/arch/ifma/lane_product.h.
#include "vector/arch/ifma/ifma.h"
#include "vector/arch/ifma/lane_product.h"

LM_FORM_SUMS(lm_lane_sum, add, sub, negate)

#define DEFINE_KERNEL(name, tiles, paired)                                                                  \
  static void mul_##name(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b) {             \
    lm_lane_product(form, r, a, b, LM_LANE_ALONE, tiles, false, paired);                                    \
  }                                                                                                         \
  static void sqr_##name(const lm_form *form, lm_limb *r, const lm_limb *a, size_t times) {                 \
    for (; times > 0; times--, a = r) lm_lane_product(form, r, a, a, LM_LANE_ALONE, tiles, true, paired);   \
  }                                                                                                         \
  static const lm_form_kernel name = {lm_lane_prepare, lm_lane_load, lm_lane_store, mul_##name, sqr_##name, \
                                      lm_lane_select,  add,          sub,           negate};

// The shortest products wait for their chains of digits, which unrolled code starts sooner.
DEFINE_KERNEL(ONE_TILE, 1, false)
DEFINE_KERNEL(TWO_TILES, 2, false)
DEFINE_KERNEL(PLAIN, form->digits / LM_TILE, false)
DEFINE_KERNEL(PAIRED, form->digits / LM_TILE, true)

bool lm_ifma_lane_form(lm_form *form) {
  static const lm_form_kernel *const KERNELS[] = {&ONE_TILE, &TWO_TILES, &PLAIN, &PLAIN, &PAIRED};
  size_t tiles = lm_ceil_div(form->bits + 2, LM_TILE_BITS);
  form->kernel = KERNELS[lm_min(tiles, FEWEST_PAIRED_TILES) - 1];
  form->digits = tiles * LM_TILE;
  form->width = tiles * LM_TILE_LIMBS;
  form->radix_bits = tiles * LM_TILE_BITS;
  form->constant_limbs = form->width + LM_LANES;
  form->work_limbs = form->width + tiles * TOTAL_LIMBS;
  form->product_cycles = 22 * tiles * tiles + 90 * tiles;
  form->read_cycles = form->digits;
  return tiles <= MOST_TILES;
}
