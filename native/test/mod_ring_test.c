// Every working form, at every length where its layout changes, against the reference.
#include "algorithm/power/power.h"
#include "algorithm/ring/by_reduction.h"
#include "mod_reference.h"

static void check_ways(const lm_ring *ring, size_t ways, const lm_limb *x, const lm_bounded *want,
                       const char *what) {
  size_t n = ring->form.limbs;
  lm_limb *r = lm_take(ring->cx, ways * n);
  lm_ring_leave(ring, r, x);
  for (size_t way = 0; way < ways; way++) {
    const lm_limb *padded = lm_take_copy(ring->cx, n, want[way].limbs, lm_size(want[way]));
    CHECK(test_equal(r + way * n, padded, n), "%s, %zu bits, way %zu of %zu", what, ring->form.bits, way,
          ways);
  }
}

static void check_ring(const lm_ring *ring, const lm_bounded *moduli, size_t exponent_bits) {
  const lm_context *cx = ring->cx;
  size_t ways = ring->form.ways;
  lm_bounded a[LM_MOST_WAYS] = {0};
  lm_bounded b[LM_MOST_WAYS] = {0};
  lm_bounded exponents[LM_MOST_WAYS] = {0};
  lm_bounded want[LM_MOST_WAYS] = {0};
  for (size_t way = 0; way < ways; way++) {
    a[way] = test_between(0, 15) == 0 ? moduli[way] : test_bounded(cx, ring->form.bits);
    b[way] = test_bounded(cx, test_between(0, 2 * ring->form.bits));
    exponents[way] = test_bounded(cx, test_between(0, exponent_bits));
  }
  lm_limb *x = lm_ring_take(ring, 1);
  lm_limb *y = lm_ring_take(ring, 1);
  lm_limb *z = lm_ring_take(ring, 1);
  lm_ring_enter(ring, x, a);
  lm_ring_enter(ring, y, b);

  lm_ring_mul(ring, z, x, y);
  for (size_t way = 0; way < ways; way++) want[way] = test_mod_mul(cx, a[way], b[way], moduli[way]);
  check_ways(ring, ways, z, want, "product");
  lm_ring_sub(ring, z, z, y);
  lm_ring_add(ring, z, y, z);
  check_ways(ring, ways, z, want, "difference and sum");
  // Sums of sums must stay in range.
  lm_ring_negate(ring, y, z);
  for (size_t i = 0; i < 6; i++) {
    lm_ring_add(ring, z, z, z);
    lm_ring_sub(ring, z, z, y);
    lm_ring_add(ring, z, z, y);
    lm_ring_negate(ring, z, z);
  }
  for (size_t way = 0; way < ways; way++)
    want[way] = test_mod_mul(cx, want[way], (lm_bounded){&(lm_limb){64}, 7}, moduli[way]);
  check_ways(ring, ways, z, want, "64 times");
  lm_ring_add(ring, y, y, y);
  lm_ring_negate(ring, y, y);
  for (size_t i = 0; i < 5; i++) lm_ring_add(ring, y, y, y);
  check_ways(ring, ways, y, want, "the negative of a negative");
  lm_ring_add(ring, z, x, x);
  for (size_t way = 0; way < ways; way++)
    want[way] = test_mod_mul(cx, a[way], (lm_bounded){&(lm_limb){2}, 2}, moduli[way]);
  check_ways(ring, ways, z, want, "sum");

  lm_pow_fixed_window_ct(ring, z, x, exponents);
  for (size_t way = 0; way < ways; way++) want[way] = test_mod_pow(cx, a[way], exponents[way], moduli[way]);
  check_ways(ring, ways, z, want, "fixed window");
  lm_pow_sliding_window(ring, x, x, exponents[0]);
  for (size_t way = 1; way < ways; way++) want[way] = test_mod_pow(cx, a[way], exponents[0], moduli[way]);
  check_ways(ring, ways, x, want, "sliding window");
}

static void check_form(const lm_context *cx, size_t bits, size_t ways, size_t exponent_bits) {
  lm_form form;
  if (!lm_form_for(&form, cx->kernels, bits, ways)) {
    CHECK(ways > 1 || bits > LM_SECRET_MODULUS_BITS, "no form for %zu bits", bits);
    return;
  }
  lm_scratch_mark mark = lm_save(cx);
  lm_bounded moduli[LM_MOST_WAYS];
  for (size_t way = 0; way < ways; way++)
    moduli[way] = test_odd_modulus(cx, way % 2 ? test_between(1, bits) : bits);
  lm_ring ring = lm_ring_prepare_ct(cx, lm_take(cx, lm_ring_limbs(&form)), &form, moduli);
  check_ring(&ring, moduli, exponent_bits);
  lm_release(cx, mark);
}

