// The square root as a kernel, for back ends whose products are much faster than their rows.
#ifndef LM_VECTOR_ROWS_SQRT_H
#define LM_VECTOR_ROWS_SQRT_H

#include "memory/scratch.h"

enum { LM_SQRT_KERNEL_LIMBS = 1024 };

// s = floor(sqrt(a)). If this returns true, s may be 1 less than that, which is rare unless a is near a
// square.
// Needs:   2 <= n <= 2 LM_SQRT_KERNEL_LIMBS; a[n - 1] != 0; s has ceil(n / 2) limbs.
// Overlap: any.
// Timing:  depends on the value.
typedef bool lm_sqrt_kernel(lm_scratch *scratch, lm_limb *s, const lm_limb *a, size_t n);

#endif
