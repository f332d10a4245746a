// The entry points that only named algorithms use. NamedNatives.java has their contracts.
#include "integer/named.h"

#include "jni/allowance.h"

LM_NATIVE(void, NamedNatives, force, jintArray thresholds, jint family, jint algorithm, jint limbs) {
  lm_thresholds table = lm_thresholds_forcing(lm_java_thresholds(env, thresholds), (lm_family)family,
                                              (unsigned)algorithm, (size_t)limbs);
  jint values[LM_THRESHOLD_COUNT];
  for (size_t i = 0; i < LM_THRESHOLD_COUNT; i++) values[i] = (jint)lm_threshold_value(&table, i);
  (*env)->SetIntArrayRegion(env, thresholds, 0, LM_THRESHOLD_COUNT, values);
}

// No share is tuned for low products or reducers. They take that of the gcd, which is ample.
static void multiply_low(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  lm_call_allow(cx, call, 3, LM_GCD_SHARE);
  lm_int a = lm_call_get(cx, call, 1);
  lm_call_put(cx, call, 0, lm_int_multiply_low(cx, a, lm_call_get(cx, call, 2), (size_t)call->parameter));
}

LM_NATIVE(jint, NamedNatives, multiplyLow, jintArray thresholds, LM_NUMBER(r), LM_NUMBER(a), LM_NUMBER(b),
          jint bits) {
  return LM_RUN(multiply_low, bits, LM_ARRAY(r), LM_ARRAY(a), LM_ARRAY(b));
}

// The parameter holds the reduction in its low byte, and the exponentiation above.
static void mod_pow_by(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  lm_call_allow(cx, call, 4, LM_MODULAR_POWER_SHARE);
  lm_call_put(
      cx, call, 0,
      lm_int_mod_pow_by(cx, (lm_exponentiation)(call->parameter >> 8), (uint8_t)call->parameter,
                        lm_call_get(cx, call, 1), lm_call_get(cx, call, 2), lm_call_get(cx, call, 3)));
}

LM_NATIVE(jint, NamedNatives, modPowBy, jintArray thresholds, jint method, jint reduction, LM_NUMBER(r),
          LM_NUMBER(base), LM_NUMBER(exponent), LM_NUMBER(m)) {
  return LM_RUN(mod_pow_by, method << 8 | reduction, LM_ARRAY(r), LM_ARRAY(base), LM_ARRAY(exponent),
                LM_ARRAY(m));
}

static void prepare_reducer(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  lm_call_allow(cx, call, 2, LM_GCD_SHARE);
  lm_int m = lm_call_get(cx, call, 1);
  lm_int constants = lm_int_take(cx, lm_reducer_limbs(lm_int_limbs(m)), false);
  lm_reducer_prepare(cx, constants.limbs, (lm_reduction)call->parameter, m.limbs, lm_int_limbs(m));
  lm_call_put(cx, call, 0, constants);
}

LM_NATIVE(jint, NamedNatives, prepareReducer, jintArray thresholds, jint method, LM_NUMBER(constants),
          LM_NUMBER(m)) {
  return LM_RUN(prepare_reducer, method, LM_ARRAY(constants), LM_ARRAY(m));
}

static void reduce(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  lm_call_allow(cx, call, 4, LM_GCD_SHARE);
  lm_int a = lm_call_get(cx, call, 1);
  lm_int m = lm_call_get(cx, call, 3);
  lm_int r = lm_int_take(cx, lm_int_limbs(m), false);
  lm_reducer_apply(cx, r.limbs, lm_magnitude(a), lm_call_get(cx, call, 2).limbs,
                   (lm_reduction)call->parameter, m.limbs, lm_int_limbs(m));
  lm_call_put(cx, call, 0, r);
}

LM_NATIVE(jint, NamedNatives, reduceBy, jintArray thresholds, jint method, LM_NUMBER(r), LM_NUMBER(a),
          LM_NUMBER(constants), LM_NUMBER(m)) {
  return LM_RUN(reduce, method, LM_ARRAY(r), LM_ARRAY(a), LM_ARRAY(constants), LM_ARRAY(m));
}
