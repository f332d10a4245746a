// The square root as a kernel, for back ends whose products are much faster than their rows.
#ifndef LM_VECTOR_ROWS_SQRT_H
#define LM_VECTOR_ROWS_SQRT_H

#include "memory/scratch.h"

enum { LM_SQRT_KERNEL_LIMBS = 1024, LM_SQRT_ERROR = 1 << 30 };

// s = sqrt(a) B: never more, and less than LM_SQRT_ERROR short.
// Needs:   2 <= n <= 2 LM_SQRT_KERNEL_LIMBS; a[n - 1] != 0; s has ceil(n / 2) + 1 limbs.
// Overlap: any.
// Timing:  depends on the value.
typedef void lm_sqrt_kernel(lm_scratch *scratch, lm_limb *s, const lm_limb *a, size_t n);

#endif
