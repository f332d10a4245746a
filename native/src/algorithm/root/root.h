// Integer roots, rounded down. Their time depends on the values.
#ifndef LM_ALGORITHM_ROOT_ROOT_H
#define LM_ALGORITHM_ROOT_ROOT_H

#include "algorithm/context.h"

// s = floor(sqrt(a)) and r = a - s^2. r may be null, which saves work.
// Needs:   n >= 1; a[n - 1] != 0; s has ceil(n / 2) limbs, and r has one more.
// Overlap: s, r and a are apart.
void lm_sqrtrem(const lm_context *cx, lm_limb *s, lm_limb *r, const lm_limb *a, size_t n);

// s = floor(a^(1 / degree)).
// Needs:   n >= 1; a[n - 1] != 0; 1 <= degree < 2^32; s has ceil(n / degree) limbs, and all are written.
// Overlap: s is apart from a.
void lm_root(const lm_context *cx, lm_limb *s, const lm_limb *a, size_t n, size_t degree);

#endif
