// What every algorithm runs on: the kernels, the thresholds that choose among algorithms, and scratch.
#ifndef LM_ALGORITHM_CONTEXT_H
#define LM_ALGORITHM_CONTEXT_H

#include "memory/scratch.h"
#include "vector/backend.h"
#include "vector/limbs.h"

// A function gives back the scratch that it takes, unless its contract says that its result lives there.
typedef struct {
  const lm_kernels *kernels;
  const lm_thresholds *thresholds;
  lm_scratch *scratch;
} lm_context;

LM_INLINE lm_limb *lm_take(const lm_context *cx, size_t limbs) { return lm_scratch_take(cx->scratch, limbs); }
LM_INLINE lm_scratch_mark lm_save(const lm_context *cx) { return lm_scratch_save(cx->scratch); }
LM_INLINE void lm_release(const lm_context *cx, lm_scratch_mark mark) {
  lm_scratch_release(cx->scratch, mark);
}

// Scratch for `count` objects of `size` bytes each.
LM_INLINE void *lm_take_array(const lm_context *cx, size_t count, size_t size) {
  return lm_take(cx, lm_ceil_div(count * size, sizeof(lm_limb)));
}

// A copy of a in scratch, padded with zeros to rn >= an limbs.
static inline lm_limb *lm_take_copy(const lm_context *cx, size_t rn, const lm_limb *a, size_t an) {
  lm_limb *r = lm_take(cx, rn);
  lm_extend(r, rn, a, an);
  return r;
}

// r += a, or r -= a, where r has rn >= an limbs. They return the carry or borrow.
// Timing: depends on how far the carry runs.
static inline lm_limb lm_add_into(const lm_context *cx, lm_limb *r, size_t rn, const lm_limb *a, size_t an) {
  return lm_increase(r + an, rn - an, cx->kernels->add(r, r, a, an));
}

static inline lm_limb lm_sub_from(const lm_context *cx, lm_limb *r, size_t rn, const lm_limb *a, size_t an) {
  return lm_decrease(r + an, rn - an, cx->kernels->sub(r, r, a, an));
}

#endif
