// What every entry point shares: running a job for a Java call, and moving values in and out of its scratch.
//
// Arrays cross by region copies, a piece at a time. Nothing is ever pinned, so the collector never waits for
// more than one piece, and a job may allocate scratch at any point. Java makes every result array, and passes
// each length beside its array, because each call back into the JVM costs as much as the crossing itself.
// A short call makes none at all: its arrays lie in a tray (jni/tray.h).
#ifndef LM_JNI_CALL_H
#define LM_JNI_CALL_H

#include <jni.h>

#include "jni/binding.h"
#include "jni/tray.h"
#include "limber.h"
#include "vector/rows/words.h"

// A Java array and how much of it counts. For a number that is its 32-bit words, most significant first, and
// the size is negated if the number is negative.
typedef struct {
  jarray array;
  jint size;
} lm_java_array;

// The outcome of a call whose result does not exist, such as a missing inverse.
enum { LM_NO_RESULT = -1 };

// One call from Java. An entry point that needs more makes this the first member of a larger structure.
typedef struct {
  JNIEnv *env;
  const lm_java_array *arrays;
  jlong parameter;
  jint outcome;    // starts as 0; lm_call_put sets bit i when it stores a negative number in arrays[i]
  jlong tray;      // if not LM_NO_TRAY, place i stands in for arrays[i].array
  bool is_public;  // the job has no timing promise
} lm_call;

// Runs job with call as its argument, and returns the outcome. A failed allocation leaves an OutOfMemoryError
// pending. `thresholds` is null for those in force, or has a value for each of lm_threshold_rows.
jint lm_call_run(lm_call *call, jintArray thresholds, lm_job *job);

// For entry points: a number as two parameters, and those two as an lm_java_array.
#define LM_NUMBER(name) jintArray name, jint name##_size
#define LM_ARRAY(name) {name, name##_size}

// A call on such arrays, and lm_call_run on that with the parameter named `thresholds`.
#define LM_CALL(number, ...) \
  {.env = env, .arrays = (const lm_java_array[]){__VA_ARGS__}, .parameter = (number)}
#define LM_RUN(job, parameter, ...) lm_call_run(&(lm_call)LM_CALL(parameter, __VA_ARGS__), thresholds, job)

// The lengths of arrays[index], as a number. Timing: may depend on its sign.
LM_INLINE size_t lm_call_words(const lm_call *call, int index) {
  jint size = call->arrays[index].size;
  return (size_t)(size < 0 ? -size : size);
}

LM_INLINE size_t lm_call_limbs(const lm_call *call, int index) {
  return lm_ceil_div(lm_call_words(call, index), LM_WORDS_PER_LIMB);
}

// The table that a Java array of thresholds stands for.
lm_thresholds lm_java_thresholds(JNIEnv *env, jintArray values);

// Copy words [from, to) of a number, counted from its low end, out of an array of `words` words or into it.
// Writing leaves those words undefined in a.
void lm_java_read_words(const lm_context *cx, JNIEnv *env, jintArray array, size_t words, lm_limb *r,
                        size_t from, size_t to);
void lm_java_write_words(const lm_context *cx, JNIEnv *env, jintArray array, size_t words, lm_limb *a,
                         size_t from, size_t to);

// Copies the first `words` words of array into the n limbs of r, padded with zeros.
// Needs:  words <= 2n.
// Timing: depends on the lengths alone.
static inline void lm_java_read(const lm_context *cx, JNIEnv *env, lm_limb *r, size_t n, jintArray array,
                                size_t words) {
  for (size_t i = words / LM_WORDS_PER_LIMB; i < n; i++) r[i] = 0;
  lm_java_read_words(cx, env, array, words, r, 0, words);
}

// Copies the n limbs of a into the first `words` words of a zeroed array, and leaves a undefined.
// Needs:  a < 2^(32 words).
// Timing: depends on the lengths alone.
static inline void lm_java_write(const lm_context *cx, JNIEnv *env, jintArray array, size_t words, lm_limb *a,
                                 size_t n) {
  lm_java_write_words(cx, env, array, words, a, 0, lm_min(words, n * LM_WORDS_PER_LIMB));
}

// arrays[index] as a number in scratch, bounded by its length in words.
// Timing: depends on that length alone.
LM_INLINE lm_int lm_call_get(const lm_context *cx, const lm_call *call, int index) {
  lm_java_array from = call->arrays[index];
  lm_limb size = (lm_limb)(int64_t)from.size;
  lm_limb sign = size >> (LM_LIMB_BITS - 1);
  size_t words = lm_choose(lm_mask_from_bit(sign), 0 - size, size);
  size_t n = lm_ceil_div(words, LM_WORDS_PER_LIMB);
  lm_int x = lm_int_take(cx, n, sign != 0);
  if (call->tray != LM_NO_TRAY) {
    lm_tray_read(cx->kernels, x.limbs, lm_tray_place(call->tray, index), words);
  } else {
    lm_java_read(cx, call->env, x.limbs, n, from.array, words);
  }
  x.bits = words * LM_WORD_BITS;
  return x;
}

// The n aligned limbs that arrays[index] holds just as they lie in memory. The job may overwrite them.
LM_INLINE lm_limb *lm_call_get_limbs(const lm_context *cx, const lm_call *call, int index, size_t n) {
  if (call->tray != LM_NO_TRAY) return (lm_limb *)lm_tray_place(call->tray, index);
  lm_limb *limbs = lm_take(cx, n);
  (*call->env)
      ->GetIntArrayRegion(call->env, call->arrays[index].array, 0, (jsize)(n * LM_WORDS_PER_LIMB),
                          (jint *)limbs);
  return limbs;
}

// Stores x in arrays[index], as lm_java_write does, and its sign in the outcome.
LM_INLINE void lm_call_put(const lm_context *cx, lm_call *call, int index, lm_int x) {
  lm_java_array to = call->arrays[index];
  if (call->tray != LM_NO_TRAY) {
    lm_tray_write(cx->kernels, lm_tray_place(call->tray, index), (size_t)to.size, x.limbs, lm_int_limbs(x));
  } else {
    lm_java_write(cx, call->env, to.array, (size_t)to.size, x.limbs, lm_int_limbs(x));
  }
  call->outcome |= (jint)x.negative << index;
}

#endif
