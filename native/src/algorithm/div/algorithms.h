// The algorithms behind div.h, on operands that were shifted until the divisor's top bit is set.
#ifndef LM_ALGORITHM_DIV_ALGORITHMS_H
#define LM_ALGORITHM_DIV_ALGORITHMS_H

#include "algorithm/context.h"

// q = floor(u / d). The remainder replaces the low dn limbs of u, and the others become undefined.
// Needs:   d has dn >= 1 limbs and its top bit set; q has qn limbs; u has qn + dn limbs; u < d B^qn.
// Overlap: q, u and d are apart.
typedef void lm_division(const lm_context *cx, lm_limb *q, size_t qn, lm_limb *u, const lm_limb *d,
                         size_t dn);

// By whichever of the next two the thresholds choose.
lm_division lm_divide_normalised;

// The same, sooner, for a dividend that differs from u by under B^(dn - 1). Of its remainder, only the top
// limb is defined.
// Needs: dn >= 2.
lm_division lm_divide_roughly;

// Needs: dn >= 2.
lm_division lm_divide_burnikel_ziegler;

// An lm_division for dn >= 2. A rough one divides a dividend that differs from u by under qn B^(dn - 2).
void lm_divide_knuth(const lm_context *cx, lm_limb *q, size_t qn, lm_limb *u, const lm_limb *d, size_t dn,
                     bool rough);

// Whether an inverse repays itself, over this many divisions with quotients of qn limbs.
static inline bool lm_inverse_pays(const lm_context *cx, size_t qn, size_t dn, size_t uses) {
  return lm_min(qn, dn) >= cx->thresholds->div_barrett && uses * qn + dn >= 2 * cx->thresholds->div_newton;
}

// Through an inverse that serves this division alone. Without needs_remainder, all of u becomes undefined.
void lm_divide_newton(const lm_context *cx, lm_limb *q, size_t qn, lm_limb *u, const lm_limb *d, size_t dn,
                      bool needs_remainder);

enum { LM_INVERSE_ERROR = 4 };

// x = B^n / D for the fraction D = d / B^dn: never more, and less than LM_INVERSE_ERROR short.
// Needs:   n >= 1; x has n + 1 limbs; d has dn >= 1 limbs and its top bit set.
// Overlap: x is apart from d.
void lm_inverse_newton(const lm_context *cx, lm_limb *x, size_t n, const lm_limb *d, size_t dn);

// d 2^shift, which is d itself or in scratch.
static inline const lm_limb *lm_shifted_divisor(const lm_context *cx, const lm_limb *d, size_t dn,
                                                unsigned shift) {
  if (shift == 0) return d;
  lm_limb *shifted = lm_take(cx, dn);
  (void)cx->kernels->shift_left(shifted, d, dn, shift);
  return shifted;
}

// A dividend in scratch, shifted as its divisor was, in the form that an lm_division takes.
typedef struct {
  lm_limb *u;
  lm_limb *q;  // the caller's, or scratch
  size_t qn;
} lm_dividend;

// Needs: d is the divisor after its shift; an >= dn; q is null, or has an - dn + 1 limbs and may be a.
static inline lm_dividend lm_dividend_of(const lm_context *cx, lm_limb *q, const lm_limb *a, size_t an,
                                         const lm_limb *d, size_t dn, unsigned shift) {
  size_t qn = an - dn + 1;
  lm_limb *u = lm_take(cx, an + 1);
  u[an] = cx->kernels->shift_left(u, a, an, shift);
  if (q == NULL) q = lm_take(cx, qn);
  if (u[an] == 0 && u[an - 1] < d[dn - 1]) q[--qn] = 0;
  return (lm_dividend){u, q, qn};
}

#endif
