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

bool lm_lane_is_element(const lm_form *form, const lm_limb *x) {
  lm_limb above = 0;
  for (size_t i = 0; i < form->width; i++) {
    size_t digit = i / LM_LANES % LM_TILE;
    size_t start = i / LM_TILE_LIMBS * LM_TILE_BITS + digit * LM_DIGIT_BITS;
    above |= x[i] >> lm_min(form->bits + 1 - lm_min(form->bits + 1, start), lm_tile_digit_bits(digit));
  }
  return above == 0;
}

// r = x + y 2^shift, or x - y 2^shift in the lanes where `minus` is all ones. A y that `keep` masks out
// counts as zero. Returns what is carried out of the top digit, which may be negative.
LM_INLINE lm_pack add_scaled(const lm_form *form, lm_limb *r, const lm_limb *x, const lm_limb *y,
                             unsigned shift, lm_pack keep, lm_pack minus) {
  lm_pack carry = {0};
  for (size_t tile = 0; tile < form->width; tile += LM_TILE_LIMBS) {
    LM_UNROLL
    for (size_t i = 0; i < LM_TILE; i++) {
      size_t at = tile + i * LM_LANES;
      carry += lm_pack_load(x + at) + ((((lm_pack_load(y + at) << shift) & keep) ^ minus) - minus);
      lm_pack_store(r + at, carry & lm_tile_digit_max(i));
      carry = (lm_pack)_mm512_srai_epi64((lm_vec)carry, lm_tile_digit_bits(i));
    }
  }
  return carry;
}

// Non-restoring division by D = twice the multiple. Elements are below 2D, so a - b and a + b - 2D lie within
// 2D of zero. A step of D towards zero leaves them within D, and one more makes a negative result positive.
// The carries out add up to -1 while the value is negative, and otherwise to 0.
void lm_lane_sum(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b, bool subtract) {
  LM_ASSERT(lm_lane_is_element(form, a) && lm_lane_is_element(form, b));
  const lm_pack none = {0};
  lm_pack negative = add_scaled(form, r, a, b, 0, ~none, subtract ? ~none : none);
  if (!subtract) negative += add_scaled(form, r, r, form->multiple, 2, ~none, ~none);
  negative += add_scaled(form, r, r, form->multiple, 1, ~none, ~negative);
  (void)add_scaled(form, r, r, form->multiple, 1, lm_pack_opaque(negative), none);
  LM_ASSERT(lm_lane_is_element(form, r));
}
