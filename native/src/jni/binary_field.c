// The entry points for GF(2^m). FieldNatives.java has their contracts.
#include "algorithm/gf2/field.h"
#include "jni/call.h"

// As BinaryMath.Operation.
typedef enum { MULTIPLY, SQUARE, SQRT, INVERSE, POW, TRACE } operation;

typedef struct {
  lm_call call;
  jlongArray constants;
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
  asked->constants = (*env)->NewLongArray(env, (jsize)count);
  if (asked->constants != NULL)
    (*env)->SetLongArrayRegion(env, asked->constants, 0, (jsize)count, (const jlong *)constants);
}

LM_NATIVE(jlongArray, FieldNatives, binaryPrepare, jint degree, LM_NUMBER(polynomial)) {
  const lm_java_array arrays[] = {LM_ARRAY(polynomial)};
  field_call asked = {{.env = env, .arrays = arrays}, NULL, (size_t)degree};
  (void)lm_call_run(&asked.call, NULL, prepare);
  return asked.constants;
}

static lm_limb *element(const lm_context *cx, const lm_call *call, int index, size_t n) {
  lm_limb *x = lm_take(cx, n);
  lm_java_read(cx, call->env, x, n, call->arrays[index].array, (size_t)call->arrays[index].size);
  return x;
}

static void compute(const lm_context *cx, void *argument) {
  field_call *asked = argument;
  lm_call *call = &asked->call;
  size_t count = constant_limbs(asked->degree);
  lm_limb *constants = lm_take(cx, count);
  (*call->env)->GetLongArrayRegion(call->env, asked->constants, 0, (jsize)count, (jlong *)constants);
  lm_gf2_field field = lm_gf2_open(cx, constants, asked->degree, lm_carryless_of(cx->kernels));
  size_t n = field.ring.form.limbs;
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
    case POW: {
      lm_int exponent = lm_call_get(cx, call, 2);
      lm_gf2_pow_ct(&field, a, a, (lm_bounded){exponent.limbs, exponent.bits});
      break;
    }
    case TRACE:
      call->outcome = (jint)lm_gf2_trace_ct(&field, a);
      return;
  }
  lm_call_put(cx, call, 0, (lm_int){a, asked->degree, false});
}

LM_NATIVE(jint, FieldNatives, binaryCompute, jint degree, jlongArray constants, jint which, LM_NUMBER(r),
          LM_NUMBER(a), LM_NUMBER(b)) {
  const lm_java_array arrays[] = {LM_ARRAY(r), LM_ARRAY(a), LM_ARRAY(b)};
  field_call asked = {{.env = env, .arrays = arrays, .parameter = which}, constants, (size_t)degree};
  return lm_call_run(&asked.call, NULL, compute);
}
