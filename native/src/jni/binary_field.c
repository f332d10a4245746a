// The entry points for GF(2^m). FieldNatives.java has their contracts.
#include "algorithm/gf2/field.h"
#include "jni/call.h"

// As BinaryMath.Operation.
typedef enum { MULTIPLY, SQUARE, SQRT, INVERSE, POW, TRACE } operation;

typedef struct {
  lm_call call;
  jintArray constants;  // what `prepare` makes
  size_t degree;
} field_call;

static size_t constant_limbs(size_t degree) { return LM_GF2_CONSTANTS * lm_limbs_for_bits(degree); }

static void prepare(const lm_context *cx, void *argument) {
  field_call *asked = argument;
  JNIEnv *env = asked->call.env;
  size_t count = constant_limbs(asked->degree);
  lm_limb *constants = lm_take(cx, count);
  if (!lm_gf2_prepare(cx, constants, lm_call_get(cx, &asked->call, 0).limbs, asked->degree,
                      lm_carryless_of(cx->kernels)))
    return;
  jsize words = (jsize)(count * LM_WORDS_PER_LIMB);
  asked->constants = (*env)->NewIntArray(env, words);
  if (asked->constants != NULL)
    (*env)->SetIntArrayRegion(env, asked->constants, 0, words, (const jint *)constants);
}

LM_NATIVE(jintArray, FieldNatives, prepare, jint degree, LM_NUMBER(polynomial)) {
  field_call asked = {LM_CALL(0, LM_ARRAY(polynomial)), NULL, (size_t)degree};
  (void)lm_call_run(&asked.call, NULL, prepare);
  return asked.constants;
}

static lm_limb *element(const lm_context *cx, const lm_call *call, int index, size_t n) {
  lm_int x = lm_call_get(cx, call, index);
  return lm_int_limbs(x) == n ? x.limbs : lm_take_copy(cx, n, x.limbs, lm_int_limbs(x));
}

static void compute(const lm_context *cx, void *argument) {
  field_call *asked = argument;
  lm_call *call = &asked->call;
  const lm_limb *constants = lm_call_get_limbs(cx, call, 3, constant_limbs(asked->degree));
  lm_gf2_field field;
  lm_gf2_open(cx, &field, constants, asked->degree, lm_carryless_of(cx->kernels));
  size_t n = field.form.limbs;
  lm_limb *a = element(cx, call, 1, n);
  switch ((operation)call->parameter) {
    case MULTIPLY:
      lm_gf2_multiply_ct(&field, a, a, element(cx, call, 2, n));
      break;
    case SQUARE:
      lm_gf2_multiply_ct(&field, a, a, a);
      break;
    case SQRT:
      lm_gf2_sqrt_ct(&field, a, a);
      break;
    case INVERSE:
      (void)lm_gf2_invert_ct(&field, a, a);
      break;
    case POW:
      lm_gf2_pow_ct(&field, a, a, lm_magnitude(lm_call_get(cx, call, 2)));
      break;
    case TRACE:
      call->outcome = (jint)lm_gf2_trace_ct(&field, a);
      return;
  }
  lm_call_put(cx, call, 0, (lm_int){a, asked->degree, false});
}

LM_NATIVE(jint, FieldNatives, compute, jlong tray, jint degree, jint which, LM_NUMBER(r), LM_NUMBER(a),
          LM_NUMBER(b), jintArray constants) {
  field_call asked = {LM_CALL(which, LM_ARRAY(r), LM_ARRAY(a), LM_ARRAY(b), {constants, 0}), NULL,
                      (size_t)degree};
  asked.call.tray = tray;
  return lm_call_run(&asked.call, NULL, compute);
}
