// Division, by whichever algorithm the thresholds choose. Its time depends on the values.
#ifndef LM_ALGORITHM_DIV_DIV_H
#define LM_ALGORITHM_DIV_DIV_H

#include "algorithm/context.h"

// q = floor(a / d) and r = a mod d. Either may be null, which saves work.
// Needs:   dn >= 1; d[dn - 1] != 0; r has dn limbs; q has an - dn + 1 limbs, or none if an < dn.
// Overlap: q or r may be a; they are apart from d and from each other.
void lm_divrem(const lm_context *cx, lm_limb *q, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *d,
               size_t dn);

// Returns a mod d, with floor(a / d) in the n >= 0 limbs of q unless q is null.
// Needs:   d != 0.
// Overlap: q may be a.
lm_limb lm_divrem_1(const lm_context *cx, lm_limb *q, const lm_limb *a, size_t n, lm_limb d);

// Whether d divides a. If it does, q = a / d; if not, q is undefined.
// Needs:   an >= dn >= 1; d[dn - 1] != 0; q has an - dn + 1 limbs.
// Overlap: q is apart from a and d.
bool lm_divide_exact(const lm_context *cx, lm_limb *q, const lm_limb *a, size_t an, const lm_limb *d,
                     size_t dn);

// r = 1 / a mod B^n.
// Needs:   n >= 1; a is odd; r and a have n limbs.
// Overlap: r is apart from a.
void lm_inverse_2adic(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t n);

// A divisor with its inverse, for many divisions by Barrett's method.
typedef struct lm_barrett lm_barrett;

// Prepares d for about `uses` divisions with quotients of about qn limbs; those two affect only the speed.
// Where an inverse would not pay, none is made. The result lives in scratch, and does not refer to d.
// Needs: dn >= 1; d[dn - 1] != 0; qn >= 1; 1 <= uses < 2^32.
const lm_barrett *lm_barrett_prepare_for(const lm_context *cx, const lm_limb *d, size_t dn, size_t qn,
                                         size_t uses);

// The same, for any number of dividends of 2 dn limbs.
static inline const lm_barrett *lm_barrett_prepare(const lm_context *cx, const lm_limb *d, size_t dn) {
  return lm_barrett_prepare_for(cx, d, dn, dn + 1, LM_NEVER);
}

// The same in two parts, whatever the thresholds, for a caller that keeps the inverse x of dn + 3 limbs. The
// result lives in scratch, and refers to d and x.
void lm_barrett_invert(const lm_context *cx, lm_limb *x, const lm_limb *d, size_t dn);
const lm_barrett *lm_barrett_open(const lm_context *cx, const lm_limb *d, size_t dn, const lm_limb *x);

// As lm_divrem, for any an.
void lm_barrett_divrem(const lm_context *cx, lm_limb *q, lm_limb *r, const lm_limb *a, size_t an,
                       const lm_barrett *divisor);

typedef enum { LM_DIV_KNUTH, LM_DIV_BURNIKEL_ZIEGLER, LM_DIV_NEWTON } lm_div_algorithm;

// Changes table so that lm_divrem, for a divisor of dn limbs, runs this algorithm at the top level and none
// that is more advanced below it. Burnikel and Ziegler's needs two limbs of divisor and of quotient, and
// Knuth's and Newton's need two of divisor.
void lm_div_force(lm_thresholds *table, lm_div_algorithm algorithm, size_t dn);

#endif
