// Limbs are the coefficients of polynomials, whose product modulo x^length - 1 is found modulo three or four
// primes, and put together by the Chinese remainder theorem (Pollard, "The fast Fourier transform in a finite
// field", 1971). vector/ntt.h describes the tree of splits and its layout.
#include "algorithm/mul/ntt.h"

#include "algorithm/mul/mul.h"

enum {
  // A coefficient of a product is a sum of as many terms under 2^128 as the shorter operand has limbs. Up to
  // this many, it is under 0.96 * 2^149. A sum of two products doubles that. A difference is made positive by
  // a
  // bias just under 2^149 on every coefficient; as a multiple of B - 1, that adds a multiple of B^length - 1.
  // Either way it stays under the product of three primes. Four leave room to spare.
  THREE_PRIME_TERMS = 2000000,
  // The coefficients overhang the length by at most this many limbs, with padding to a whole row.
  OVERHANG = LM_NTT_MAX_LANES,
  // Two nodes of this size and their roots fit the first-level cache.
  CACHED_LIMBS = 1792,
};

// The work modulo one prime. Whatever is null is left out.
typedef struct {
  const lm_ntt_kernels *kernels;
  const lm_ntt_field *field;
  size_t length;
  size_t leaf;
  unsigned depth;
  lm_limb *roots;
  lm_limb *inverse_roots;
  lm_limb *fresh[2];          // rows to transform
  const lm_limb *spectra[4];  // to multiply
  lm_ntt_mode mode;           // of the second product
  lm_limb *result;
} convolution;

static unsigned floor_log2(size_t n) { return LM_LIMB_BITS - 1 - lm_leading_zeros(n); }

size_t lm_ntt_length(size_t n) {
  if (n <= LM_NTT_MIN_LENGTH) return LM_NTT_MIN_LENGTH;
  unsigned shift = floor_log2(n / LM_NTT_MIN_LEAF);
  return (((n - 1) >> shift) + 1) << shift;
}

lm_mul_plan lm_ntt_plan(size_t n, size_t shorter) {
  LM_ASSERT(n <= LM_NTT_MAX_LENGTH);
  return (lm_mul_plan){lm_ntt_length(n), shorter <= THREE_PRIME_TERMS ? 3 : 4};
}

static convolution convolution_of(const lm_context *cx, size_t length) {
  convolution c = {.kernels = lm_ntt_kernels_for(cx->kernels->backend), .length = length};
  unsigned levels = floor_log2(length / LM_NTT_MIN_LEAF);
  c.leaf = length >> levels;
  c.depth = levels - floor_log2(c.kernels->lanes);
  return c;
}

static size_t roots_limbs(const convolution *c) { return c->kernels->lanes << c->depth; }

static void choose_prime(const lm_context *cx, convolution *c, unsigned prime) {
  c->field = lm_ntt_fields_for(cx->kernels->backend) + prime;
  c->kernels->fill_roots(c->field, c->roots, c->field->forward, c->depth);
  if (c->result != NULL) c->kernels->fill_roots(c->field, c->inverse_roots, c->field->backward, c->depth);
}

// Works on `count` neighbouring nodes of `size` limbs, which start at limb `at` and have `levels` below them.
// Nodes too large for the cache go one at a time, and each is finished, product and all, before the next.
static void convolve(const convolution *c, size_t at, size_t size, size_t node, size_t count,
                     unsigned levels) {
  const lm_ntt_kernels *kernels = c->kernels;
  if (levels == 0) {
    if (c->result == NULL) return;
    const lm_limb *roots = c->roots + node / 2 * kernels->lanes;
    for (size_t i = 0; i < (c->mode == LM_NTT_SET ? 2 : 4); i += 2) {
      kernels->multiply(c->field, c->result + at, c->spectra[i] + at, c->spectra[i + 1] + at, c->leaf, roots,
                        count / 2, i == 0 ? LM_NTT_SET : c->mode);
    }
    return;
  }
  unsigned step = levels % 2 != 0 && size <= CACHED_LIMBS ? 1 : 2;
  size_t child = size >> step;
  for (size_t i = 0; i < 2 && c->fresh[i] != NULL; i++) {
    kernels->forward(c->field, c->fresh[i] + at, size, c->roots, node, count, step);
  }
  if (size <= CACHED_LIMBS) {
    convolve(c, at, child, node << step, count << step, levels - step);
  } else {
    for (size_t i = 0; i < 4; i++) convolve(c, at + i * child, child, 4 * node + i, 1, levels - step);
  }
  if (c->result != NULL)
    kernels->backward(c->field, c->result + at, size, c->inverse_roots, node, count, step);
}

