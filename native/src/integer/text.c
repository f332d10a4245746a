// Magnitudes as text. The caller deals with the sign, whose rules depend on the radix.
#include "limber.h"

// Formatting and parsing each keep a table of the radix's powers on the stack, which must be wiped too.
enum { STACK_BYTES = 1536 };

void lm_int_format(const lm_context *cx, lm_text text, size_t digits, lm_int a, unsigned radix) {
  lm_scratch_note_stack(cx->scratch, STACK_BYTES);
  lm_format(cx, text, digits, a.limbs, lm_int_limbs(a), radix);
}

bool lm_int_parse(const lm_context *cx, lm_int *value, lm_text text, size_t digits, unsigned radix) {
  lm_scratch_note_stack(cx->scratch, STACK_BYTES);
  value->bits = lm_parse(cx, &value->limbs, text, digits, radix) * LM_LIMB_BITS;
  value->negative = false;
  return value->bits != 0;
}
