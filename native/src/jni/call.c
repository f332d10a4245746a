// Runs jobs for Java, and copies numbers between its arrays and scratch.
#include "jni/call.h"

#include "vector/words.h"

// A region copy holds off the collector. This many words take microseconds, and are still in the first-level
// cache when they are reversed.
enum { PIECE_WORDS = 4096 };

lm_thresholds lm_java_thresholds(JNIEnv *env, jintArray values) {
  jint copy[LM_THRESHOLD_COUNT] = {0};
  (*env)->GetIntArrayRegion(env, values, 0, LM_THRESHOLD_COUNT, copy);
  return lm_thresholds_of(copy);
}

static jint throw_out_of_memory(JNIEnv *env) {
  jclass error = (*env)->FindClass(env, "java/lang/OutOfMemoryError");
  if (error != NULL) (void)(*env)->ThrowNew(env, error, "Limber could not allocate native working memory");
  return LM_NO_RESULT;
}

jint lm_call_run(lm_call *call, jintArray thresholds, lm_job *job) {
  lm_thresholds table;
  if (thresholds != NULL) table = lm_java_thresholds(call->env, thresholds);
  lm_status status = lm_run(thresholds != NULL ? &table : NULL, job, call);
  return status == LM_OK ? call->outcome : throw_out_of_memory(call->env);
}

void lm_java_read(const lm_context *cx, JNIEnv *env, lm_limb *r, size_t n, jintArray array, size_t words) {
  for (size_t i = words / LM_WORDS_PER_LIMB; i < n; i++) r[i] = 0;
  for (size_t done = 0; done < words; done += PIECE_WORDS) {
    size_t count = lm_min(words - done, PIECE_WORDS);
    lm_word *piece = (lm_word *)r + done;
    (*env)->GetIntArrayRegion(env, array, (jsize)(words - done - count), (jsize)count, (jint *)piece);
    lm_reverse_words(cx->kernels, piece, count);
  }
}

void lm_java_write(const lm_context *cx, JNIEnv *env, jintArray array, size_t words, lm_limb *a, size_t n) {
  size_t total = lm_min(words, n * LM_WORDS_PER_LIMB);
  for (size_t done = 0; done < total; done += PIECE_WORDS) {
    size_t count = lm_min(total - done, PIECE_WORDS);
    lm_word *piece = (lm_word *)a + done;
    lm_reverse_words(cx->kernels, piece, count);
    (*env)->SetIntArrayRegion(env, array, (jsize)(words - done - count), (jsize)count, (const jint *)piece);
  }
}

lm_int lm_call_get(const lm_context *cx, const lm_call *call, int index) {
  lm_java_array from = call->arrays[index];
  lm_limb size = (lm_limb)(int64_t)from.size;
  lm_limb sign = size >> (LM_LIMB_BITS - 1);
  size_t words = lm_choose(lm_mask_from_bit(sign), 0 - size, size);
  size_t n = lm_ceil_div(words, LM_WORDS_PER_LIMB);
  lm_int x = lm_int_take(cx, n, sign != 0);
  lm_java_read(cx, call->env, x.limbs, n, from.array, words);
  x.bits = words * LM_WORD_BITS;
  return x;
}

void lm_call_put(const lm_context *cx, lm_call *call, int index, lm_int x) {
  lm_java_array to = call->arrays[index];
  lm_java_write(cx, call->env, to.array, (size_t)to.size, x.limbs, lm_int_limbs(x));
  call->outcome |= (jint)x.negative << index;
}
