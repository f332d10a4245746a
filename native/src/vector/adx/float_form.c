// Montgomery products on the digits of vector/adx/float_digits.h, for one, two or four moduli.
//
// The low digits of a product fold into the rest through a table of b^-k mod m, so no digit waits for
// another. When the whole table would leave the cache, they fold in stages through a shorter one. An element
// has n digits, one more than the table's rows, and R = b^n.
//
// Bounds: let M = 2^bits, so b^(n - 1) >= 64 M. A table row is at most m/2 + 1 in size, so the last stage, of
// at most 60 rows, adds under 16 b m. The rest of the product is under half of either factor. Every element
// therefore lies between -32 b m and 32 b M, and under 0.4 R in size, which leaves its top digit nothing to
// carry.
#include "vector/adx/adx.h"
#include "vector/adx/float_product.h"
#include "vector/limbs.h"
#include "vector/wide.h"

enum { SPARE_BITS = 6, MOST_ROWS = 60, LEAST_TILE = 3, MOST_TILE = 6 };
enum { MOST_DIGIT_BITS = 49, LEAST_DIGIT_BITS = 40, EXACT_BITS = 53, OFFSET = 32 };

typedef struct {
  lm_float_base base;
  lm_quad inverse;  // -1/m mod b, for each way
  size_t digit_bits;
  size_t vectors;  // of a row
  size_t rows;
  size_t carried;     // the vectors of a product that must be digits before it folds
  lm_quad modulus[];  // a row, and then the table, from b^-rows up to b^-1
} constants;

static const constants *constants_of(const lm_form *form) { return (const constants *)form->constants; }
static size_t digit_bits(const lm_form *form) { return form->radix_bits / form->digits; }
static size_t row_vectors(const lm_form *form) {
  return lm_ceil_div((form->digits - 1) * form->ways, LM_QUAD_LANES);
}
static size_t product_limbs(const lm_form *form) { return 2 * form->width + 2 * (size_t)LM_QUAD_LANES; }

static size_t table_rows(const lm_form *form) {
  return lm_ceil_div(form->digits, lm_ceil_div(form->digits, MOST_ROWS));
}

// Where a sum of digits times rows has got to.
typedef struct {
  const lm_float *digit;
  const lm_quad *row;
} cursor;

LM_INLINE void add_rows(lm_quad_sum *sums, cursor *at, size_t stride, size_t count, size_t ways,
                        size_t size) {
  LM_UNROLL
  for (size_t k = 0; k < count; k++, at->digit += ways, at->row += stride) {
    lm_quad spread = lm_quad_spread(at->digit, ways);
    LM_UNROLL
    for (size_t v = 0; v < size; v++) lm_quad_add_product(&sums[v], spread, at->row + v);
  }
}

LM_INLINE void fold_tile(lm_float *x, lm_quad *below, cursor at, size_t rows, const constants *c, size_t ways,
                         size_t size) {
  lm_float_base base = c->base;
  lm_quad_sum sums[MOST_TILE];
  LM_UNROLL
  for (size_t v = 0; v < size; v++) sums[v] = (lm_quad_sum){base.bias, lm_quad_zero()};
  if (rows % 2 != 0) add_rows(sums, &at, c->vectors, 1, ways, size);
  for (size_t i = rows / 2; i > 0; i--) add_rows(sums, &at, c->vectors, 2, ways, size);
  LM_UNROLL
  for (size_t v = 0; v < size; v++, x += LM_QUAD_LANES) {
    lm_quad_sum sum = {sums[v].high - base.bias, sums[v].low + lm_quad_load(x)};
    lm_quad_store(x, lm_quad_columns(below, sum, &base, ways));
  }
}

// r = x + the sum of each digit times its row. Writes a row's length of digits, and returns the vector above
// them, uncarried. Overlap: r may be x, which is overwritten.
LM_INLINE lm_quad fold(lm_float *r, lm_float *x, cursor from, size_t rows, const constants *c, size_t ways) {
  lm_quad below = lm_quad_zero();
  lm_float *next = x;
  for (size_t left = c->vectors; left > 0;) {
    size_t size = left <= MOST_TILE ? left : lm_min((left + 1) / 2, MOST_TILE);
    if (size == 3) fold_tile(next, &below, from, rows, c, ways, 3);
    if (size == 4) fold_tile(next, &below, from, rows, c, ways, 4);
    if (size == 5) fold_tile(next, &below, from, rows, c, ways, 5);
    if (size == 6) fold_tile(next, &below, from, rows, c, ways, 6);
    left -= size;
    from.row += size;
    next += size * LM_QUAD_LANES;
  }
  lm_quad_sum top = {.low = lm_float_carry(r, x, c->vectors, c->base, ways)};
  return lm_quad_columns(&below, top, &c->base, ways);
}