// f, wrapped into scratch if it is too long to transform as it is.
static lm_factor fitted(const lm_context *cx, size_t length, lm_factor f) {
  if (f.n <= length || f.spectrum != NULL) return f;
  lm_limb *wrapped = lm_take(cx, length);
  lm_wrap(cx, wrapped, length, f.limbs, f.n);
  return (lm_factor){wrapped, length, NULL};
}

const lm_limb *lm_ntt_spectrum(const lm_context *cx, lm_mul_plan plan, const lm_limb *a, size_t an) {
  lm_limb *spectrum = lm_take(cx, plan.primes * plan.limbs);
  lm_scratch_mark mark = lm_save(cx);
  lm_factor f = fitted(cx, plan.limbs, (lm_factor){a, an, NULL});
  convolution c = convolution_of(cx, plan.limbs);
  c.roots = lm_take(cx, roots_limbs(&c));
  for (unsigned prime = 0; prime < plan.primes; prime++) {
    choose_prime(cx, &c, prime);
    c.fresh[0] = spectrum + prime * c.length;
    c.kernels->spread(c.field, c.fresh[0], c.length, f.limbs, f.n);
    convolve(&c, 0, c.length, 1, 1, c.depth);
  }
  lm_release(cx, mark);
  return spectrum;
}

// The spectrum of f modulo this prime. If f has none, it goes in rows, which become c->fresh[index].
static const lm_limb *enter(convolution *c, size_t index, const lm_factor *f, unsigned prime, lm_limb *rows) {
  if (f->spectrum != NULL) return f->spectrum + prime * c->length;
  c->kernels->spread(c->field, rows, c->length, f->limbs, f->n);
  c->fresh[index] = rows;
  return rows;
}

// r = the sum of the coefficients, each at its limb, modulo B^n. It is linear in their digits, so Horner's
// rule applies to whole arrays of digits. Overlap: r may be digits[0].
static void recombine(const lm_context *cx, lm_limb *r, size_t n, lm_limb *const digits[], unsigned primes) {
  const lm_ntt_kernels *kernels = lm_ntt_kernels_for(cx->kernels->backend);
  const lm_ntt_field *fields = lm_ntt_fields_for(cx->kernels->backend);
  if (primes == 3 && kernels->recombine != NULL) {
    kernels->recombine(r, n, digits, fields[0].p, fields[1].p);
    return;
  }
  for (unsigned i = primes - 1; i-- > 0;)
    (void)cx->kernels->addmul_1(digits[i], digits[i + 1], n, fields[i].p);
  if (r != digits[0]) lm_copy(r, digits[0], n);
}

void lm_ntt_products(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn,
                     const lm_factor *const f[], lm_ntt_mode mode) {
  lm_scratch_mark mark = lm_save(cx);
  size_t length = plan.limbs;
  bool square = f[0]->limbs == f[1]->limbs && f[0]->n == f[1]->n && f[1]->spectrum == NULL;
  lm_factor a = fitted(cx, length, *f[0]);
  lm_factor b = square ? a : fitted(cx, length, *f[1]);
  convolution c = convolution_of(cx, length);
  c.mode = mode;

  // One block, since malloc keeps a freed block of a size that it has seen, and gives back several.
  size_t stride = length + OVERHANG;
  c.result = lm_take(cx, (plan.primes + 1) * stride + 2 * roots_limbs(&c));
  c.roots = c.result + (plan.primes + 1) * stride;
  c.inverse_roots = c.roots + roots_limbs(&c);
  lm_limb *digits[LM_NTT_MAX_PRIMES] = {NULL};
  for (unsigned prime = 0; prime < plan.primes; prime++) {
    digits[prime] = c.result + (prime + 1) * stride;
    choose_prime(cx, &c, prime);
    c.spectra[0] = enter(&c, 0, &a, prime, c.result);
    c.spectra[1] = square ? c.spectra[0] : enter(&c, 1, &b, prime, digits[prime]);
    for (size_t i = 2; i < 4 && mode != LM_NTT_SET; i++) c.spectra[i] = f[i]->spectrum + prime * length;
    convolve(&c, 0, length, 1, 1, c.depth);
    lm_limb bias = mode == LM_NTT_SUBTRACT ? c.field->bias[plan.primes - 3] : 0;
    c.kernels->gather(c.field, digits, prime, c.result, length, c.depth, bias);
    lm_zero(digits[prime] + length, OVERHANG);
  }

  if (mode == LM_NTT_SET && a.n + b.n <= length) {
    recombine(cx, r, rn, digits, plan.primes);
  } else {
    lm_limb *residue = rn == length ? r : digits[0];
    recombine(cx, digits[0], stride, digits, plan.primes);
    lm_wrap(cx, residue, length, digits[0], stride);
    if (residue != r) lm_copy(r, residue, rn);
  }
  lm_release(cx, mark);
}
