// The working form of the scalar back ends: plain limbs, with R = B^n, reduced word by word.
//
// Elements stay below R, not below m, so a product needs no comparison: it subtracts m only when it carries
// (Gueron, "Efficient software implementations of modular exponentiation", 2012).
// The constants are -1/m mod B^2, then m. The work area holds the double-length product.
#ifndef LM_VECTOR_FORM_LIMB_FORM_H
#define LM_VECTOR_FORM_LIMB_FORM_H

#include "vector/form/form.h"
#include "vector/rows/rows.h"

enum { LM_INVERSE_LIMBS = 2 };

// The parts of lm_form_kernel that only copy. Elements are padded with zeros to whole packs of 4 limbs.
void lm_limb_form_prepare(const lm_form *form, lm_limb *constants, size_t way, const lm_limb *m);
void lm_limb_form_load(const lm_form *form, lm_limb *x, size_t way, const lm_limb *a);
void lm_limb_form_store(const lm_form *form, lm_limb *r, const lm_limb *x, size_t way);
void lm_limb_form_select(const lm_form *form, lm_limb *r, const lm_limb *table, size_t count,
                         const lm_limb *index);

// The sums, for any layout of the constants.
void lm_limb_form_add(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b);
void lm_limb_form_sub(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b);
void lm_limb_form_negate(const lm_form *form, lm_limb *r, const lm_limb *a);

// The initialiser of an lm_form_kernel that has all of the above.
#define LM_LIMB_FORM_KERNEL(prepare, mul, sqr, select)                        \
  {prepare,          lm_limb_form_load, lm_limb_form_store, mul, sqr, select, \
   lm_limb_form_add, lm_limb_form_sub,  lm_limb_form_negate}

// Completes form, whose bits and limbs are set, for this kernel.
void lm_limb_form_describe(lm_form *form, const lm_form_kernel *kernel);

// r = the work area / R. Each row clears one limb, which then keeps that row's carry.
LM_INLINE void lm_reduce_by_rows(const lm_form *form, lm_limb *r, lm_row_kernel *addmul_1, lm_sum_kernel *add,
                                 lm_row_kernel *submul_1) {
  size_t n = form->limbs;
  lm_limb inverse = form->constants[0];
  const lm_limb *m = form->constants + LM_INVERSE_LIMBS;
  lm_limb *t = form->work;
  for (size_t i = 0; i < n; i++) t[i] = addmul_1(t + i, m, n, t[i] * inverse);
  (void)submul_1(r, m, n, add(r, t + n, t, n));
}

#endif
