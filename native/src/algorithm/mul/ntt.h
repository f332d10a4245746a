// What the short and the long form of the number-theoretic transform share.
#ifndef LM_ALGORITHM_MUL_NTT_H
#define LM_ALGORITHM_MUL_NTT_H

#include "algorithm/mul/convolution.h"
#include "algorithm/mul/transform.h"

// Recombined coefficients overhang their count by at most this many limbs, with padding to a whole row.
enum { LM_NTT_OVERHANG = LM_NTT_MAX_LANES };

// The walk for this length, with its kernels and its shape.
lm_convolution lm_ntt_convolution(const lm_ntt_kernels *kernels, size_t length);

// The length of one direction's table of roots.
static inline size_t lm_ntt_roots_limbs(const lm_convolution *c) { return c->row_limbs << c->depth; }

// r = the sum of the coefficients that have these digits, each at its limb, modulo B^n. It changes the
// digits.
// Overlap: r may be digits[0].
void lm_ntt_recombine(const lm_kernels *kernels, lm_limb *r, size_t n, lm_limb *const digits[],
                      unsigned primes);

// As lm_ntt_products, for plan.limbs >= LM_NTT_LONG_LENGTH and factors that lack a spectrum only if they fit
// that.
void lm_ntt_long_products(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn,
                          const lm_factor *const f[], lm_ntt_mode mode);

// The most scratch that it takes on one thread, beyond the rows and the roots.
size_t lm_ntt_long_buffer_limbs(lm_mul_plan plan);

#endif
