// Products modulo B^L + 1 by a Fourier transform on complex doubles (Schonhage and Strassen, "Schnelle
// Multiplikation grosser Zahlen", 1971). vector/transform/fft.h has the layout and the error bound.
#include "vector/transform/fft.h"

#include "algorithm/mul/convolution.h"
#include "algorithm/mul/transform.h"

static lm_convolution convolution_of(const lm_fft_kernels *kernels, size_t length) {
  const lm_limb *roots = (const lm_limb *)kernels->roots;
  lm_convolution c = {.forward = kernels->forward,
                      .backward = kernels->backward,
                      .multiply = kernels->multiply,
                      .row_limbs = 2 * kernels->lanes,
                      .roots = roots,
                      .inverse_roots = roots};
  lm_shape_tree(&c, length * LM_FFT_SPREAD >> lm_trailing_zeros(c.row_limbs));
  return c;
}

// rows = the rows of a, by way of L limbs of work.
static lm_limb *spread(const lm_context *cx, lm_mul_plan plan, lm_limb *rows, const lm_limb *a, size_t an,
                       lm_limb *work) {
  size_t n = an <= plan.limbs / 2 ? plan.limbs / 2 : plan.limbs;
  for (size_t i = 0; i < n; i += LM_FFT_TILE / 2) {
    LM_UNROLL
    for (size_t j = 0; j < LM_FFT_TILE / 2; j++) work[i + j] = LM_FFT_OFFSET;
  }
  bool top = an <= n ? lm_add_into(cx, work, n, a, an) != 0
                     : lm_settle(plan, work, lm_fold(cx, plan, work, a, 0, an));
  cx->kernels->fft->spread(rows, plan.limbs, work, n, top);
  return rows;
}

const lm_limb *lm_fft_spectrum(const lm_context *cx, lm_mul_plan plan, const lm_limb *a, size_t an) {
  lm_limb *spectrum = lm_take(cx, LM_FFT_SPREAD * plan.limbs);
  lm_scratch_mark mark = lm_save(cx);
  lm_convolution c = convolution_of(cx->kernels->fft, plan.limbs);
  c.fresh[0] = spread(cx, plan, spectrum, a, an, lm_take(cx, plan.limbs));
  lm_convolve(&c);
  lm_release(cx, mark);
  return spectrum;
}

bool lm_fft_products(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn,
                     const lm_factor *const f[], lm_ntt_mode mode) {
  const lm_fft_kernels *kernels = cx->kernels->fft;
  size_t length = plan.limbs;
  bool square = lm_is_fresh_square(f);
  bool two_fresh = !square && f[1]->spectrum == NULL;
  lm_scratch_mark mark = lm_save(cx);
  lm_convolution c = convolution_of(kernels, length);
  c.mode = mode;
  // The second half takes the place of the second operand's rows, if there are any.
  c.result = lm_take(cx, (LM_FFT_SPREAD + 1 + (two_fresh ? LM_FFT_SPREAD : 1)) * length);
  lm_limb *const halves[2] = {c.result + LM_FFT_SPREAD * length, c.result + (LM_FFT_SPREAD + 1) * length};
  for (size_t i = 0; i < (mode == LM_NTT_SET ? 2 : 4); i++) c.spectra[i] = f[i]->spectrum;
  if (f[0]->spectrum == NULL)
    c.spectra[0] = c.fresh[0] = spread(cx, plan, c.result, f[0]->limbs, f[0]->n, halves[0]);
  if (square) c.spectra[1] = c.spectra[0];
  if (two_fresh) c.spectra[1] = c.fresh[1] = spread(cx, plan, halves[1], f[1]->limbs, f[1]->n, halves[0]);
  lm_convolve(&c);
  kernels->gather(halves, c.result, length, c.depth);

  // The bias (B^L - 1) 2^k is 2^(k + 1) B^L modulo B^L + 1.
  lm_limb top = cx->kernels->shift_left(halves[1], halves[1], length, LM_LIMB_BITS / 2);
  lm_limb *residue = rn == length ? r : halves[0];
  top += cx->kernels->add(residue, halves[0], halves[1], length);
  bool is_minus_one = lm_settle(plan, residue, (int64_t)top - ((int64_t)2 << LM_FFT_BIAS_BITS));
  if (residue != r) lm_copy(r, residue, rn);
  lm_release(cx, mark);
  return is_minus_one;
}