// r = x / R, where x is the product in the work area.
LM_INLINE void reduce(const lm_form *form, lm_float *r, size_t ways) {
  const constants *c = constants_of(form);
  lm_float *x = (lm_float *)form->work;
  lm_quad_store(x + c->carried * LM_QUAD_LANES, lm_float_carry(x, x, c->carried, c->base, ways));
  size_t top = c->vectors * LM_QUAD_LANES;
  for (size_t left = form->digits; left > 0;) {
    size_t rows = lm_min(left, c->rows);
    cursor from = {x, c->modulus + (1 + c->rows - rows) * c->vectors};
    left -= rows;
    x += rows * ways;
    lm_float *out = left > 0 ? x : r;
    lm_quad last = fold(out, x, from, rows, c, ways);
    if (left > 0 || top < form->width) lm_quad_store(out + top, last);
  }
}

// Each row is the next one divided by b, through one ordinary Montgomery step, and the row after the last
// would be 1.
LM_INLINE void fill_table(const lm_form *form, constants *c, size_t ways) {
  lm_zero(form->work, product_limbs(form));
  lm_float *x = (lm_float *)form->work;
  for (size_t way = 0; way < ways; way++) x[way] = 1;
  for (size_t i = c->rows; i > 0; i--) {
    lm_quad_sum q = {c->base.bias, lm_quad_zero()};
    lm_quad_add_product(&q, lm_quad_spread(x, ways), &c->inverse);
    lm_quad top = fold(x, x, (cursor){(const lm_float *)&q.low, c->modulus}, 1, c, ways);
    lm_quad_store(x + c->vectors * LM_QUAD_LANES, top);
    x += ways;
    memcpy(c->modulus + i * c->vectors, x, c->vectors * sizeof(lm_quad));
  }
}

LM_INLINE void product(const lm_form *form, const lm_limb *a, const lm_limb *b, size_t ways, bool square) {
  const constants *c = constants_of(form);
  lm_float *x = (lm_float *)form->work;
  lm_quad *copies = (lm_quad *)(x + product_limbs(form));
  memset(x + 2 * form->digits * ways, 0, 2 * sizeof(lm_quad));  // the folds read beyond the product
  lm_float_product(x, (const lm_float *)a, (const lm_float *)b, form->digits, copies, &c->base, ways, square);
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
  // The others stay as columns, which must have room for a fold's terms.
  size_t room = ((size_t)4 << (EXACT_BITS - c->digit_bits)) / 3 - 2 - c->rows;
  c->carried = lm_float_vectors(form->digits <= room ? c->rows : 2 * form->digits - room, form->ways);
  double base = (double)((lm_limb)1 << c->digit_bits);
  c->base = (lm_float_base){_mm256_set1_pd(0x1.8p52 * base), _mm256_set1_pd(1 / base)};
  double inverse = balanced((0 - lm_inverse_mod_limb(m[0])) << 1, c->digit_bits);
  for (size_t lane = way; lane < LM_QUAD_LANES; lane += form->ways) c->inverse[lane] = inverse;
  to_digits(form, (lm_float *)c->modulus, c->vectors * LM_QUAD_LANES, way, m);
  return way + 1 == form->ways;
}

static void select_entry(const lm_form *form, lm_limb *r, const lm_limb *table, size_t count,
                         const lm_limb *index) {
  size_t last = form->ways - 1;
  lm_pack wanted = {index[0], index[1 & last], index[2 & last], index[last]};
  lm_select_by_packs_ct(r, form->width, table, form->width, count, wanted);
}

#define DEFINE_WAYS(ways)                                                                            \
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
  static const lm_form_kernel KERNEL_##ways = {prepare_##ways, load,       store,                    \
                                               mul_##ways,     sqr_##ways, select_entry};

DEFINE_WAYS(1)
DEFINE_WAYS(2)
DEFINE_WAYS(4)

bool lm_adx_float_form(lm_form *form) {
  size_t ways = form->ways;
  size_t bits = MOST_DIGIT_BITS + 1;
  do {
    bits--;
    form->digits = lm_ceil_div(form->bits + SPARE_BITS, bits) + 1;
  } while (form->digits >> (EXACT_BITS - bits) != 0);
  size_t vectors = row_vectors(form);
  if (LM_QUAD_LANES % ways != 0 || vectors < LEAST_TILE || bits < LEAST_DIGIT_BITS) return false;
  if (ways > 1 && form->digits > MOST_ROWS) return false;  // long products leave no idle time to fill
  static const lm_form_kernel *const KERNELS[] = {&KERNEL_1, &KERNEL_2, &KERNEL_4};
  form->kernel = KERNELS[ways / 2];
  form->width = lm_float_vectors(form->digits, ways) * LM_QUAD_LANES;
  form->radix_bits = form->digits * bits;
  form->constant_limbs =
      sizeof(constants) / sizeof(lm_limb) + (1 + table_rows(form)) * vectors * LM_QUAD_LANES;
  form->work_limbs = product_limbs(form) + lm_float_copies(form->digits, ways) * LM_QUAD_LANES;
  form->product_cycles = form->digits * vectors * 23 / 10 + 10 * vectors + 100;
  form->read_cycles = 2 + vectors * 2 / 3;
  return true;
}