// The top of the range of the form's elements, as a multiple of 2^bits, or 1 where `load` reaches it.
static lm_limb range_of(const lm_form *form) {
  const char *name = test_backend()->name;
  if (form->radix_bits == form->digits * LM_LIMB_BITS) return 1;
  if (strcmp(name, "ifma") == 0) return form->ways == LM_MOST_WAYS ? 2 : (lm_limb)128 << 50;
  if (strcmp(name, "neon") == 0) return (lm_limb)6 << form->radix_bits / form->digits;
  bool on_doubles = strcmp(name, "adx") == 0 || strcmp(name, "avx512") == 0;
  return on_doubles ? (lm_limb)27 << form->radix_bits / form->digits : 1;
}

// Works on an element at the top of its range, whose digits of this width are all just under half the base,
// so that no column could be larger.
static void check_largest_digits(const lm_context *cx, size_t bits, size_t ways, unsigned width) {
  lm_form form;
  if (!lm_form_for(&form, cx->kernels, bits, ways)) return;
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *a = lm_take_copy(cx, form.limbs + 1, &(lm_limb){0}, 1);
  for (size_t i = 0; i < bits; i++) a[i / 64] |= (lm_limb)(i % width != width - 1) << i % 64;
  lm_bounded moduli[LM_MOST_WAYS] = {0};
  for (size_t way = 0; way < ways; way++)
    moduli[way] = way % 2 ? test_odd_modulus(cx, bits) : (lm_bounded){a, bits};
  lm_ring ring = lm_ring_prepare_ct(cx, lm_take(cx, lm_ring_limbs(&form)), &form, moduli);

  lm_limb *top = lm_take_copy(cx, form.limbs + 1, a, form.limbs);
  lm_limb above = range_of(&form) - 1;
  for (size_t i = 0; above >> i != 0; i++) top[(bits + i) / 64] |= (above >> i & 1) << (bits + i) % 64;
  lm_form longer = ring.form;
  longer.limbs += above != 0;
  lm_limb *x = lm_ring_take(&ring, 2);
  lm_limb *r = x + form.width;
  for (size_t way = 0; way < ways; way++) form.kernel->load(&longer, x, way, top);

  lm_limb *values = lm_take(cx, ways * form.limbs);
  lm_ring_leave(&ring, values, x);
  lm_bounded own[LM_MOST_WAYS] = {0};
  lm_bounded squares[LM_MOST_WAYS] = {0};
  for (size_t way = 0; way < ways; way++) {
    own[way] = lm_bounded_of(values + way * form.limbs, form.limbs);
    squares[way] = test_mod_mul(cx, own[way], own[way], moduli[way]);
  }
  lm_ring_sqr(&ring, r, x, 1);
  check_ways(&ring, ways, r, squares, "largest square");
  lm_ring_mul(&ring, r, x, x);
  check_ways(&ring, ways, r, squares, "largest product");
  lm_ring_add(&ring, r, x, x);
  lm_ring_sub(&ring, r, r, x);
  check_ways(&ring, ways, r, own, "largest sum");
  lm_ring_negate(&ring, r, x);
  lm_ring_sqr(&ring, r, r, 1);
  check_ways(&ring, ways, r, squares, "largest negative");
  lm_release(cx, mark);
}

TEST(mod_forms_at_every_short_length) {
  for (size_t bits = 1; bits <= 2200; bits++) {
    check_form(cx, bits, 1, bits < 600 ? 150 : 20);
    check_form(cx, bits, 2, 12);
    check_form(cx, bits, 4, 12);
    if (bits % 50 == 41) check_largest_digits(cx, bits, 2, 50 * 45);
    if (bits % 259 >= 255 || bits % 13 == 0) check_form(cx, bits, LM_MOST_WAYS, 12);
  }
}

// A form is tightest 9 bits below a multiple of 50, or 2 below a multiple of 259 in lanes.
TEST(mod_forms_at_long_lengths) {
  for (size_t digits = 41; digits <= 330; digits += digits < 170 ? 1 : 5) {
    check_form(cx, 50 * digits - 9, 1, 8);
    check_form(cx, 50 * digits - 8, 1, 8);
    if (digits % 4 == 0) check_largest_digits(cx, 50 * digits - 9, 1, 50 * (unsigned)digits);
    if (digits % 5 == 0) check_form(cx, 259 * digits / 5 - 2, LM_MOST_WAYS, 6);
  }
  check_form(cx, 50 * 1023 - 9, 1, 4);
  check_largest_digits(cx, 50 * 1023 - 9, 1, 50 * 1024);
}

// The lengths at which the doubles of adx are fullest: the last with each width of digit, and the longest
// single fold.
TEST(mod_forms_at_full_columns) {
  static const size_t LENGTHS[] = {680, 1434, 2767, 2908, 5790, 11424, LM_SECRET_MODULUS_BITS};
  for (size_t i = 0; i < sizeof LENGTHS / sizeof *LENGTHS; i++) {
    for (size_t ways = 1; ways <= LM_MOST_WAYS; ways *= 2) {
      check_form(cx, LENGTHS[i], ways, 8);
      check_form(cx, LENGTHS[i] + 1, ways, 8);
      for (unsigned width = 44; width <= 49; width++) check_largest_digits(cx, LENGTHS[i], ways, width);
    }
  }
}

