// Signed numbers and elements in a prepared ring of one way. Results live in scratch.
// Time depends only on bounds and signs, and on the exponent of LM_POW_PUBLIC.
#ifndef LM_INTEGER_MODULAR_H
#define LM_INTEGER_MODULAR_H

#include "algorithm/ring/ring.h"
#include "limber.h"

// An element of the ring if that is not null, and otherwise a number.
typedef struct {
  lm_limb *element;
  lm_int number;
} lm_operand;

// In the order of Ring.Operation in Java. The operations from LM_REDUCE on ignore b.
typedef enum {
  LM_ADD,
  LM_SUBTRACT,
  LM_MULTIPLY,
  LM_COMPARE,     // a number that is zero only if a = b. Needs: both are elements.
  LM_POW,         // Needs: b is a number; its sign is ignored.
  LM_POW_PUBLIC,  // the same
  LM_REDUCE,
  LM_SQUARE,
  LM_NEGATE,
  LM_INVERT,
} lm_operation;

// *r = the operation's result, as an element or as the least residue. False if an inverse is missing.
// Needs: if a is a number, so is b. An element among the operands may be overwritten.
bool lm_operate(const lm_ring *ring, lm_operand *r, bool as_element, lm_operation operation, lm_operand a,
                lm_operand b);

enum { LM_SHORT_FORM_LIMBS = 8 };

// Whether an operation on elements is one call of a kernel on plain limbs.
static inline bool lm_is_short_operation(const lm_form *form, lm_operation operation) {
  bool one_call = operation <= LM_MULTIPLY || operation == LM_SQUARE || operation == LM_NEGATE;
  return one_call && form->limbs <= LM_SHORT_FORM_LIMBS && form->digits == form->limbs &&
         form->work_limbs <= 2 * form->limbs;
}

// Such an operation as a bare job (integer/bare.h), in the ring of this form and prepared memory.
void lm_operate_short(const lm_form *form, const lm_limb *memory, lm_limb *r, lm_operation operation,
                      const lm_limb *a, const lm_limb *b);

// The operand as an element, and as a number that is not negative.
lm_limb *lm_element_of(const lm_ring *ring, lm_operand a);
lm_bounded lm_number_of(const lm_ring *ring, lm_operand a);

// The element x itself, or its least residue.
lm_operand lm_result_of(const lm_ring *ring, lm_limb *x, bool as_element);

// A number that is congruent to a and not negative.
lm_bounded lm_without_sign(const lm_context *cx, lm_int a, lm_bounded modulus);

#endif
