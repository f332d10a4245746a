// The entry points for primes. PrimeNatives.java has their contracts.
#include "algorithm/prime/prime.h"
#include "algorithm/prime/rsa_key.h"
#include "algorithm/ring/ring.h"
#include "jni/allowance.h"

enum { INTERRUPTED = -2 };

// An effort is its rounds times ONE_ROUND, plus these flags.
enum { LUCAS = 1, INTERRUPTIBLE = 2, SECRET = 4, ONE_ROUND = 8 };

// A job checks whether its thread was interrupted after about this many products of limbs.
enum { WORK_BETWEEN_CHECKS = 1 << 20 };

typedef struct {
  lm_call call;  // its parameter is the effort
  jbyteArray seed;
  jint bits;
  jboolean safe;
  size_t polls_between_checks;
  size_t polls_left;
  bool interrupted;
  jthrowable thrown;  // by the JVM, during such a check
} prime_call;

static lm_prime_effort effort_of(jlong effort) {
  return (lm_prime_effort){(size_t)effort / ONE_ROUND, (effort & LUCAS) != 0};
}

static lm_bounded get_magnitude(const lm_context *cx, const lm_call *call, int index) {
  return lm_magnitude(lm_call_get(cx, call, index));
}

static jint *get_ints(const lm_context *cx, JNIEnv *env, lm_java_array from) {
  jint *ints = lm_take_array(cx, (size_t)from.size, sizeof *ints);
  (*env)->GetIntArrayRegion(env, from.array, 0, from.size, ints);
  return ints;
}

static lm_random *get_random(const lm_context *cx, const prime_call *asked) {
  lm_random *random = lm_take_array(cx, 1, sizeof *random);
  JNIEnv *env = asked->call.env;
  (*env)->GetByteArrayRegion(env, asked->seed, 0, sizeof random->seed, (jbyte *)random->seed);
  random->blocks = 0;
  return random;
}

// Thread.interrupted is static, so no code of the application's runs here, which might call in again.
static bool was_interrupted(void *argument) {
  prime_call *asked = argument;
  if (asked->polls_left-- > 0) return false;
  asked->polls_left = asked->polls_between_checks;
  JNIEnv *env = asked->call.env;
  jclass thread = (*env)->FindClass(env, "java/lang/Thread");
  jmethodID interrupted =
      thread != NULL ? (*env)->GetStaticMethodID(env, thread, "interrupted", "()Z") : NULL;
  asked->interrupted = interrupted != NULL && (*env)->CallStaticBooleanMethod(env, thread, interrupted);
  asked->thrown = (*env)->ExceptionOccurred(env);
  (*env)->ExceptionClear(env);
  (*env)->DeleteLocalRef(env, thread);
  return asked->interrupted || asked->thrown != NULL;
}

// Lets an interrupt stop the job if the effort allows that, where numbers have this many limbs.
static void watch(const lm_context *cx, prime_call *asked, jlong effort, size_t limbs) {
  if ((effort & INTERRUPTIBLE) == 0) return;
  asked->polls_between_checks = WORK_BETWEEN_CHECKS / limbs / limbs;
  cx->scratch->watcher = (lm_watcher){was_interrupted, asked};
}

// Numbers with no timing promise count against the budget. The number is arrays[0].
static void allow(const lm_context *cx, const lm_call *call) {
  if (call->arrays[0].size > LM_SECRET_MODULUS_BITS / LM_WORD_BITS) {
    lm_call_allow(cx, call, 1, LM_MODULAR_POWER_SHARE);
  }
}

// A job that its watcher stopped leaves a CancellationException. The interrupt, or what the JVM threw, takes
// its place.
static jint run(prime_call *asked, lm_job *job) {
  JNIEnv *env = asked->call.env;
  jint outcome = lm_call_run(&asked->call, NULL, job);
  if (!asked->interrupted && asked->thrown == NULL) return outcome;
  (*env)->ExceptionClear(env);
  if (asked->thrown != NULL) (void)(*env)->Throw(env, asked->thrown);
  return INTERRUPTED;
}

static void test_one(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  allow(cx, call);
  lm_prime_test test = {get_magnitude(cx, call, 0), effort_of(call->parameter), false};
  watch(cx, argument, call->parameter, lm_size(test.number));
  lm_test_primes(cx, &test, 1, get_random(cx, argument));
  call->outcome = test.passes;
}

LM_NATIVE(jint, PrimeNatives, testPrime, LM_NUMBER(n), jint effort, jbyteArray seed) {
  return run(&(prime_call){.call = LM_CALL(effort, LM_ARRAY(n)), .seed = seed}, test_one);
}

