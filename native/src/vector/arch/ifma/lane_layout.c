#include "vector/arch/ifma/lane_layout.h"

#include "vector/limbs.h"

// A tile starts in any bit of a byte, and its digits then lie within eight bytes each.
void lm_lane_load(const lm_form *form, lm_limb *x, size_t way, const lm_limb *a) {
  lm_extend(form->work, form->limbs + LM_TILE + 1, a, form->limbs);
  for (size_t start = 0; start < form->radix_bits; start += LM_TILE_BITS, x += LM_TILE_LIMBS) {
    LM_UNROLL
    for (size_t i = 0; i < LM_TILE; i++) {
      size_t bit = start + i * LM_DIGIT_BITS;
      lm_limb bytes;
      memcpy(&bytes, (const char *)form->work + bit / 8, sizeof bytes);
      x[i * LM_LANES + way] = bytes >> bit % 8 & lm_tile_digit_max(i);
    }
  }
}

void lm_lane_store(const lm_form *form, lm_limb *r, const lm_limb *x, size_t way) {
  char *out = (char *)form->work;
  lm_limb pending = 0;  // the bits that belong in the next byte
  for (size_t start = 0; start < form->radix_bits; start += LM_TILE_BITS, x += LM_TILE_LIMBS) {
    LM_UNROLL
    for (size_t i = 0; i < LM_TILE; i++) {
      size_t bit = start + i * LM_DIGIT_BITS;
      size_t end = bit + lm_tile_digit_bits(i);
      pending |= x[i * LM_LANES + way] << bit % 8;
      memcpy(out + bit / 8, &pending, sizeof pending);
      pending >>= 8 * (end / 8 - bit / 8);
    }
  }
  memset(out + form->radix_bits / 8 + 1, 0, 2 * sizeof *r);
  lm_copy(r, form->work, form->limbs + 1);
}

void lm_lane_prepare(const lm_form *form, lm_limb *constants, size_t way, const lm_limb *m) {
  constants[way] = 0 - lm_inverse_mod_limb(m[0]);
  lm_lane_load(form, constants + LM_LANES, way, m);
}

void lm_lane_select(const lm_form *form, lm_limb *r, const lm_limb *table, size_t count,
                    const lm_limb *index) {
  lm_select_by_packs_ct(r, form->width, table, form->width, count, lm_pack_load(index));
}
