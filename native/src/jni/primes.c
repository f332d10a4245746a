// The entry points for primes. PrimeNatives.java has their contracts.
#include "algorithm/prime/prime.h"
#include "jni/call.h"

enum { INTERRUPTED = -2 };

typedef struct {
  lm_call call;  // its parameter is the seed
  jint effort;
  jint bits;
  jboolean safe;
  jboolean interruptible;
} prime_call;

static lm_prime_effort effort_of(jint effort) {
  return (lm_prime_effort){(size_t)effort / 2, effort % 2 != 0};
}

static lm_bounded get_magnitude(const lm_context *cx, const lm_call *call, int index) {
  lm_int x = lm_call_get(cx, call, index);
  return (lm_bounded){x.limbs, x.bits};
}

static jint *get_ints(const lm_context *cx, JNIEnv *env, lm_java_array from) {
  jint *ints = (jint *)lm_take(cx, (size_t)from.size / 2 + 1);
  (*env)->GetIntArrayRegion(env, from.array, 0, from.size, ints);
  return ints;
}

static void test_one(const lm_context *cx, void *argument) {
  prime_call *asked = argument;
  lm_prime_test test = {get_magnitude(cx, &asked->call, 0), effort_of(asked->effort), false};
  lm_test_primes(cx, &test, 1, (lm_limb)asked->call.parameter);
  asked->call.outcome = test.passes;
}

LM_NATIVE(jint, PrimeNatives, testPrime, LM_NUMBER(n), jint effort, jlong seed) {
  prime_call asked = {.call = {env, (const lm_java_array[]){LM_ARRAY(n)}, seed, 0}, .effort = effort};
  return lm_call_run(&asked.call, NULL, test_one);
}

static void test_all(const lm_context *cx, void *argument) {
  const lm_call *call = argument;
  JNIEnv *env = call->env;
  size_t count = (size_t)call->arrays[1].size;
  jint *efforts = get_ints(cx, env, call->arrays[1]);
  lm_prime_test *tests = (lm_prime_test *)lm_take(cx, count * sizeof *tests / sizeof(lm_limb) + 1);
  for (size_t i = 0; i < count; i++) {
    jintArray words = (*env)->GetObjectArrayElement(env, call->arrays[0].array, (jsize)i);
    const lm_call one = LM_CALL(0, {words, (*env)->GetArrayLength(env, words)});
    tests[i] = (lm_prime_test){get_magnitude(cx, &one, 0), effort_of(efforts[i]), false};
    (*env)->DeleteLocalRef(env, words);
  }
  lm_test_primes(cx, tests, count, (lm_limb)call->parameter);
  for (size_t i = 0; i < count; i++) efforts[i] = tests[i].passes;
  (*env)->SetIntArrayRegion(env, call->arrays[1].array, 0, (jsize)count, efforts);
}

LM_NATIVE(jint, PrimeNatives, testPrimes, jobjectArray numbers, jintArray efforts, jint count, jlong seed) {
  jintArray thresholds = NULL;
  return LM_RUN(test_all, seed, {numbers, count}, {efforts, count});
}

static void lucas(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  call->outcome = lm_passes_lucas(cx, get_magnitude(cx, call, 0));
}

LM_NATIVE(jint, PrimeNatives, passesLucas, LM_NUMBER(n)) {
  jintArray thresholds = NULL;
  return LM_RUN(lucas, 0, LM_ARRAY(n));
}

// Thread.interrupted is static, so no code of the application's runs here, which might call in again.
static bool was_interrupted(void *argument) {
  lm_call *call = argument;
  JNIEnv *env = call->env;
  jclass thread = (*env)->FindClass(env, "java/lang/Thread");
  jmethodID interrupted =
      thread != NULL ? (*env)->GetStaticMethodID(env, thread, "interrupted", "()Z") : NULL;
  bool stop = interrupted == NULL || (*env)->CallStaticBooleanMethod(env, thread, interrupted);
  stop |= (*env)->ExceptionCheck(env);
  (*env)->DeleteLocalRef(env, thread);
  if (stop) call->outcome = INTERRUPTED;
  return stop;
}

static void search(const lm_context *cx, void *argument) {
  prime_call *asked = argument;
  lm_call *call = &asked->call;
  lm_prime_search wanted = {.start = {get_magnitude(cx, call, 1).limbs, (size_t)asked->bits},
                            .offsets = (const uint32_t *)get_ints(cx, call->env, call->arrays[2]),
                            .count = (size_t)call->arrays[2].size,
                            .effort = effort_of(asked->effort),
                            .seed = (lm_limb)call->parameter,
                            .safe = asked->safe,
                            .coprime = get_magnitude(cx, call, 3),
                            .stop = asked->interruptible ? was_interrupted : NULL,
                            .argument = call};
  lm_int prime = lm_int_take(cx, lm_size(wanted.start), false);
  if (lm_search_prime(cx, prime.limbs, &wanted)) {
    lm_call_put(cx, call, 0, prime);
  } else if (call->outcome == 0) {
    call->outcome = LM_NO_RESULT;
  }
}

LM_NATIVE(jint, PrimeNatives, searchPrime, LM_NUMBER(r), LM_NUMBER(start), jint bits, LM_NUMBER(offsets),
          LM_NUMBER(coprime), jboolean safe, jboolean interruptible, jint effort, jlong seed) {
  const lm_java_array arrays[] = {LM_ARRAY(r), LM_ARRAY(start), LM_ARRAY(offsets), LM_ARRAY(coprime)};
  prime_call asked = {{.env = env, .arrays = arrays, .parameter = seed}, effort, bits, safe, interruptible};
  return lm_call_run(&asked.call, NULL, search);
}