static void test_all(const lm_context *cx, void *argument) {
  const lm_call *call = argument;
  JNIEnv *env = call->env;
  size_t count = (size_t)call->arrays[1].size;
  jint *efforts = get_ints(cx, env, call->arrays[1]);
  lm_prime_test *tests = lm_take_array(cx, count, sizeof *tests);
  for (size_t i = 0; i < count; i++) {
    jintArray words = (*env)->GetObjectArrayElement(env, call->arrays[0].array, (jsize)i);
    const lm_call one = LM_CALL(0, {words, (*env)->GetArrayLength(env, words)});
    tests[i] = (lm_prime_test){get_magnitude(cx, &one, 0), effort_of(efforts[i]), false};
    (*env)->DeleteLocalRef(env, words);
  }
  watch(cx, argument, efforts[0], lm_size(tests[0].number));
  lm_test_primes(cx, tests, count, get_random(cx, argument));
  for (size_t i = 0; i < count; i++) efforts[i] = tests[i].passes;
  (*env)->SetIntArrayRegion(env, call->arrays[1].array, 0, (jsize)count, efforts);
}

LM_NATIVE(jint, PrimeNatives, testPrimes, jobjectArray numbers, jintArray efforts, jint count,
          jbyteArray seed) {
  return run(&(prime_call){.call = LM_CALL(0, {numbers, count}, {efforts, count}), .seed = seed}, test_all);
}

static void lucas(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  allow(cx, call);
  call->outcome = lm_passes_lucas(cx, get_magnitude(cx, call, 0));
}

LM_NATIVE(jint, PrimeNatives, passesLucas, LM_NUMBER(n)) {
  return run(&(prime_call){.call = LM_CALL(0, LM_ARRAY(n))}, lucas);
}

// Only the searches for a random prime can be interrupted, so that flag also says that the prime is a secret.
static void search(const lm_context *cx, void *argument) {
  prime_call *asked = argument;
  lm_call *call = &asked->call;
  allow(cx, call);
  lm_prime_search wanted = {.start = {get_magnitude(cx, call, 1).limbs, (size_t)asked->bits},
                            .offsets = (const uint32_t *)get_ints(cx, call->env, call->arrays[2]),
                            .count = (size_t)call->arrays[2].size,
                            .effort = effort_of(call->parameter),
                            .random = get_random(cx, asked),
                            .secret = (call->parameter & SECRET) != 0,
                            .safe = asked->safe,
                            .coprime = get_magnitude(cx, call, 3)};
  watch(cx, asked, call->parameter, lm_size(wanted.start));
  lm_int prime = lm_int_take(cx, lm_size(wanted.start), false);
  if (lm_search_prime(cx, prime.limbs, &wanted)) {
    lm_call_put(cx, call, 0, prime);
  } else {
    call->outcome = LM_NO_RESULT;
  }
}

LM_NATIVE(jint, PrimeNatives, searchPrime, LM_NUMBER(r), LM_NUMBER(start), jint bits, LM_NUMBER(offsets),
          LM_NUMBER(coprime), jboolean safe, jint effort, jbyteArray seed) {
  prime_call asked = {
      .call = LM_CALL(effort, LM_ARRAY(r), LM_ARRAY(start), LM_ARRAY(offsets), LM_ARRAY(coprime)),
      .seed = seed,
      .bits = bits,
      .safe = safe};
  return run(&asked, search);
}

static void rsa_key(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  size_t bits = (size_t)((prime_call *)argument)->bits;
  lm_bounded first = {get_magnitude(cx, call, 1).limbs, bits - bits / 2};
  lm_bounded second = {get_magnitude(cx, call, 2).limbs, bits / 2};
  lm_int numbers = lm_int_take(cx, 2 * lm_size(first) * LM_RSA_NUMBERS, false);
  lm_limb fit = lm_rsa_key_ct(cx, numbers.limbs, first, second, get_magnitude(cx, call, 3));
  LM_DECLASSIFY(&fit, sizeof fit);  // a key that is unfit is thrown away
  if (fit != 0) {
    lm_call_put(cx, call, 0, numbers);
  } else {
    call->outcome = LM_NO_RESULT;
  }
}

LM_NATIVE(jint, PrimeNatives, rsaKey, LM_NUMBER(r), jint bits, LM_NUMBER(first), LM_NUMBER(second),
          LM_NUMBER(e)) {
  prime_call asked = {.call = LM_CALL(0, LM_ARRAY(r), LM_ARRAY(first), LM_ARRAY(second), LM_ARRAY(e)),
                      .bits = bits};
  return run(&asked, rsa_key);
}
