// Long division as a kernel, for back ends whose products are much faster than their rows.
#ifndef LM_VECTOR_ROWS_DIVIDE_H
#define LM_VECTOR_ROWS_DIVIDE_H

#include "memory/scratch.h"

enum { LM_DIVIDE_KERNEL_LIMBS = 1536 };

// q = floor(a / d) and r = a mod d. Either may be null.
// Needs:   1 <= dn <= LM_DIVIDE_KERNEL_LIMBS; d[dn - 1] != 0; the quotient fits the qn limbs of q; r has dn limbs.
// Overlap: q or r may be a; they are apart from each other.
// Timing:  depends on the values.
typedef void lm_divide_kernel(lm_scratch *scratch, lm_limb *q, size_t qn, lm_limb *r, const lm_limb *a,
                              size_t an, const lm_limb *d, size_t dn);

#endif
