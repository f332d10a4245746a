// Montgomery products on the digits of vector/form/float_digits.h, for as many moduli as a vector has lanes,
// or fewer. Include it after a back end's part of vector/doubles.h, and its TABLE_BYTES.
//
// An element has n digits, and R = b^n. The n low digits of a product fold into the rest through a table of
// b^-k mod m, so no digit waits for another. When the whole table would leave the cache, they fold in stages
// through a shorter one. With r rows, one stage is:
//
//   | x0 .. x(r-1) | xr ........................ |   the product, lowest column first
//                  + x0 * (b^-r mod m)               a row has n - 1 digits
//                  + ...
//                  + x(r-1) * (b^-1 mod m)
//                  | the product / b^r mod m     |   whose first n - 1 columns are then carried
//
// Range. Let M = 2^bits; n is such that R >= 64 b M. Every element lies between -32 b m and 27 b M:
//
// - A row is (the next row + q m) / b with |q| <= b/2, and so barely over m/2 in size.
// - The last stage has at most 60 rows, and adds barely over 60 (b/2) (m/2) = 15 b m. It divides what the
//   earlier ones added by b or more, so all together add under 15.1 b m, of either sign.
// - The rest is the product over R. A factor is under 27/64 R, so that is under 0.43 times the other factor.
//   It is at most 11.5 b M, and it is negative only if one factor is, and then above -13.8 b m.
//
// An element is thus under R/2 in size, which leaves its top digit nothing to carry.
//
// Exactness. n < T in the terms of float_digits.h, so each sum of a product or of a stage is exact. A stage
// adds its r terms to columns that hold up to n already, and then carries them. Where n + r would exceed 4T /
// 3, the fuller columns of the product are carried beforehand: see set_modulus.
#ifndef LM_VECTOR_FORM_FLOAT_FORM_H
#define LM_VECTOR_FORM_FLOAT_FORM_H

#include "vector/form/float_product.h"
#include "vector/form/form.h"
#include "vector/limbs.h"

enum { SPARE_BITS = 6, FEWEST_ROWS = 16, MOST_ROWS = 60 };
enum { LEAST_TILE = 3, MOST_TILE = LM_DOUBLE_LANES == 8 ? 12 : 6 };  // eight lanes come with 32 registers
enum { MOST_DIGIT_BITS = 49, LEAST_DIGIT_BITS = 40, EXACT_BITS = 53, OFFSET = 32 };

typedef struct {
  lm_float_base base;
  lm_doubles inverse;  // -1/m mod b, for each way
  size_t digit_bits;
  size_t vectors;  // of a row
  size_t rows;
  size_t carried;        // the vectors of a product that must be digits before it folds
  lm_doubles modulus[];  // a row, and then the table, from b^-rows up to b^-1
} constants;

static const constants *constants_of(const lm_form *form) { return (const constants *)form->constants; }
static size_t digit_bits(const lm_form *form) { return form->radix_bits / form->digits; }
static size_t row_vectors(const lm_form *form) {
  return lm_ceil_div((form->digits - 1) * form->ways, LM_DOUBLE_LANES);
}
static size_t product_limbs(const lm_form *form) { return 2 * form->width + 2 * (size_t)LM_DOUBLE_LANES; }

static size_t table_rows(const lm_form *form) {
  size_t fitting = TABLE_BYTES / (row_vectors(form) * sizeof(lm_doubles));
  size_t most = lm_min(lm_max(fitting, FEWEST_ROWS), MOST_ROWS);
  return lm_ceil_div(form->digits, lm_ceil_div(form->digits, most));
}

// Where a sum of digits times rows has got to.
typedef struct {
  const lm_float *digit;
  const lm_doubles *row;
} cursor;

