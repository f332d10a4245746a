#include "jni/prepared.h"

#include <stdlib.h>

#include "vector/rows/words.h"

static size_t limbs_in(JNIEnv *env, jintArray words) {
  return (size_t)(*env)->GetArrayLength(env, words) / LM_WORDS_PER_LIMB;
}

const lm_limb *lm_prepared_get(const lm_context *cx, JNIEnv *env, lm_prepared from) {
  if (from.copy != 0) return lm_prepared_content(from.copy);
  size_t n = limbs_in(env, from.words);
  lm_limb *memory = lm_take(cx, n);
  lm_java_read(cx, env, memory, n, from.words, n * LM_WORDS_PER_LIMB);
  return memory;
}

lm_limb *lm_prepared_take(const lm_context *cx, JNIEnv *env, jintArray words) {
  size_t n = limbs_in(env, words);
  lm_limb *memory = lm_take(cx, n);
  lm_zero(memory, n);
  return memory;
}

void lm_prepared_put(const lm_context *cx, JNIEnv *env, jintArray words, lm_limb *memory) {
  size_t n = limbs_in(env, words);
  lm_java_write(cx, env, words, n * LM_WORDS_PER_LIMB, memory, n);
}

static void make_copy(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  size_t words = (size_t)call->arrays[0].size;
  jlong copy = (jlong)(uintptr_t)malloc(words * sizeof(jint) + LM_LINE_BYTES);
  if (copy != 0) {
    lm_java_read(cx, call->env, lm_prepared_content(copy), words / LM_WORDS_PER_LIMB, call->arrays[0].array,
                 words);
  }
  call->parameter = copy;
}

LM_NATIVE(jlong, RingNatives, copyPrepared, LM_NUMBER(words)) {
  lm_call call = LM_CALL(0, LM_ARRAY(words));
  (void)lm_call_run(&call, NULL, make_copy);
  return call.parameter;
}

LM_NATIVE(void, RingNatives, dropCopy, jlong copy, jint words) {
  lm_wipe(lm_prepared_content(copy), (size_t)words * sizeof(jint));
  free(lm_prepared_block(copy));
}
