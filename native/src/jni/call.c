// Runs jobs for Java, and copies numbers between its arrays and scratch.
#include "jni/call.h"

// A region copy holds off the collector. This many words take microseconds, and are still in the first-level
// cache when they are reversed.
enum { PIECE_WORDS = 4096 };

lm_thresholds lm_java_thresholds(JNIEnv *env, jintArray values) {
  jint copy[LM_THRESHOLD_COUNT] = {0};
  (*env)->GetIntArrayRegion(env, values, 0, LM_THRESHOLD_COUNT, copy);
  return lm_thresholds_of(copy);
}

// MemoryLimit.java knows the first message by the setting's name.
static const struct {
  const char *type;
  const char *message;
} THROWN[] = {
    [LM_OVER_BUDGET] =
        {"java/lang/OutOfMemoryError",
         "This call needs more native working memory than limber.memory allows. That is half the"
         " maximum heap, unless it is set, as by -Dlimber.memory=4g."},
    [LM_NO_SYSTEM_MEMORY] = {"java/lang/OutOfMemoryError", "Limber could not allocate native working memory"},
    [LM_CANCELLED] = {"java/util/concurrent/CancellationException", "The computation was cancelled"},
};

static jint throw_stop(JNIEnv *env) {
  lm_stop stop = lm_scratch_last_stop();
  jclass type = (*env)->FindClass(env, THROWN[stop].type);
  if (type != NULL) (void)(*env)->ThrowNew(env, type, THROWN[stop].message);
  return LM_NO_RESULT;
}

jint lm_call_run(lm_call *call, jintArray thresholds, lm_job *job) {
  lm_thresholds table;
  if (thresholds != NULL) table = lm_java_thresholds(call->env, thresholds);
  lm_status status =
      (call->is_public ? lm_run_public : lm_run)(thresholds != NULL ? &table : NULL, job, call);
  return status == LM_OK ? call->outcome : throw_stop(call->env);
}

void lm_java_read_words(const lm_context *cx, JNIEnv *env, jintArray array, size_t words, lm_limb *r,
                        size_t from, size_t to) {
  for (size_t done = from; done < to; done += PIECE_WORDS) {
    size_t count = lm_min(to - done, PIECE_WORDS);
    lm_word *piece = (lm_word *)r + done;
    (*env)->GetIntArrayRegion(env, array, (jsize)(words - done - count), (jsize)count, (jint *)piece);
    cx->kernels->reverse_words(piece, piece, count);
  }
}

void lm_java_write_words(const lm_context *cx, JNIEnv *env, jintArray array, size_t words, lm_limb *a,
                         size_t from, size_t to) {
  for (size_t done = from; done < to; done += PIECE_WORDS) {
    size_t count = lm_min(to - done, PIECE_WORDS);
    lm_word *piece = (lm_word *)a + done;
    cx->kernels->reverse_words(piece, piece, count);
    (*env)->SetIntArrayRegion(env, array, (jsize)(words - done - count), (jsize)count, (const jint *)piece);
  }
}
