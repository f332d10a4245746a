// The working form of vector/arch/ifma/fold.h, for one value or for two. Two take turns at each half of a
// product, so that one's multiplications fill the time that the other's carries take.
#include "vector/arch/ifma/fold.h"
#include "vector/arch/ifma/ifma.h"
#include "vector/arch/ifma/strip.h"

// Two longer tables would not fit in the cache, and longer products leave no idle time to fill.
enum { MOST_PAIRED_DIGITS = 40 };

static size_t table_rows(size_t digits) {
  lm_fold_stages stages = lm_fold_stages_of(digits);
  return lm_max(stages.last, stages.earlier);
}

LM_INLINE size_t value_limbs(const lm_form *form) { return lm_vectors_for(form->digits) * LM_LANES; }

// For assertions: whether these limbs are loose digits of a number below 2^extra M.
static inline bool is_below(const lm_form *form, const lm_limb *x, size_t limbs, size_t extra) {
  size_t bits = form->bits + extra;
  lm_limb carry = 0;
  bool good = true;
  for (size_t i = 0; i < limbs; i++, bits -= lm_min(bits, LM_LOOSE_BITS)) {
    carry += x[i];
    good &= x[i] <= LM_LOOSE_MASK + (1 << 14) && (carry & LM_LOOSE_MASK) >> lm_min(bits, LM_LOOSE_BITS) == 0;
    carry >>= LM_LOOSE_BITS;
  }
  return good && carry == 0;
}

static inline bool is_element(const lm_form *form, const lm_limb *x) {
  bool good = true;
  for (size_t at = 0; at < form->width; at += value_limbs(form))
    good &= is_below(form, x + at, value_limbs(form), LM_FOLD_RANGE_BITS);
  return good;
}

static void load(const lm_form *form, lm_limb *x, size_t way, const lm_limb *a) {
  x += way * value_limbs(form);
  for (size_t v = 0; v < lm_vectors_for(form->digits); v++) {
    lm_vec_store(x + v * LM_LANES, lm_loose_of_limbs(a, form->limbs, v));
  }
}

LM_INLINE lm_vec carry_exactly(lm_carrier *carrier, lm_vec x) {
  return lm_loose_digit(lm_carry_in_base(carrier, x, LM_LOOSE_BITS));
}

static void store(const lm_form *form, lm_limb *r, const lm_limb *x, size_t way) {
  x += way * value_limbs(form);
  r[form->limbs - 1] = r[form->limbs] = 0;
  lm_carrier carrier = lm_carrier_new();
  for (size_t v = 0; v < lm_vectors_for(form->digits); v++) {
    lm_loose_to_limbs(r, form->limbs + 1, v, carry_exactly(&carrier, lm_vec_load(x + v * LM_LANES)));
  }
}

// r = x / b mod m, as (x + q m) / b. Needs: every lane of `inverse` is -1/m mod b.
LM_INLINE void divide_row(lm_limb *r, const lm_limb *x, const lm_limb *m, lm_vec inverse, size_t limbs) {
  lm_vec q = lm_loose_digit(lm_add_low(lm_vec_zero(), lm_vec_all(x[0]), inverse));
  lm_vec low = lm_add_low(lm_vec_load(x), q, lm_vec_load(m));
  lm_vec carry = _mm512_maskz_mov_epi64(1, _mm512_srli_epi64(low, LM_LOOSE_BITS));
  lm_vec excess = lm_vec_zero();
  for (size_t i = 0; i < limbs; i += LM_LANES, carry = lm_vec_zero()) {
    size_t next = i + LM_LANES;
    lm_vec above = next < limbs ? lm_add_low(lm_vec_load(x + next), q, lm_vec_load(m + next)) : lm_vec_zero();
    lm_vec high = lm_vec_add(carry, lm_loose_high(lm_add_high(lm_vec_zero(), q, lm_vec_load(m + i))));
    lm_vec_store(r + i, lm_loosen(&excess, lm_vec_add(lm_lanes(above, low, 1), high)));
    low = above;
  }
}

