// The working form of vector/arch/ifma/fold.h, for one value or for two. Two take turns at each half of a
// product, so that one's multiplications fill the time that the other's carries take.
#include "vector/arch/ifma/fold.h"
#include "vector/arch/ifma/ifma.h"

// Two longer tables would not fit in the cache, and longer products leave no idle time to fill.
enum { MOST_PAIRED_DIGITS = 40 };

// Elements are below 2^RANGE_BITS M.
enum { RANGE_BITS = 8 };

LM_INLINE const lm_fold_steps *steps_for(size_t digits) {
  return digits > LM_FOLD_SHORT_DIGITS ? &lm_fold_long
                                       : &lm_fold_short[lm_ceil_div(digits, LM_FOLD_SHORT_STRIDE)];
}

LM_INLINE size_t table_rows(size_t digits) {
  return digits > LM_FOLD_SHORT_DIGITS ? lm_fold_long_rows(digits) : digits - 1;
}

LM_INLINE size_t value_limbs(const lm_form *form) { return lm_vectors_for(form->digits) * LM_LANES; }

// For assertions: whether one way is below 2^extra M.
static inline bool is_below(const lm_form *form, const lm_limb *x, size_t extra) {
  size_t bits = form->bits + extra;
  lm_limb above = (x[bits / LM_DIGIT_BITS] & LM_DIGIT_MAX) >> bits % LM_DIGIT_BITS;
  for (size_t i = bits / LM_DIGIT_BITS + 1; i < value_limbs(form); i++) above |= x[i] & LM_DIGIT_MAX;
  return above == 0;
}

static void load(const lm_form *form, lm_limb *x, size_t way, const lm_limb *a) {
  x += way * value_limbs(form);
  for (size_t v = 0; v < lm_vectors_for(form->digits); v++) {
    lm_vec_store(x + v * LM_LANES, lm_digits_of_limbs(a, form->limbs, v));
  }
}

static void store(const lm_form *form, lm_limb *r, const lm_limb *x, size_t way) {
  x += way * value_limbs(form);
  r[form->limbs - 1] = r[form->limbs] = 0;
  for (size_t v = 0; v < lm_vectors_for(form->digits); v++) {
    lm_digits_to_limbs(r, form->limbs + 1, v, lm_vec_load(x + v * LM_LANES));
  }
}

// Each row is the next one divided by 2^52, and the row after the last would be 1.
static void prepare(const lm_form *form, lm_limb *constants, size_t way, const lm_limb *m) {
  size_t vectors = lm_vectors_for(form->digits);
  size_t limbs = value_limbs(form);
  constants += way * (form->constant_limbs / form->ways);
  lm_vec_store(constants, lm_vec_all(0 - lm_inverse_mod_limb(m[0])));
  load(form, constants + LM_LANES, 0, m);
  lm_vec_store(constants + LM_LANES + limbs, lm_vec_zero());

  lm_limb *table = constants + lm_fold_table_at(vectors);
  const lm_limb *next = form->work;
  for (size_t v = 0; v < vectors; v++)
    lm_vec_store(form->work + v * LM_LANES, _mm512_maskz_set1_epi64(v == 0, 1));
  for (size_t i = table_rows(form->digits); i-- > 0; next = table + i * limbs) {
    lm_close_all(table + i * limbs, next, lm_vec_zero(), constants, vectors);
    LM_ASSERT(is_below(form, table + i * limbs, 0));
  }
}

// r = a b / R, or a^2 / R if b is null.
LM_INLINE void product(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b, size_t ways) {
  size_t digits = form->digits;
  const lm_fold_steps *steps = steps_for(digits);
  size_t limbs = form->width / ways;
  size_t work = form->work_limbs / ways;
  size_t constants = form->constant_limbs / ways;
  for (size_t way = 0; way < ways; way++) {
    LM_ASSERT(is_below(form, a + way * limbs, RANGE_BITS) &&
              (b == NULL || is_below(form, b + way * limbs, RANGE_BITS)));
    if (b == NULL) {
      steps->square(form->work + way * work, a + way * limbs, digits);
    } else {
      steps->multiply(form->work + way * work, a + way * limbs, b + way * limbs, digits);
    }
  }
  for (size_t way = 0; way < ways; way++) {
    steps->reduce(r + way * limbs, form->work + way * work, form->constants + way * constants, digits);
    LM_ASSERT(is_below(form, r + way * limbs, RANGE_BITS - 1));
  }
}

