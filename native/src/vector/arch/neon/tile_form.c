// The working form on the digits of tiles.h. An element has n digits, and R = b^n.
//
// Range: with M = 2^bits and R >= 32 b M, every element is at most 6 b M in size. In a product, a b / R is at
// most 36/32 b M. The steps by T leave about y m / 2, which the last step divides by y. That one adds eight
// digits times their rows: 4 b m and a little. The top digit is under b / 4, so it carries nothing out.
//
// Columns: a b and q T have at most n / 8 products of tiles each in one tile of columns, and each of those
// adds 4 terms to either part of a column (tiles.h). The rows add 8 terms in place of the last 4. So a part
// has at most n + 4 terms of about b^2 / 4, and stays under 2^63 if n + 8 <= 2^(65 - 2w). Where
// twice as many terms would not, the parts carry separately.
#include "vector/arch/neon/neon.h"
#include "vector/arch/neon/tile_product.h"
#include "vector/arch/portable/portable.h"
#include "vector/form/limb_form.h"
#include "vector/limbs.h"

enum { RANGE = 6 };

typedef int32_t digit __attribute__((may_alias));

LM_INLINE int64_t digit_at(const lm_limb *x, size_t i) { return ((const digit *)x)[lm_digit_place(i)]; }

// Stores the balanced digit that ends this column, and returns the carry.
LM_INLINE int64_t put_digit(lm_limb *x, size_t i, int64_t column, unsigned bits) {
  int64_t carry = (column + ((int64_t)1 << (bits - 1))) >> bits;
  ((digit *)x)[lm_digit_place(i)] = (int32_t)(column - carry * ((int64_t)1 << bits));
  return carry;
}

// x over b^from, without the digits below. Needs: that fits.
static int64_t top_of(const lm_form *form, const lm_limb *x, size_t from) {
  int64_t top = 0;
  for (size_t i = form->digits; i-- > from;)
    top = top * ((int64_t)1 << lm_neon_digit_bits(form)) + digit_at(x, i);
  return top;
}

// The highest digit whose weight is at most M, and b M over that weight, which is under 2^58.
static size_t top_digit(const lm_form *form) { return form->bits / lm_neon_digit_bits(form); }
static int64_t top_unit(const lm_form *form) {
  return (int64_t)1 << (lm_neon_digit_bits(form) + form->bits % lm_neon_digit_bits(form));
}

// For assertions: whether x has balanced digits, and the range above.
__attribute__((unused)) static bool is_element(const lm_form *form, const lm_limb *x) {
  int64_t base = (int64_t)1 << lm_neon_digit_bits(form);
  bool good = __builtin_llabs(top_of(form, x, top_digit(form))) <= RANGE * top_unit(form) + 1;
  for (size_t i = 0; i < form->digits; i++) {
    good &= __builtin_llabs(digit_at(x, i)) <= base / 2 + INT64_MAX / base / base * 4;
  }
  return good;
}

static void load(const lm_form *form, lm_limb *x, size_t way, const lm_limb *a) {
  (void)way;
  unsigned bits = lm_neon_digit_bits(form);
  int64_t carry = 0;
  for (size_t i = 0; i < form->digits; i++) {
    carry = put_digit(x, i, carry + (int64_t)lm_bits_at_ct(a, form->limbs, i * bits, bits), bits);
  }
}

// The multiple is at least M / 2, so adding 12 b times that makes the number positive.
static void store(const lm_form *form, lm_limb *r, const lm_limb *x, size_t way) {
  (void)way;
  LM_ASSERT(is_element(form, x));
  unsigned bits = lm_neon_digit_bits(form);
  const lm_limb *end = r + form->limbs + 1;
  lm_signed_wide held = digit_at(x, 0);
  for (size_t i = 1, at = bits; i < form->digits; i++, at += bits) {
    if (at >= LM_LIMB_BITS) {
      if (r < end) *r++ = (lm_limb)held;
      held >>= LM_LIMB_BITS;
      at -= LM_LIMB_BITS;
    }
    int64_t column = digit_at(x, i) + digit_at(form->multiple, i - 1) * 2 * RANGE;
    held += (lm_signed_wide)((lm_wide)column << at);
  }
  for (; r < end; held >>= LM_LIMB_BITS) *r++ = (lm_limb)held;
}

