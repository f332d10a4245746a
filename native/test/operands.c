// Operands that stress carries, and the reference product.
#include "harness.h"

size_t test_between(size_t low, size_t high) { return low + test_random() % (high - low + 1); }

static void set_bits(lm_limb *r, size_t n, size_t from, size_t count) {
  for (size_t bit = from; bit < lm_min(from + count, n * 64); bit++) r[bit / 64] |= (lm_limb)1 << bit % 64;
}

// Each digit of this width is 0, 1, its top bit alone, or all ones.
static void fill_edge_digits(lm_limb *r, size_t n, size_t width) {
  for (size_t at = 0; at < n * 64; at += width) {
    size_t kind = test_between(0, 4);
    if (kind == 1) set_bits(r, n, at, 1);
    if (kind == 2) set_bits(r, n, at + width - 1, 1);
    if (kind >= 3) set_bits(r, n, at, width);
  }
}

static void fill_runs(lm_limb *r, size_t n) {
  size_t longest = test_between(1, n * 64);
  for (size_t at = test_between(0, 1) * test_between(0, longest); at < n * 64;) {
    size_t run = test_between(1, longest);
    set_bits(r, n, at, run);
    at += run + test_between(1, longest);
  }
}

lm_limb *test_number(const lm_context *cx, size_t n) {
  lm_limb *r = lm_take(cx, n);
  lm_zero(r, n);
  switch (n == 0 ? 0 : test_between(0, 7)) {
    case 0:
      memset(r, 0xff, n * sizeof *r);
      break;
    case 1:
      fill_edge_digits(r, n, 64);
      break;
    case 2:
      fill_edge_digits(r, n, (size_t[]){52, 48, 16}[test_between(0, 2)]);
      break;
    case 3:
    case 4:
      fill_runs(r, n);
      break;
    default:
      for (size_t i = 0; i < n; i++) r[i] = test_random();
  }
  return r;
}

lm_limb *test_number_of_bits(const lm_context *cx, size_t bits) {
  size_t n = lm_limbs_for_bits(bits);
  lm_limb *r = test_number(cx, n);
  if (n == 0) return r;
  r[n - 1] &= LM_LIMB_MAX >> (n * 64 - bits);
  set_bits(r, n, bits - 1, 1);
  return r;
}

bool test_equal(const lm_limb *a, const lm_limb *b, size_t n) { return lm_compare(a, b, n) == 0; }

lm_limb *test_product(const lm_context *cx, const lm_limb *a, size_t an, const lm_limb *b, size_t bn) {
  lm_limb *r = lm_take(cx, an + bn);
  lm_zero(r, an + bn);
  for (size_t i = 0; i < bn; i++) {
    lm_wide sum = 0;
    for (size_t j = 0; j < an; j++) {
      sum = (sum >> 64) + (lm_wide)a[j] * b[i] + r[i + j];
      r[i + j] = (lm_limb)sum;
    }
    r[i + an] = (lm_limb)(sum >> 64);
  }
  return r;
}
