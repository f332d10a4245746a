// Puts a Java call under the budget of limber.memory, with an allowance that follows its longest number.
#ifndef LM_JNI_ALLOWANCE_H
#define LM_JNI_ALLOWANCE_H

#include "integer/allowance.h"
#include "jni/call.h"

// The job must call this before it takes any scratch. Its first `count` arrays are numbers, all of which it
// will hold at once. They set the allowance, so results must be among them.
// Needs: the job changes none of its operands' arrays, since it may be started again.
LM_INLINE void lm_call_allow(const lm_context *cx, const lm_call *call, int count, lm_share share) {
  size_t longest = 0;
  size_t total = 0;
  for (int i = 0; i < count; i++) {
    jint size = call->arrays[i].size;
    size_t limbs = (size_t)(size < 0 ? -size : size) / LM_WORDS_PER_LIMB;
    longest = lm_max(longest, limbs);
    total += limbs;
  }
  lm_allow(cx, total, longest, share);
}

#endif
