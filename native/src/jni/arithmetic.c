// The entry points for arithmetic on whole numbers. IntegerNatives.java has their contracts.
//
// Each lists its results and then its operands, and its job refers to them by their places in that list.
#include "jni/call.h"

static bool wanted(const lm_call *call, int index) { return call->arrays[index].array != NULL; }

static void put_if(const lm_context *cx, lm_call *call, bool exists, const lm_int *result) {
  if (exists) {
    lm_call_put(cx, call, 0, *result);
  } else {
    call->outcome = LM_NO_RESULT;
  }
}

static void multiply(const lm_context *cx, void *call) {
  lm_call_put(cx, call, 0, lm_int_multiply(cx, lm_call_get(cx, call, 1), lm_call_get(cx, call, 2)));
}

LM_NATIVE(jint, IntegerNatives, multiply, jintArray thresholds, LM_NUMBER(r), LM_NUMBER(a), LM_NUMBER(b)) {
  return LM_RUN(multiply, 0, LM_ARRAY(r), LM_ARRAY(a), LM_ARRAY(b));
}

static void square(const lm_context *cx, void *call) {
  lm_call_put(cx, call, 0, lm_int_square(cx, lm_call_get(cx, call, 1)));
}

LM_NATIVE(jint, IntegerNatives, square, jintArray thresholds, LM_NUMBER(r), LM_NUMBER(a)) {
  return LM_RUN(square, 0, LM_ARRAY(r), LM_ARRAY(a));
}

static void power(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  lm_call_put(cx, call, 0, lm_int_pow(cx, lm_call_get(cx, call, 1), (size_t)call->parameter));
}

LM_NATIVE(jint, IntegerNatives, pow, jintArray thresholds, LM_NUMBER(r), LM_NUMBER(a), jint exponent) {
  return LM_RUN(power, exponent, LM_ARRAY(r), LM_ARRAY(a));
}

static void divide(const lm_context *cx, void *call) {
  lm_int quotient;
  lm_int remainder;
  lm_int *results[] = {wanted(call, 0) ? &quotient : NULL, wanted(call, 1) ? &remainder : NULL};
  lm_int_divide(cx, results[0], results[1], lm_call_get(cx, call, 2), lm_call_get(cx, call, 3));
  for (int i = 0; i < 2; i++) {
    if (results[i] != NULL) lm_call_put(cx, call, i, *results[i]);
  }
}

LM_NATIVE(jint, IntegerNatives, divide, jintArray thresholds, LM_NUMBER(q), LM_NUMBER(r), LM_NUMBER(a),
          LM_NUMBER(d)) {
  return LM_RUN(divide, 0, LM_ARRAY(q), LM_ARRAY(r), LM_ARRAY(a), LM_ARRAY(d));
}

static void divide_exact(const lm_context *cx, void *call) {
  lm_int quotient;
  bool exact = lm_int_divide_exact(cx, &quotient, lm_call_get(cx, call, 1), lm_call_get(cx, call, 2));
  put_if(cx, call, exact, &quotient);
}

LM_NATIVE(jint, IntegerNatives, divideExact, jintArray thresholds, LM_NUMBER(q), LM_NUMBER(a), LM_NUMBER(d)) {
  return LM_RUN(divide_exact, 0, LM_ARRAY(q), LM_ARRAY(a), LM_ARRAY(d));
}

static void mod(const lm_context *cx, void *call) {
  lm_call_put(cx, call, 0, lm_int_mod(cx, lm_call_get(cx, call, 1), lm_call_get(cx, call, 2)));
}

LM_NATIVE(jint, IntegerNatives, mod, jintArray thresholds, LM_NUMBER(r), LM_NUMBER(a), LM_NUMBER(m)) {
  return LM_RUN(mod, 0, LM_ARRAY(r), LM_ARRAY(a), LM_ARRAY(m));
}