// Writes the two rows at which the sums of a stage of `count` rows start.
static void negate_row_pairs(lm_limb *r, const lm_limb *table_end, size_t count, size_t stride) {
  for (size_t at = 0; at < stride; at += LM_LANES) {
    lm_halves sum = {lm_vec_zero(), lm_vec_zero()};
    const lm_limb *row = table_end - count * stride + at;
    for (size_t pairs = count / 2; pairs > 0; pairs--, row += 2 * stride) {
      lm_halves_add(&sum, lm_vec_load(row), lm_vec_load(row + stride));
    }
    lm_vec_store(r + at, lm_vec_sub(lm_vec_zero(), sum.low));
    lm_vec_store(r + stride + at, lm_vec_sub(lm_vec_zero(), sum.high));
  }
}

// Each row is the next one divided by b, and the row after the last would be 1.
static void prepare(const lm_form *form, lm_limb *memory, size_t way, const lm_limb *m) {
  size_t stride = lm_fold_row_vectors(form->digits) * LM_LANES;
  lm_fold_constants *constants = (lm_fold_constants *)(memory + way * (form->constant_limbs / form->ways));
  lm_fold_stages stages = constants->stages = lm_fold_stages_of(form->digits);
  lm_limb *one = form->work;
  lm_limb *modulus = one + stride;
  for (size_t i = 0; i < stride; i += LM_LANES) lm_vec_store(one + i, _mm512_maskz_set1_epi64(i == 0, 1));
  load(form, modulus, 0, m);
  lm_vec inverse = lm_vec_all(0 - lm_inverse_mod_limb(m[0]));

  lm_limb *table = constants->rows + LM_FOLD_TABLE_ROW * stride;
  lm_limb *table_end = table + lm_max(stages.last, stages.earlier) * stride;
  for (lm_limb *row = table_end, *next = one; row > table; next = row) {
    row -= stride;
    divide_row(row, next, modulus, inverse, stride);
    LM_ASSERT(is_below(form, row, stride, 0));
  }
  negate_row_pairs(constants->rows, table_end, stages.last, stride);
  negate_row_pairs(constants->rows + 2 * stride, table_end, stages.earlier, stride);
}

// r = a b / R, or a^2 / R if b is null.
LM_INLINE void product(const lm_form *form, const lm_fold_steps *steps, lm_limb *r, const lm_limb *a,
                       const lm_limb *b, size_t ways) {
  LM_ASSERT(is_element(form, a) && (b == NULL || is_element(form, b)));
  size_t digits = form->digits;
  size_t limbs = form->width / ways;
  size_t work = form->work_limbs / ways;
  size_t constants = form->constant_limbs / ways;
  for (size_t way = 0; way < ways; way++) {
    if (b == NULL) {
      steps->square(form->work + way * work, a + way * limbs, digits);
    } else {
      steps->multiply(form->work + way * work, a + way * limbs, b + way * limbs, digits);
    }
  }
  for (size_t way = 0; way < ways; way++) {
    steps->reduce(r + way * limbs, form->work + way * work,
                  (const lm_fold_constants *)(form->constants + way * constants), digits);
  }
  LM_ASSERT(is_element(form, r));
}

static void mul(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b) {
  if (form->ways == 1) {
    product(form, lm_fold_steps_for(form->digits), r, a, b, 1);
  } else {
    product(form, lm_fold_steps_for(form->digits), r, a, b, 2);
  }
}

static void sqr(const lm_form *form, lm_limb *r, const lm_limb *a, size_t times) {
  const lm_fold_steps *steps = lm_fold_steps_for(form->digits);
  for (; times > 0; times--, a = r) {
    if (form->ways == 1) {
      product(form, steps, r, a, NULL, 1);
    } else {
      product(form, steps, r, a, NULL, 2);
    }
  }
}