static void mul(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b) {
  if (form->ways == 1) {
    product(form, r, a, b, 1);
  } else {
    product(form, r, a, b, 2);
  }
}

static void sqr(const lm_form *form, lm_limb *r, const lm_limb *a, size_t times) {
  for (; times > 0; times--, a = r) mul(form, r, a, NULL);
}

// r = x + y 2^shift or, where `minus` is all ones, x - y 2^shift, in two's complement. A y that `keep` masks
// out counts as zero. Returns the mask of a negative result.
LM_INLINE lm_limb add_scaled(lm_limb *r, const lm_limb *x, const lm_limb *y, unsigned shift, lm_limb keep,
                             lm_limb minus, size_t limbs) {
  lm_carrier carrier = lm_carrier_new();
  lm_vec increment = _mm512_maskz_set1_epi64(1, (long long)(minus & 1));
  for (size_t i = 0; i < limbs; i += LM_LANES, increment = lm_vec_zero()) {
    lm_vec term = lm_vec_add(lm_vec_digit((lm_vec)((lm_pack_load(y + i) & keep) ^ minus)), increment);
    lm_vec_store(r + i, lm_carry(&carrier, lm_vec_add(lm_vec_digit(lm_vec_load(x + i)),
                                                      _mm512_slli_epi64(term, shift))));
  }
  return lm_mask_from_bit(r[limbs - 1] >> (LM_DIGIT_BITS - 1) & 1);
}

// Non-restoring division by D = 256 times the multiple. Elements are below 2D, so a - b and a + b - 2D lie
// within 2D of zero. A step of D towards zero leaves them within D, and one more makes a negative result
// positive.
LM_INLINE void sum(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b, bool subtract) {
  const lm_limb all = LM_LIMB_MAX;
  size_t limbs = value_limbs(form);
  for (size_t at = 0; at < form->width; at += limbs) {
    LM_ASSERT(is_below(form, a + at, RANGE_BITS) && is_below(form, b + at, RANGE_BITS));
    lm_limb *x = r + at;
    const lm_limb *multiple = form->multiple + at;
    lm_limb negative = add_scaled(x, a + at, b + at, 0, all, subtract ? all : 0, limbs);
    if (!subtract) negative = add_scaled(x, x, multiple, RANGE_BITS + 1, all, all, limbs);
    negative = add_scaled(x, x, multiple, RANGE_BITS, all, ~negative, limbs);
    (void)add_scaled(x, x, multiple, RANGE_BITS, negative, 0, limbs);
    LM_ASSERT(is_below(form, x, RANGE_BITS));
  }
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
  size_t digits = lm_digits_to_hold(form->bits + LM_FOLD_SPARE_BITS);
  size_t ways = form->ways;
  if (ways > 2 || digits > (ways == 1 ? LM_FOLD_LONG_DIGITS : MOST_PAIRED_DIGITS)) return false;
  digits = lm_max(digits, steps_for(digits)->digits);
  size_t vectors = lm_vectors_for(digits);
  size_t rows_limbs = digits > LM_FOLD_SHORT_DIGITS ? lm_blocks_for(digits) * LM_BLOCK_LIMBS : 0;
  form->kernel = &KERNEL;
  form->digits = digits;
  form->width = ways * vectors * LM_LANES;
  form->radix_bits = digits * LM_DIGIT_BITS;
  form->constant_limbs = ways * (lm_fold_table_at(vectors) + table_rows(digits) * vectors * LM_LANES);
  form->work_limbs = ways * ((2 * vectors + 2) * LM_LANES + rows_limbs);
  form->product_cycles = ways * digits * vectors * 7 / 4 + 130;
  form->read_cycles = ways * vectors;
  return true;
}