static void invert(const lm_context *cx, void *call) {
  lm_int inverse;
  bool exists = lm_int_invert(cx, &inverse, lm_call_get(cx, call, 1), lm_call_get(cx, call, 2));
  put_if(cx, call, exists, &inverse);
}

LM_NATIVE(jint, IntegerNatives, modInverse, jintArray thresholds, LM_NUMBER(r), LM_NUMBER(a), LM_NUMBER(m)) {
  return LM_RUN(invert, 0, LM_ARRAY(r), LM_ARRAY(a), LM_ARRAY(m));
}

static void mod_pow(const lm_context *cx, void *call) {
  lm_int result;
  bool exists = lm_int_mod_pow(cx, &result, lm_call_get(cx, call, 1), lm_call_get(cx, call, 2),
                               lm_call_get(cx, call, 3));
  put_if(cx, call, exists, &result);
}

LM_NATIVE(jint, IntegerNatives, modPow, jintArray thresholds, LM_NUMBER(r), LM_NUMBER(base),
          LM_NUMBER(exponent), LM_NUMBER(m)) {
  return LM_RUN(mod_pow, 0, LM_ARRAY(r), LM_ARRAY(base), LM_ARRAY(exponent), LM_ARRAY(m));
}

static void gcd(const lm_context *cx, void *call) {
  lm_call_put(cx, call, 0, lm_int_gcd(cx, lm_call_get(cx, call, 1), lm_call_get(cx, call, 2)));
}

LM_NATIVE(jint, IntegerNatives, gcd, jintArray thresholds, LM_NUMBER(g), LM_NUMBER(a), LM_NUMBER(b)) {
  return LM_RUN(gcd, 0, LM_ARRAY(g), LM_ARRAY(a), LM_ARRAY(b));
}

static void gcd_extended(const lm_context *cx, void *call) {
  lm_int x;
  lm_int y;
  lm_call_put(cx, call, 0,
              lm_int_gcd_extended(cx, &x, &y, lm_call_get(cx, call, 3), lm_call_get(cx, call, 4)));
  lm_call_put(cx, call, 1, x);
  lm_call_put(cx, call, 2, y);
}

LM_NATIVE(jint, IntegerNatives, extendedGcd, jintArray thresholds, LM_NUMBER(g), LM_NUMBER(x), LM_NUMBER(y),
          LM_NUMBER(a), LM_NUMBER(b)) {
  return LM_RUN(gcd_extended, 0, LM_ARRAY(g), LM_ARRAY(x), LM_ARRAY(y), LM_ARRAY(a), LM_ARRAY(b));
}

static void jacobi(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  call->outcome = lm_int_jacobi(cx, lm_call_get(cx, call, 0), lm_call_get(cx, call, 1));
}

LM_NATIVE(jint, IntegerNatives, jacobi, jintArray thresholds, LM_NUMBER(a), LM_NUMBER(m)) {
  return LM_RUN(jacobi, 0, LM_ARRAY(a), LM_ARRAY(m));
}

static void square_root(const lm_context *cx, void *call) {
  lm_int rest;
  lm_int *remainder = wanted(call, 1) ? &rest : NULL;
  lm_call_put(cx, call, 0, lm_int_sqrt(cx, remainder, lm_call_get(cx, call, 2)));
  if (remainder != NULL) lm_call_put(cx, call, 1, *remainder);
}

LM_NATIVE(jint, IntegerNatives, sqrt, jintArray thresholds, LM_NUMBER(s), LM_NUMBER(r), LM_NUMBER(a)) {
  return LM_RUN(square_root, 0, LM_ARRAY(s), LM_ARRAY(r), LM_ARRAY(a));
}

static void root(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  lm_call_put(cx, call, 0, lm_int_root(cx, lm_call_get(cx, call, 1), (size_t)call->parameter));
}

LM_NATIVE(jint, IntegerNatives, root, jintArray thresholds, LM_NUMBER(r), LM_NUMBER(a), jint degree) {
  return LM_RUN(root, degree, LM_ARRAY(r), LM_ARRAY(a));
}
