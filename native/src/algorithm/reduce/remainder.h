// Remainders in constant time, where the divisor is secret too.
#ifndef LM_ALGORITHM_REDUCE_REMAINDER_H
#define LM_ALGORITHM_REDUCE_REMAINDER_H

#include "algorithm/bounded.h"

// A divisor m, prepared. It holds no pointer, and takes lm_divisor_limbs(size) limbs.
typedef struct {
  lm_limb size;
  lm_limb shift;       // m's leading zeros
  lm_limb reciprocal;  // of the top limb of m << shift
  lm_limb limbs[];     // m, then m << shift
} lm_divisor;

static inline size_t lm_divisor_limbs(size_t n) { return sizeof(lm_divisor) / sizeof(lm_limb) + 2 * n; }

// Needs:  m[n - 1] != 0.
// Timing: depends on n alone.
void lm_divisor_prepare_ct(const lm_context *cx, lm_divisor *divisor, const lm_limb *m, size_t n);

// The same in scratch.
static inline const lm_divisor *lm_divisor_new_ct(const lm_context *cx, lm_bounded m) {
  lm_divisor *divisor = (lm_divisor *)lm_take(cx, lm_divisor_limbs(lm_size(m)));
  lm_divisor_prepare_ct(cx, divisor, m.limbs, lm_size(m));
  return divisor;
}

// r = a mod m, and q = floor(a / m) unless q is null.
// Needs:   r has as many limbs as m, and q has an + 1 less that many.
// Overlap: any, but for q with r.
// Timing:  depends on the lengths alone.
void lm_divide_ct(const lm_context *cx, lm_limb *q, lm_limb *r, const lm_limb *a, size_t an,
                  const lm_divisor *divisor);

static inline void lm_remainder_ct(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an,
                                   const lm_divisor *divisor) {
  lm_divide_ct(cx, NULL, r, a, an, divisor);
}

#endif