LM_INLINE void add_rows(lm_exact_sum *sums, cursor *at, size_t stride, size_t count, size_t ways,
                        size_t size) {
  LM_UNROLL
  for (size_t k = 0; k < count; k++, at->digit += ways, at->row += stride) {
    lm_doubles spread = lm_repeat(at->digit, ways);
    LM_UNROLL
    for (size_t v = 0; v < size; v++) lm_float_add_product(&sums[v], spread, at->row + v);
  }
}

LM_INLINE void fold_tile(lm_float *x, lm_doubles *below, cursor at, size_t rows, const constants *c,
                         size_t ways, size_t size) {
  lm_float_base base = c->base;
  lm_exact_sum sums[MOST_TILE];
  LM_UNROLL
  for (size_t v = 0; v < size; v++) sums[v] = (lm_exact_sum){base.bias, lm_all(0)};
  if (rows % 2 != 0) add_rows(sums, &at, c->vectors, 1, ways, size);
  for (size_t i = rows / 2; i > 0; i--) add_rows(sums, &at, c->vectors, 2, ways, size);
  LM_UNROLL
  for (size_t v = 0; v < size; v++, x += LM_DOUBLE_LANES) {
    lm_exact_sum sum = {sums[v].high - base.bias, sums[v].low + lm_doubles_load(x)};
    lm_doubles_store(x, lm_float_columns(below, sum, &base, ways));
  }
}

// r = x + the sum of each digit times its row. Writes a row's length of digits, and returns the vector above
// them, uncarried. Overlap: r may be x, which is overwritten.
LM_INLINE lm_doubles fold(lm_float *r, lm_float *x, cursor from, size_t rows, const constants *c,
                          size_t ways) {
  lm_doubles below = lm_all(0);
  lm_float *next = x;
  for (size_t left = c->vectors; left > 0;) {
    size_t size = left <= MOST_TILE ? left : lm_min((left + 1) / 2, MOST_TILE);
    LM_UNROLL
    for (size_t fixed = LEAST_TILE; fixed <= MOST_TILE; fixed++) {
      if (size == fixed) fold_tile(next, &below, from, rows, c, ways, fixed);
    }
    left -= size;
    from.row += size;
    next += size * LM_DOUBLE_LANES;
  }
  lm_exact_sum top = {.low = lm_float_carry(r, x, c->vectors, c->base, ways)};
  return lm_float_columns(&below, top, &c->base, ways);
}

// M, in the units of top_of. It is at least b / 64, since n is as small as it can be.
static double scaled_limit(const lm_form *form) {
  size_t exponent = form->bits - (form->digits - 3) * constants_of(form)->digit_bits;
  return (double)((lm_limb)1 << exponent / 2) * (double)((lm_limb)1 << (exponent + 1) / 2);
}

// Each way of x, in units of b^(n - 3), without the digits below that.
LM_INLINE lm_doubles top_of(const lm_form *form, const lm_limb *x, size_t ways) {
  const lm_float *digits = (const lm_float *)x + (form->digits - 3) * ways;
  lm_doubles base = lm_all((double)((lm_limb)1 << constants_of(form)->digit_bits));
  lm_doubles upper =
      lm_plus_product(lm_repeat(digits + ways, ways), lm_repeat(digits + 2 * ways, ways), base);
  return lm_plus_product(lm_repeat(digits, ways), upper, base);
}

// For assertions: one way of a number of `count` digits, over b^count.
static inline double fraction_of(const lm_form *form, const void *x, size_t count, size_t way) {
  double fraction = 0;
  for (size_t i = count > 12 ? count - 12 : 0; i < count; i++) {
    fraction = (fraction + ((const lm_float *)x)[i * form->ways + way]) * constants_of(form)->base.inverse[0];
  }
  return fraction;
}

