// Lists of numbers, which cross in one array.
#ifndef LM_JNI_LIST_H
#define LM_JNI_LIST_H

#include "jni/call.h"

// A list from NumberList.java, read as one long number. From the low end, each entry is a limb with its
// signed size in words, and then its magnitude in whole limbs.
typedef struct {
  lm_limb *next;
} lm_list;

static inline lm_list lm_call_get_list(const lm_context *cx, const lm_call *call, int index) {
  return (lm_list){lm_call_get(cx, call, index).limbs};
}

// Scratch for the results that arrays[index] takes side by side, each in whole limbs.
static inline lm_int lm_call_take_results(const lm_context *cx, const lm_call *call, int index) {
  return lm_int_take(cx, (size_t)call->arrays[index].size / LM_WORDS_PER_LIMB, false);
}

// The next entry, in place. Needs: there is one.
static inline lm_int lm_list_next(lm_list *list) {
  int64_t size = (int32_t)*list->next;
  lm_int x = {list->next + 1, (size_t)(size < 0 ? -size : size) * LM_WORD_BITS, size < 0};
  list->next = x.limbs + lm_int_limbs(x);
  return x;
}

#endif
