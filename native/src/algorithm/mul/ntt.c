// Limbs are the coefficients of polynomials, whose product modulo x^length - 1 is found modulo three or four
// primes, and put together by the Chinese remainder theorem (Pollard, "The fast Fourier transform in a finite
// field", 1971). vector/transform/ntt.h describes the tree of splits and its layout.
#include "algorithm/mul/ntt.h"

lm_convolution lm_ntt_convolution(const lm_ntt_kernels *kernels, size_t length) {
  lm_convolution c = {.forward = kernels->forward,
                      .backward = kernels->backward,
                      .multiply = kernels->multiply,
                      .row_limbs = kernels->lanes};
  lm_shape_tree(&c, length >> lm_trailing_zeros(kernels->lanes));
  return c;
}

// The inverse roots follow the others, if there is a result.
static void choose_prime(const lm_context *cx, lm_convolution *c, unsigned prime, lm_limb *roots) {
  const lm_ntt_kernels *kernels = cx->kernels->ntt;
  c->field = kernels->fields + prime;
  c->roots = roots;
  c->inverse_roots = roots + lm_ntt_roots_limbs(c);
  kernels->fill_roots(c->field, roots, c->field->forward, c->depth);
  if (c->result != NULL)
    kernels->fill_roots(c->field, roots + lm_ntt_roots_limbs(c), c->field->backward, c->depth);
}

// f, wrapped into scratch if it is too long to transform as it is.
static lm_factor fitted(const lm_context *cx, lm_mul_plan plan, lm_factor f) {
  if (f.n <= plan.limbs || f.spectrum != NULL) return f;
  lm_limb *wrapped = lm_take_copy(cx, plan.limbs, f.limbs, plan.limbs);
  (void)lm_settle(plan, wrapped, lm_fold(cx, plan, wrapped, f.limbs, plan.limbs, f.n));
  return (lm_factor){wrapped, plan.limbs, NULL};
}

const lm_limb *lm_ntt_spectrum(const lm_context *cx, lm_mul_plan plan, const lm_limb *a, size_t an) {
  const lm_ntt_kernels *kernels = cx->kernels->ntt;
  lm_limb *spectrum = lm_take(cx, plan.primes * plan.limbs);
  lm_scratch_mark mark = lm_save(cx);
  lm_factor f = fitted(cx, plan, (lm_factor){a, an, NULL});
  lm_convolution c = lm_ntt_convolution(kernels, plan.limbs);
  lm_limb *roots = lm_take(cx, lm_ntt_roots_limbs(&c));
  for (unsigned prime = 0; prime < plan.primes; prime++) {
    choose_prime(cx, &c, prime, roots);
    c.fresh[0] = spectrum + prime * plan.limbs;
    kernels->spread(c.field, c.fresh[0], plan.limbs, plan.limbs, f.limbs, f.n);
    lm_convolve(&c);
  }
  lm_release(cx, mark);
  return spectrum;
}

// The sum is linear in the digits, so Horner's rule applies to whole arrays of them.
void lm_ntt_recombine(const lm_kernels *kernels, lm_limb *r, size_t n, lm_limb *const digits[],
                      unsigned primes) {
  const lm_ntt_field *fields = kernels->ntt->fields;
  if (primes == 3 && kernels->ntt->recombine != NULL) {
    kernels->ntt->recombine(r, n, digits, fields[0].p, fields[1].p);
    return;
  }
  for (unsigned i = primes - 1; i-- > 0;) (void)kernels->addmul_1(digits[i], digits[i + 1], n, fields[i].p);
  if (r != digits[0]) lm_copy(r, digits[0], n);
}

bool lm_ntt_products(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn,
                     const lm_factor *const f[], lm_ntt_mode mode) {
  const lm_ntt_kernels *kernels = cx->kernels->ntt;
  lm_scratch_mark mark = lm_save(cx);
  size_t length = plan.limbs;
  bool square = lm_is_fresh_square(f);
  lm_factor a = fitted(cx, plan, *f[0]);
  lm_factor b = square ? a : fitted(cx, plan, *f[1]);
  bool is_long = length >= (cx->scratch->team != NULL ? LM_NTT_LONG_LENGTH : LM_NTT_UNCACHED_LENGTH);
  bool near_mean = false;
  if (plan.primes > 3 && f[1]->spectrum == NULL) {
    lm_coefficient_range range = lm_range_of_coefficients(a, b);
    near_mean = range == LM_NEAR_MEAN && is_long && a.n + b.n <= length;
    if (near_mean || range == LM_FROM_ZERO) plan.primes = 3;
  }
  if (is_long) {
    const lm_factor *all[4] = {&a, &b, mode == LM_NTT_SET ? NULL : f[2], mode == LM_NTT_SET ? NULL : f[3]};
    lm_ntt_long_products(cx, plan, r, rn, all, mode, near_mean);
    lm_release(cx, mark);
    return false;
  }
  lm_convolution c = lm_ntt_convolution(kernels, length);
  c.mode = mode;

  size_t stride = length + LM_NTT_OVERHANG;
  c.result = lm_take(cx, (plan.primes + 1) * stride + 2 * lm_ntt_roots_limbs(&c));
  lm_limb *digits[LM_NTT_MAX_PRIMES] = {NULL};
  for (unsigned prime = 0; prime < plan.primes; prime++) {
    digits[prime] = c.result + (prime + 1) * stride;
    choose_prime(cx, &c, prime, c.result + (plan.primes + 1) * stride);
    for (size_t i = 0; i < (mode == LM_NTT_SET ? 2 : 4); i++) {
      if (f[i]->spectrum != NULL) {
        c.spectra[i] = f[i]->spectrum + prime * length;
      } else if (i == 0) {
        c.spectra[0] = c.fresh[0] = c.result;
        kernels->spread(c.field, c.result, length, length, a.limbs, a.n);
      } else if (square) {
        c.spectra[1] = c.result;
      } else {
        c.spectra[1] = c.fresh[1] = digits[prime];
        kernels->spread(c.field, digits[prime], length, length, b.limbs, b.n);
      }
    }
    lm_convolve(&c);
    lm_limb bias = mode == LM_NTT_SUBTRACT ? c.field->bias[plan.primes - 3] : 0;
    kernels->gather(c.field, digits, prime, c.result, length, c.depth, bias);
    lm_zero(digits[prime] + length, LM_NTT_OVERHANG);
  }

  if (mode == LM_NTT_SET && a.n + b.n <= length) {
    lm_ntt_recombine(cx->kernels, r, rn, digits, plan.primes);
  } else {
    lm_ntt_recombine(cx->kernels, digits[0], stride, digits, plan.primes);
    (void)lm_settle(plan, digits[0], lm_fold(cx, plan, digits[0], digits[0], length, stride));
    lm_copy(r, digits[0], rn);
  }
  lm_release(cx, mark);
  return false;
}