// For assertions: whether x has balanced digits, and the range above.
static inline bool is_element(const lm_form *form, const lm_limb *x) {
  const constants *c = constants_of(form);
  double base = 1 / c->base.inverse[0];
  bool good = true;
  for (size_t i = 0; i < form->width; i += LM_DOUBLE_LANES) {
    good &= lm_doubles_within(lm_doubles_load(x + i), base / 2 + 0x1p53 / base);
  }
  for (size_t way = 0; way < form->ways; way++) {
    double value = fraction_of(form, x, form->digits, way);
    double least = -OFFSET * fraction_of(form, c->modulus, form->digits - 1, way);
    good &= value >= least - 0x1p-400 && value * base * base <= 27 * scaled_limit(form);
  }
  return good;
}

// r = x / R, where x is the product in the work area.
LM_INLINE void reduce(const lm_form *form, lm_float *r, size_t ways) {
  const constants *c = constants_of(form);
  lm_float *x = (lm_float *)form->work;
  lm_doubles_store(x + c->carried * LM_DOUBLE_LANES, lm_float_carry(x, x, c->carried, c->base, ways));
  size_t top = c->vectors * LM_DOUBLE_LANES;
  for (size_t left = form->digits; left > 0;) {
    size_t rows = lm_min(left, c->rows);
    cursor from = {x, c->modulus + (1 + c->rows - rows) * c->vectors};
    left -= rows;
    x += rows * ways;
    lm_float *out = left > 0 ? x : r;
    lm_doubles last = fold(out, x, from, rows, c, ways);
    if (left > 0 || top < form->width) lm_doubles_store(out + top, last);
  }
  LM_ASSERT(is_element(form, (const lm_limb *)r));
}

// Each row is the next one divided by b, through one ordinary Montgomery step, and the row after the last
// would be 1.
LM_INLINE void fill_table(const lm_form *form, constants *c, size_t ways) {
  lm_zero(form->work, product_limbs(form));
  lm_float *x = (lm_float *)form->work;
  for (size_t way = 0; way < ways; way++) x[way] = 1;
  for (size_t i = c->rows; i > 0; i--) {
    lm_exact_sum q = {c->base.bias, lm_all(0)};
    lm_float_add_product(&q, lm_repeat(x, ways), &c->inverse);
    lm_doubles top = fold(x, x, (cursor){(const lm_float *)&q.low, c->modulus}, 1, c, ways);
    lm_doubles_store(x + c->vectors * LM_DOUBLE_LANES, top);
    x += ways;
    memcpy(c->modulus + i * c->vectors, x, c->vectors * sizeof(lm_doubles));
    for (size_t way = 0; way < ways; way++) {
      LM_ASSERT(__builtin_fabs(fraction_of(form, x, form->digits - 1, way)) <=
                0.501 * fraction_of(form, c->modulus, form->digits - 1, way) + 0x1p-400);
    }
  }
}

LM_INLINE void product(const lm_form *form, const lm_limb *a, const lm_limb *b, size_t ways, bool square) {
  const constants *c = constants_of(form);
  lm_float *x = (lm_float *)form->work;
  LM_ASSERT(is_element(form, a) && is_element(form, b));
  lm_doubles *copies = (lm_doubles *)(x + product_limbs(form));
  memset(x + 2 * form->digits * ways, 0, 2 * sizeof(lm_doubles));  // the folds read beyond the product
  lm_float_product(x, (const lm_float *)a, (const lm_float *)b, form->digits, copies, &c->base, ways, square);
}

// 1 / x to 16 bits, for x from 1/2 to 1. The time of a division would depend on x.
LM_INLINE lm_doubles reciprocal(lm_doubles x) {
  lm_doubles y = lm_minus_product(lm_all(48.0 / 17), x, lm_all(32.0 / 17));
  for (int step = 0; step < 2; step++) y *= lm_minus_product(lm_all(2), x, y);
  return y;
}

