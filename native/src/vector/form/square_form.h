// Arithmetic modulo m = n^2 on pairs of elements modulo n, as Paillier's scheme needs.
//
// The pair (a, b) stands for a - b n, scaled by the R of n's own form. Montgomery's reduction of a c finds r
// and a quotient k with a c + k n = r R. Then
//
//   (a - b n)(c - d n) = r R - (a d + b c + k) n   (mod n^2),
//
// so the product of (a, b) and (c, d) is (r, (a d + b c + k) / R mod n). A square takes one square, one
// product and two reductions of half the length: 3.5 units of work, where the whole length takes 6.
//
// The time of the kernels depends on the form's lengths alone.
#ifndef LM_VECTOR_FORM_SQUARE_FORM_H
#define LM_VECTOR_FORM_SQUARE_FORM_H

#include "vector/form/form.h"

// As in lm_form_kernel, but on pairs: an element of the root's form, and then another.
typedef struct {
  // Completes the constants, and the work area, once the root's kernel has prepared for n. Only a form of one
  // way has it.
  void (*prepare)(const lm_form *root, lm_limb *constants, const lm_limb *n);
  void (*mul)(const lm_form *root, lm_limb *r, const lm_limb *x, const lm_limb *y);
  void (*sqr)(const lm_form *root, lm_limb *r, const lm_limb *x, size_t times);
  void (*select)(const lm_form *root, lm_limb *r, const lm_limb *table, size_t count, const lm_limb *index);
} lm_square_kernel;

typedef struct {
  const lm_square_kernel *kernel;
  lm_form root;  // its constants and its work area have the lengths below
  size_t constant_limbs;
  size_t work_limbs;
} lm_square_form;

// Completes a form whose root has its bits, limbs and ways set. Returns false unless there is one that beats
// the back end's form of twice the length.
typedef bool lm_square_form_chooser(lm_square_form *form);

#endif
