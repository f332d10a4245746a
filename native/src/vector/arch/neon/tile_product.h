// The products of the form in tile_form.c. Its constants are the rows b^-8, b^-7, ..., b^-1 mod m, as
// elements.
#ifndef LM_VECTOR_ARCH_NEON_TILE_PRODUCT_H
#define LM_VECTOR_ARCH_NEON_TILE_PRODUCT_H

#include "vector/arch/neon/tiles.h"
#include "vector/form/form.h"

// R is at least 2^LM_TILE_SPARE_BITS b times 2^bits.
enum { LM_TILE_SPARE_BITS = 5 };

enum { LM_TILE_MOST_BITS = 29, LM_TILE_LEAST_BITS = 27 };

// radix_bits / digits, without a divide instruction, which would slow a short product.
LM_INLINE unsigned lm_neon_digit_bits(const lm_form *form) {
  unsigned bits = LM_TILE_MOST_BITS;
  while (bits * form->digits > form->radix_bits) bits--;
  return bits;
}

// Whether this many products of two digits, and a few more, stay under 2^63.
LM_INLINE bool lm_tile_terms_fit(size_t terms, size_t digit_bits) {
  return terms + LM_TILE_DIGITS <= (size_t)1 << (65 - 2 * digit_bits);
}

LM_INLINE size_t lm_neon_tile_work_limbs(size_t tiles) {
  return ((tiles + 1) * sizeof(lm_tile) + tiles * sizeof(lm_tile_sum)) / sizeof(lm_limb);
}

void lm_neon_tile_mul(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b);
void lm_neon_tile_sqr(const lm_form *form, lm_limb *r, const lm_limb *a, size_t times);

#endif
