// The entry points for one operation under a prepared modulus. RingNatives.java has their contracts.
#include "algorithm/power/batch.h"
#include "algorithm/power/crt.h"
#include "integer/bare.h"
#include "jni/ring_call.h"

// In the order of Measure.java.
typedef enum { LANES, ELEMENT_WORDS, RING_LIMBS, FACTORS_LIMBS } quantity;

typedef struct {
  lm_call call;
  size_t bits;
  size_t other_bits;
} measure_call;

static void measure(const lm_context *cx, void *argument) {
  // The depth to which the stack is wiped follows the scratch that a job takes. This one takes none, but
  // holds several forms on the stack.
  lm_scratch_note_stack(cx->scratch, LM_STACK_BYTES / 4);
  measure_call *asked = argument;
  lm_form form = lm_form_for_jobs(cx, asked->bits, 1);
  switch ((quantity)asked->call.parameter) {
    case LANES:
      asked->call.outcome = (jint)lm_form_for_jobs(cx, form.bits, LM_MOST_WAYS).ways;
      break;
    case ELEMENT_WORDS:
      asked->call.outcome = lm_element_words(&form);
      break;
    case RING_LIMBS:
      asked->call.outcome = (jint)(lm_ring_call_form_limbs() + lm_ring_limbs(&form));
      break;
    case FACTORS_LIMBS:
      asked->call.outcome = (jint)lm_crt_limbs(cx, form.bits, asked->other_bits);
      break;
  }
}

LM_NATIVE(jint, RingNatives, measure, jint what, jint bits, jint other_bits) {
  return lm_call_run(&(measure_call){{.env = env, .parameter = what}, bits, other_bits}.call, NULL, measure);
}

static void prepare_ring(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  lm_limb *memory = lm_prepared_take(cx, call->env, call->arrays[0].array);
  lm_bounded modulus = lm_magnitude(lm_call_get(cx, call, 1));
  lm_form *form = (lm_form *)memory;
  *form = lm_form_for_jobs(cx, modulus.bits, 1);
  (void)lm_ring_prepare_ct(cx, memory + lm_ring_call_form_limbs(), form, &modulus);
  lm_prepared_put(cx, call->env, call->arrays[0].array, memory);
}

LM_NATIVE(jint, RingNatives, prepareRing, jintArray ring, LM_NUMBER(m)) {
  return LM_RING_RUN(prepare_ring, LM_UNPREPARED, LM_UNPREPARED, 0, {ring, 0}, LM_ARRAY(m));
}

static void operate(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  lm_ring ring = lm_call_ring(cx, argument);
  lm_operation operation = (lm_operation)call->parameter;
  lm_operand a = lm_call_get_operand(&ring, call, 1);
  lm_operand b = operation < LM_REDUCE ? lm_call_get_operand(&ring, call, 2) : a;
  lm_operand r;
  if (lm_operate(&ring, &r, lm_call_holds_element(call, 0), operation, a, b)) {
    lm_call_put_operand(&ring, call, r);
  } else {
    call->outcome = LM_NO_RESULT;
  }
}

typedef struct {
  const lm_limb *ring;
  jlong tray;
  lm_operation operation;
} short_call;

static void operate_short(void *argument) {
  const short_call *call = argument;
  lm_operate_short((const lm_form *)call->ring, call->ring + lm_ring_call_form_limbs(),
                   (lm_limb *)lm_tray_place(call->tray, 0), call->operation,
                   (const lm_limb *)lm_tray_place(call->tray, 1),
                   (const lm_limb *)lm_tray_place(call->tray, 2));
}

LM_NATIVE(jint, RingNatives, operate, LM_PREPARED(ring), jlong tray, jint operation, LM_NUMBER(r),
          LM_NUMBER(a), LM_NUMBER(b)) {
  if (tray != LM_NO_TRAY && ring_copy != 0 && r_size == 0 && a_size == 0) {
    short_call call = {lm_prepared_content(ring_copy), tray, (lm_operation)operation};
    if (lm_is_short_operation((const lm_form *)call.ring, call.operation)) {
      lm_run_bare(operate_short, &call, true);
      return 0;
    }
  }
  lm_ring_call asked = {LM_CALL(operation, LM_ARRAY(r), LM_ARRAY(a), LM_ARRAY(b)), LM_PREPARED_OF(ring),
                        LM_UNPREPARED};
  asked.call.tray = tray;
  return lm_call_run(&asked.call, NULL, operate);
}