// r = x + y or, where `minus` is all ones, x - y, as exact digits in two's complement. y is first
// multiplied by 2^shift, which is 1 or from b to 256 b. A y that `keep` masks out counts as zero. Returns the
// mask of a negative result.
LM_INLINE lm_limb add_scaled(lm_limb *r, const lm_limb *x, const lm_limb *y, unsigned shift, lm_limb keep,
                             lm_limb minus, size_t limbs) {
  // Lanes of k (b - 1), and k more in the lowest, add up to zero. They keep each lane of a difference
  // positive.
  const lm_limb k = 1 << 10;
  lm_vec bias = lm_vec_all(minus & k * LM_LOOSE_MASK);
  lm_vec lowest = _mm512_maskz_set1_epi64(1, (long long)(minus & k));
  lm_carrier carrier = lm_carrier_new();
  lm_vec below = lm_vec_zero();
  for (size_t i = 0; i < limbs; i += LM_LANES, lowest = lm_vec_zero()) {
    lm_vec term = (lm_vec)(lm_pack_load(y + i) & keep);
    if (shift > 0) term = _mm512_slli_epi64(lm_move_up(&below, term), shift - LM_LOOSE_BITS);
    term = lm_vec_add((lm_vec)(((lm_pack)term ^ minus) - minus), lm_vec_add(bias, lowest));
    lm_vec_store(r + i, carry_exactly(&carrier, lm_vec_add(lm_vec_load(x + i), term)));
  }
  return lm_mask_from_bit(r[limbs - 1] >> (LM_LOOSE_BITS - 1));
}

// Non-restoring division by D = 128 b times the multiple. Elements are below 2D, so a - b and a + b - 2D lie
// within 2D of zero. A step of D towards zero leaves them within D, and one more makes a negative result
// positive.
LM_INLINE void sum(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b, bool subtract) {
  LM_ASSERT(is_element(form, a) && is_element(form, b));
  const lm_limb all = LM_LIMB_MAX;
  size_t limbs = value_limbs(form);
  for (size_t at = 0; at < form->width; at += limbs) {
    lm_limb *x = r + at;
    const lm_limb *multiple = form->multiple + at;
    lm_limb negative = add_scaled(x, a + at, b + at, 0, all, subtract ? all : 0, limbs);
    if (!subtract) negative = add_scaled(x, x, multiple, LM_FOLD_RANGE_BITS + 1, all, all, limbs);
    negative = add_scaled(x, x, multiple, LM_FOLD_RANGE_BITS, all, ~negative, limbs);
    (void)add_scaled(x, x, multiple, LM_FOLD_RANGE_BITS, negative, 0, limbs);
  }
  LM_ASSERT(is_element(form, r));
}

LM_FORM_SUMS(sum, add, sub, negate)

static void select_entry(const lm_form *form, lm_limb *r, const lm_limb *table, size_t count,
                         const lm_limb *index) {
  size_t limbs = value_limbs(form);
  for (size_t way = 0; way < form->ways; way++) {
    lm_select_by_packs_ct(r + way * limbs, limbs, table + way * limbs, form->width, count,
                          (lm_pack){0} + index[way]);
  }
}

bool lm_ifma_fold_form(lm_form *form) {
  static const lm_form_kernel KERNEL = {prepare, load, store, mul, sqr, select_entry, add, sub, negate};
  size_t digits = lm_ceil_div(form->bits + LM_FOLD_SPARE_BITS, LM_LOOSE_BITS) + 1;
  size_t ways = form->ways;
  if (ways > 2 || digits > (ways == 1 ? LM_FOLD_LONG_DIGITS : MOST_PAIRED_DIGITS)) return false;
  digits = lm_max(digits, lm_fold_steps_for(digits)->digits);
  size_t vectors = lm_vectors_for(digits);
  form->kernel = &KERNEL;
  form->digits = digits;
  form->width = ways * vectors * LM_LANES;
  form->ways_apart = true;
  form->radix_bits = digits * LM_LOOSE_BITS;
  form->constant_limbs =
      ways * (sizeof(lm_fold_constants) / sizeof(lm_limb) +
              (LM_FOLD_TABLE_ROW + table_rows(digits)) * lm_fold_row_vectors(digits) * LM_LANES);
  form->work_limbs = ways * ((2 * vectors + 2) * LM_LANES + LM_STRIP_WORK_LIMBS);
  form->product_cycles = ways * digits * vectors * 3 / 2 + 100;
  form->read_cycles = ways * vectors;
  return true;
}
