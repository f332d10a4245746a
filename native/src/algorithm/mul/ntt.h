// What the two forms of the number-theoretic transform share: ntt.c for rows that fit the cache, and
// ntt_long.c for those that do not.
#ifndef LM_ALGORITHM_MUL_NTT_H
#define LM_ALGORITHM_MUL_NTT_H

#include "algorithm/mul/convolution.h"
#include "algorithm/mul/transform.h"

// Recombined coefficients overhang their count by at most this many limbs, with padding to a whole row.
enum { LM_NTT_OVERHANG = LM_NTT_MAX_LANES };

// From this length the rows outgrow the last cache, and the long form wins on one thread too.
enum { LM_NTT_UNCACHED_LENGTH = 5 << 18 };

// The walk for this length, with its kernels and its shape.
lm_convolution lm_ntt_convolution(const lm_ntt_kernels *kernels, size_t length);

// The length of one direction's table of roots.
static inline size_t lm_ntt_roots_limbs(const lm_convolution *c) { return c->row_limbs << c->depth; }

// r = the sum of c[i] B^i modulo B^n, where digits[k][i] is digit k of the coefficient c[i] in the mixed
// radix of the primes. The digits become undefined.
// Overlap: r may be digits[0].
void lm_ntt_recombine(const lm_kernels *kernels, lm_limb *r, size_t n, lm_limb *const digits[],
                      unsigned primes);

// A range that is shorter than the product of three primes, and holds every coefficient of a b.
typedef enum {
  LM_FROM_ZERO,
  LM_NEAR_MEAN,  // around the value that it would have if every limb were B / 2
  LM_ANYWHERE,   // there is none
} lm_coefficient_range;

lm_coefficient_range lm_range_of_coefficients(lm_factor a, lm_factor b);

// Moves coefficients [first, first + n) of a product of an by bn limbs from their least residues into the
// range LM_NEAR_MEAN, by adding the third prime to some of their third digits.
// Needs: n <= 2^16; the product does not wrap around.
void lm_lift_third_digits(lm_limb *digits, size_t n, size_t first, size_t an, size_t bn, lm_limb prime);

// As lm_ntt_products. If near_mean is set, the plan has three primes, and the range is LM_NEAR_MEAN.
// Needs: plan.limbs >= LM_NTT_LONG_LENGTH; a factor that has no spectrum has at most plan.limbs limbs.
void lm_ntt_long_products(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn,
                          const lm_factor *const f[], lm_ntt_mode mode, bool near_mean);

// The most scratch that it takes on one thread, beyond the rows and the roots.
size_t lm_ntt_long_buffer_limbs(lm_mul_plan plan);

#endif
