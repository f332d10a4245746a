// Memory that is prepared once and then only read, as Prepared.java keeps it: in a Java array, and while it
// is in heavy use also in an aligned copy that needs no crossing.
#ifndef LM_JNI_PREPARED_H
#define LM_JNI_PREPARED_H

#include "jni/call.h"

typedef struct {
  jintArray words;
  jlong copy;  // from RingNatives.copyPrepared, or 0
} lm_prepared;

// For entry points: the two as parameters, and those as an lm_prepared.
#define LM_PREPARED(name) jintArray name, jlong name##_copy
#define LM_PREPARED_OF(name) {name, name##_copy}

// The aligned content: the copy, or else one in scratch.
const lm_limb *lm_prepared_get(const lm_context *cx, JNIEnv *env, lm_prepared from);

// Zeroed scratch of the array's length, and storing that in the array, which leaves it undefined.
lm_limb *lm_prepared_take(const lm_context *cx, JNIEnv *env, jintArray words);
void lm_prepared_put(const lm_context *cx, JNIEnv *env, jintArray words, lm_limb *memory);

#endif