// The lengths at which the tiles of neon are fullest: the last of 2, 7 and 9 tiles, the last with a top tile
// of 2 and of 4 digits, and the last with each width.
TEST(mod_forms_at_full_tiles) {
  static const size_t LENGTHS[] = {430, 1590, 2054, 2576, 3098, 3446, 14079, LM_SECRET_MODULUS_BITS};
  for (size_t i = 0; i < sizeof LENGTHS / sizeof *LENGTHS; i++) {
    check_form(cx, LENGTHS[i], 1, 8);
    check_form(cx, LENGTHS[i] + 1, 1, 8);
    for (unsigned width = 27; width <= 29; width++) check_largest_digits(cx, LENGTHS[i], 1, width);
  }
}

// Factors of all ones but one bit fill the signed columns of the lanes, and make the most carries elsewhere.
TEST(mod_forms_at_full_digits) {
  for (size_t tiles = 1; tiles <= 32; tiles++) {
    for (size_t ways = 1; ways <= LM_MOST_WAYS; ways *= LM_MOST_WAYS) {
      check_largest_digits(cx, 259 * tiles - 2, ways, 259 * (unsigned)tiles - 3);
      check_largest_digits(cx, 259 * tiles - 2, ways, 259);
    }
  }
}

static void check_transposed_table(const lm_context *cx, const lm_form *form, size_t count) {
  const lm_transposed_table_kernels *kernels = cx->kernels->transposed_table;
  lm_scratch_mark mark = lm_save(cx);
  size_t stride = lm_transposed_stride(form);
  lm_limb *table = lm_take(cx, count * form->width);
  lm_limb *transposed = lm_take(cx, count * stride);
  for (size_t i = 0; i < count * form->width; i++)
    transposed[i / form->width * stride + i % form->width] = table[i] = test_random();
  kernels->transpose(form, transposed, count);
  lm_limb indices[LM_MOST_WAYS * LM_MOST_READS];
  for (size_t i = 0; i < form->ways * LM_MOST_READS; i++) indices[i] = test_between(0, count - 1);
  lm_limb *r = lm_take(cx, LM_MOST_READS * stride);
  size_t reads = test_between(1, LM_MOST_READS / LM_READS_AT_ONCE) * LM_READS_AT_ONCE;
  kernels->read(form, r, transposed, count, indices, reads);
  lm_limb *want = lm_take(cx, form->width);
  for (size_t i = 0; i < reads; i++) {
    lm_limb index[LM_MOST_WAYS];
    for (size_t way = 0; way < form->ways; way++) index[way] = indices[way * LM_MOST_READS + i];
    form->kernel->select(form, want, table, count, index);
    CHECK(test_equal(r + i * stride, want, form->width), "%zu bits, %zu ways, read %zu of %zu entries",
          form->bits, form->ways, i, count);
  }
  lm_release(cx, mark);
}

TEST(mod_transposed_tables_read_what_forms_select) {
  for (size_t bits = 200; bits < 3000 && cx->kernels->transposed_table != NULL; bits += 500) {
    for (size_t ways = 1; ways <= LM_MOST_WAYS; ways *= 2) {
      lm_form form;
      if (!lm_form_for(&form, cx->kernels, bits, ways)) continue;
      for (size_t count = LM_FEWEST_TRANSPOSED_ENTRIES; count <= LM_MOST_TRANSPOSED_ENTRIES; count *= 2)
        check_transposed_table(cx, &form, count);
    }
  }
}

// Exponents long enough for wide windows, and for several reads of a transposed table.
TEST(mod_forms_with_long_exponents) {
  for (size_t ways = 1; ways <= LM_MOST_WAYS; ways *= 2) {
    for (size_t exponent_bits = 100; exponent_bits < 4000; exponent_bits *= 2)
      check_form(cx, 520, ways, exponent_bits);
  }
}

TEST_ALL_THRESHOLDS(mod_named_reductions) {
  for (size_t trial = 0; trial < 240; trial++) {
    lm_scratch_mark mark = lm_save(cx);
    lm_reduction method = (lm_reduction)(trial % 4);
    size_t bits = test_between(2, trial < 200 ? 700 : 7000);
    lm_limb *m = test_number_of_bits(cx, bits);
    m[0] |= method >= LM_REDUCE_MONTGOMERY;
    lm_bounded modulus = {m, bits};
    lm_ring ring = lm_ring_by(cx, method, modulus);
    CHECK(ring.form.ways == 1, "one modulus");
    check_ring(&ring, &modulus, 20);
    lm_release(cx, mark);
  }
}
