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

enum { LM_LINE_BYTES = LM_ALIGN_LIMBS * sizeof(lm_limb) };

// A copy is a block from malloc, whose content starts at its first cache line.
static inline char *lm_prepared_block(jlong copy) {
  return (char *)(uintptr_t)copy;  // NOLINT(performance-no-int-to-ptr): Java can hold no pointer
}

static inline lm_limb *lm_prepared_content(jlong copy) {
  return (lm_limb *)(lm_prepared_block(copy) + (0 - (uintptr_t)copy) % LM_LINE_BYTES);
}

// The aligned content: the copy, or else one in scratch.
const lm_limb *lm_prepared_get(const lm_context *cx, JNIEnv *env, lm_prepared from);

// Zeroed scratch of the array's length, and storing that in the array, which leaves it undefined.
lm_limb *lm_prepared_take(const lm_context *cx, JNIEnv *env, jintArray words);
void lm_prepared_put(const lm_context *cx, JNIEnv *env, jintArray words, lm_limb *memory);

#endif