// With K the multiple, r = a + b - q b K or a - b - q b K. The digit q comes from the top digits, and leaves
// r between 0.4 and 1.6 times b K. That is in range, so whatever passes the top digit cancels.
LM_INLINE void sum(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b, bool subtract,
                   size_t ways) {
  LM_ASSERT(is_element(form, a) && is_element(form, b));
  lm_float_base base = constants_of(form)->base;
  lm_doubles sign = lm_all(subtract ? -1 : 1);
  lm_doubles scale = lm_all(1 / scaled_limit(form));
  lm_doubles top =
      lm_plus_product(top_of(form, a, ways), top_of(form, b, ways), sign) * (scale * base.inverse);
  lm_doubles minus_q =
      lm_minus_product(lm_all(LM_ROUNDER + 1), top, reciprocal(top_of(form, form->multiple, ways) * scale)) -
      LM_ROUNDER;
  lm_doubles multiple_below = lm_all(0);
  lm_doubles below = lm_all(0);
  for (size_t i = 0; i < form->width; i += LM_DOUBLE_LANES) {
    lm_doubles multiple = lm_doubles_load(form->multiple + i);
    lm_exact_sum total = {base.bias, lm_plus_product(lm_doubles_load(a + i), lm_doubles_load(b + i), sign)};
    lm_add_exact_product(&total, minus_q, lm_raise(multiple, multiple_below, ways));
    total.high -= base.bias;
    lm_doubles_store(form->work + i, lm_float_columns(&below, total, &base, ways));
    multiple_below = multiple;
  }
  lm_doubles_store(form->work + form->width, lm_all(0));
  (void)lm_float_carry((lm_float *)r, (const lm_float *)form->work, form->width / LM_DOUBLE_LANES, base,
                       ways);
  LM_ASSERT(is_element(form, r));
}

// Bits [at - 1, at + bits) of a number as a balanced digit: it takes 1 from below, and lends its top bit.
static double balanced(lm_limb field, size_t bits) {
  return (double)(((int64_t)(field << (LM_LIMB_BITS - 1 - bits)) >> (LM_LIMB_BITS - bits)) +
                  (int64_t)(field & 1));
}

static void to_digits(const lm_form *form, lm_float *x, size_t limbs, size_t way, const lm_limb *a) {
  unsigned bits = (unsigned)digit_bits(form);
  x[way] = balanced(a[0] << 1, bits);
  for (size_t i = way + form->ways, at = bits - 1; i < limbs; i += form->ways, at += bits) {
    x[i] = balanced(lm_bits_at_ct(a, form->limbs, at, bits + 1), bits);
  }
}

static void load(const lm_form *form, lm_limb *x, size_t way, const lm_limb *a) {
  to_digits(form, (lm_float *)x, form->width, way, a);
}

// Adding 32 b m makes the number positive.
static void store(const lm_form *form, lm_limb *r, const lm_limb *x, size_t way) {
  const constants *c = constants_of(form);
  const lm_float *digits = (const lm_float *)x + way;
  const lm_float *m = (const lm_float *)c->modulus + way;
  const lm_limb *end = r + form->limbs + 1;
  lm_signed_wide held = (int64_t)digits[0];
  size_t at = c->digit_bits;
  for (size_t i = form->ways; i < form->digits * form->ways; i += form->ways, at += c->digit_bits) {
    if (at >= LM_LIMB_BITS) {
      *r++ = (lm_limb)held;
      held >>= LM_LIMB_BITS;
      at -= LM_LIMB_BITS;
    }
    int64_t digit = (int64_t)digits[i] + OFFSET * (int64_t)m[i - form->ways];
    held += (lm_signed_wide)((lm_wide)digit << at);
  }
  for (; r < end; held >>= LM_LIMB_BITS) *r++ = (lm_limb)held;
}