// Each row is the next one divided by b, through one ordinary Montgomery step, and the row after the last
// would be 1.
static void prepare(const lm_form *form, lm_limb *constants, size_t way, const lm_limb *m) {
  size_t n = form->limbs;
  unsigned bits = lm_neon_digit_bits(form);
  lm_limb inverse = 0 - lm_inverse_mod_limb(m[0]);
  lm_limb *row = form->work;
  lm_extend(row, n, &(lm_limb){1}, 1);
  for (size_t i = LM_TILE_DIGITS; i-- > 0;) {
    row[n] = lm_neon_addmul_1(row, m, n, row[0] * inverse & LM_LIMB_MAX >> (LM_LIMB_BITS - bits));
    (void)lm_portable_shift_right(row, row, n + 1, bits);
    load(form, constants + i * form->width, way, row);
  }
}

static void mul(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b) {
  LM_ASSERT(is_element(form, a) && is_element(form, b));
  lm_neon_tile_mul(form, r, a, b);
  LM_ASSERT(is_element(form, r));
}

static void sqr(const lm_form *form, lm_limb *r, const lm_limb *a, size_t times) {
  LM_ASSERT(is_element(form, a));
  lm_neon_tile_sqr(form, r, a, times);
  LM_ASSERT(is_element(form, r));
}

// With K the multiple, 6 b K lies between 3 b M and 6 b M. A sum is at most 12 b M in size, so two steps of
// 6 b K towards zero bring it into range. The top digits decide: a step is taken from above 5 b M.
LM_INLINE void sum(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b, bool subtract) {
  LM_ASSERT(is_element(form, a) && is_element(form, b));
  int64_t sign = subtract ? -1 : 1;
  size_t from = top_digit(form);
  int64_t top = top_of(form, a, from) + sign * top_of(form, b, from);
  int64_t step = RANGE * top_of(form, form->multiple, from - 1);
  int64_t limit = (RANGE - 1) * top_unit(form);
  int64_t steps = 0;
  for (int i = 0; i < 2; i++) {
    int64_t direction = (int64_t)lm_opaque((lm_limb)(((limit - top) >> 63) - ((limit + top) >> 63)));
    top += direction * step;
    steps += direction;
  }
  unsigned bits = lm_neon_digit_bits(form);
  int64_t carry = 0;
  for (size_t i = 0; i < form->digits; i++) {
    carry = put_digit(r, i, carry + digit_at(a, i) + sign * digit_at(b, i), bits);
    carry += steps * RANGE * digit_at(form->multiple, i);
  }
  LM_ASSERT(is_element(form, r));
}

LM_FORM_SUMS(sum, add, sub, negate)

bool lm_neon_tile_form(lm_form *form, size_t tile_product_cycles) {
  static const lm_form_kernel KERNEL = {prepare, load, store, mul, sqr, lm_limb_form_select,
                                        add,     sub,  negate};
  for (size_t bits = LM_TILE_MOST_BITS; bits >= LM_TILE_LEAST_BITS; bits--) {
    size_t tiles = lm_ceil_div(form->bits + bits + LM_TILE_SPARE_BITS, bits * LM_TILE_DIGITS);
    form->digits = tiles * LM_TILE_DIGITS;
    if (!lm_tile_terms_fit(form->digits, bits)) continue;
    form->kernel = &KERNEL;
    form->load_bits = form->bits;
    form->width = tiles * sizeof(lm_tile) / sizeof(lm_limb);
    form->radix_bits = form->digits * bits;
    form->constant_limbs = LM_TILE_DIGITS * form->width;
    form->work_limbs = lm_neon_tile_work_limbs(tiles);
    form->product_cycles = tile_product_cycles * (tiles + 4) * tiles;
    form->read_cycles = (tiles * tile_product_cycles + 15) / 16;
    return true;
  }
  return false;
}
