// Magnitudes as text. The caller deals with the sign, whose rules depend on the radix.
#include "algorithm/radix/radix.h"
#include "limber.h"

// Each direction keeps its tree of powers on the stack.
enum { FORMAT_STACK_BYTES = 1280, PARSE_STACK_BYTES = 2304 };

const char *lm_int_format(const lm_context *cx, lm_int a, size_t digits, unsigned radix) {
  lm_scratch_note_stack(cx->scratch, FORMAT_STACK_BYTES);
  char *text = (char *)lm_take(cx, lm_ceil_div(digits, sizeof(lm_limb)));
  lm_format(cx, text, digits, a.limbs, lm_int_limbs(a), radix);
  return text;
}

bool lm_int_parse(const lm_context *cx, lm_int *value, const char *text, size_t digits, unsigned radix) {
  lm_scratch_note_stack(cx->scratch, PARSE_STACK_BYTES);
  *value = lm_int_take(cx, lm_limbs_for_digits(digits, radix), false);
  return lm_parse(cx, value->limbs, text, digits, radix);
}
