// The contracts of the kernels on arrays of limbs: sums, shifts and schoolbook products.
//
// The time of every kernel here depends on its lengths alone. B is 2^64.
#ifndef LM_VECTOR_ROWS_ROWS_H
#define LM_VECTOR_ROWS_ROWS_H

#include "memory/scratch.h"
#include "word/word.h"

// r = a + b or a - b, on n >= 0 limbs. Returns the carry or borrow.
// Overlap: r may be a or b.
typedef lm_limb lm_sum_kernel(lm_limb *r, const lm_limb *a, const lm_limb *b, size_t n);

// r = a b, r += a b or r -= a b, on n >= 0 limbs. Returns the limb carried or borrowed.
// Overlap: r may be a.
typedef lm_limb lm_row_kernel(lm_limb *r, const lm_limb *a, size_t n, lm_limb b);

// r = a shifted by 0 <= bits < 64, on n >= 1 limbs. Returns the bits that leave: in the low end of the limb
// for a left shift, and in its high end for a right shift.
// Overlap: r >= a for a left shift, and r <= a for a right shift.
typedef lm_limb lm_shift_kernel(lm_limb *r, const lm_limb *a, size_t n, unsigned bits);

// r = a b by the schoolbook method.
// Needs:   an >= bn >= 1; r has an + bn limbs.
// Overlap: r is apart from a and b; a may be b.
typedef void lm_mul_kernel(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b,
                           size_t bn);

// r = a^2, taking each cross term once.
// Needs:   n >= 1; r has 2n limbs.
// Overlap: r is apart from a.
typedef void lm_sqr_kernel(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t n);

// r = limbs [from, to) of a b, for the cost of those columns: a low, middle or high product. It is exact when
// from is 0, and otherwise may be 1 short, modulo B^(to - from). Zero is never short when to is an + bn.
// Needs:   an >= bn >= 1; from < to <= an + bn.
// Overlap: r is apart from a and b; a may be b.
typedef void lm_band_kernel(lm_scratch *scratch, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b,
                            size_t bn, size_t from, size_t to);

#endif