// Sets one way's modulus. Returns whether that was the last.
static bool set_modulus(const lm_form *form, constants *c, size_t way, const lm_limb *m) {
  c->digit_bits = digit_bits(form);
  c->vectors = row_vectors(form);
  c->rows = table_rows(form);
  // A column that stays uncarried may have `room` terms, beside those of a stage and two small carries. Above
  // the middle of the product, column j has 2n - 1 - j. The first stage's own digits are always carried.
  size_t room = ((size_t)4 << (EXACT_BITS - c->digit_bits)) / 3 - 2 - c->rows;
  c->carried = lm_float_vectors(form->digits <= room ? c->rows : 2 * form->digits - room, form->ways);
  double base = (double)((lm_limb)1 << c->digit_bits);
  c->base = (lm_float_base){lm_all(0x1.8p52 * base), lm_all(1 / base)};
  double inverse = balanced((0 - lm_inverse_mod_limb(m[0])) << 1, c->digit_bits);
  for (size_t lane = way; lane < LM_DOUBLE_LANES; lane += form->ways) c->inverse[lane] = inverse;
  to_digits(form, (lm_float *)c->modulus, c->vectors * LM_DOUBLE_LANES, way, m);
  return way + 1 == form->ways;
}

static void select_entry(const lm_form *form, lm_limb *r, const lm_limb *table, size_t count,
                         const lm_limb *index) {
  lm_pack wanted = {0};
  LM_UNROLL
  for (size_t lane = 0; lane < LM_DOUBLE_LANES; lane++) wanted[lane] = index[lane & (form->ways - 1)];
  lm_select_by_packs_ct(r, form->width, table, form->width, count, wanted);
}

// Defines KERNEL_<ways>.
#define LM_FLOAT_KERNEL(ways)                                                                        \
  static void prepare_##ways(const lm_form *form, lm_limb *memory, size_t way, const lm_limb *m) {   \
    if (set_modulus(form, (constants *)memory, way, m)) fill_table(form, (constants *)memory, ways); \
  }                                                                                                  \
  static void reduce_##ways(const lm_form *form, lm_limb *r) { reduce(form, (lm_float *)r, ways); }  \
  static void mul_##ways(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b) {      \
    product(form, a, b, ways, false);                                                                \
    reduce_##ways(form, r);                                                                          \
  }                                                                                                  \
  static void sqr_##ways(const lm_form *form, lm_limb *r, const lm_limb *a, size_t times) {          \
    for (; times > 0; times--, a = r) {                                                              \
      product(form, a, a, ways, true);                                                               \
      reduce_##ways(form, r);                                                                        \
    }                                                                                                \
  }                                                                                                  \
  static void sum_##ways(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b,        \
                         bool subtract) {                                                            \
    sum(form, r, a, b, subtract, ways);                                                              \
  }                                                                                                  \
  LM_FORM_SUMS(sum_##ways, add_##ways, sub_##ways, negate_##ways)                                    \
  static const lm_form_kernel KERNEL_##ways = {prepare_##ways, load,       store,                    \
                                               mul_##ways,     sqr_##ways, select_entry,             \
                                               add_##ways,     sub_##ways, negate_##ways};

// Completes form but for its kernel and its costs. False if the kernels cannot take its lengths.
static bool describe(lm_form *form) {
  size_t ways = form->ways;
  size_t bits = MOST_DIGIT_BITS + 1;
  do {
    bits--;
    form->digits = lm_ceil_div(form->bits + SPARE_BITS, bits) + 1;
  } while (form->digits >> (EXACT_BITS - bits) != 0);
  size_t vectors = row_vectors(form);
  form->width = lm_float_vectors(form->digits, ways) * LM_DOUBLE_LANES;
  form->radix_bits = form->digits * bits;
  if (LM_DOUBLE_LANES % ways != 0 || vectors < LEAST_TILE || bits < LEAST_DIGIT_BITS) return false;
  form->constant_limbs =
      sizeof(constants) / sizeof(lm_limb) + (1 + table_rows(form)) * vectors * LM_DOUBLE_LANES;
  form->work_limbs = product_limbs(form) + lm_float_copies(form->digits, ways) * LM_DOUBLE_LANES;
  return true;
}

#endif
