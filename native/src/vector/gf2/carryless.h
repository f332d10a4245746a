// Polynomials over GF(2), one coefficient a bit, and their working form modulo P = x^(64n) + tail.
//
// The form has one way and no scaling. An element is any polynomial of n = form.limbs limbs, padded as in
// vector/form/limb_form.h. The constants begin with n limbs of the tail, and n of floor(x^(128n) / P) -
// x^(64n). Both have the tail's degree, and form.digits is their length without leading zeros.
//
// The time of every kernel depends on its lengths and on P alone.
#ifndef LM_VECTOR_GF2_CARRYLESS_H
#define LM_VECTOR_GF2_CARRYLESS_H

#include "vector/form/form.h"

typedef struct {
  lm_form_kernel form;  // has no prepare and no sums
  // r = u a + v b.
  // Needs:   a and b have n >= 1 limbs; r has n + 1.
  // Overlap: r is apart from a and b.
  void (*combine)(lm_limb *r, lm_limb u, const lm_limb *a, lm_limb v, const lm_limb *b, size_t n);
  size_t limb_product_cycles;
} lm_carryless_kernels;

extern const lm_carryless_kernels lm_portable_carryless;
extern const lm_carryless_kernels lm_clmul_carryless;  // Needs: LM_CPU_CLMUL.

// The work area that a form needs for each of its limbs.
enum { LM_CARRYLESS_WORK = 6 };

#endif
