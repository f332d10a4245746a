// What the entry points on a prepared modulus share: its ring, and operands that are numbers or elements.
#ifndef LM_JNI_RING_CALL_H
#define LM_JNI_RING_CALL_H

#include "integer/modular.h"
#include "jni/prepared.h"

typedef struct {
  lm_call call;
  lm_prepared ring;
  lm_prepared table;  // a fixed base, or two factors
} lm_ring_call;

#define LM_RING_RUN(job, ring, table, parameter, ...) \
  lm_call_run(&(lm_ring_call){LM_CALL(parameter, __VA_ARGS__), ring, table}.call, NULL, job)
#define LM_UNPREPARED {NULL, 0}

// A prepared ring starts with its form, which then need not be found again on each call.
static inline size_t lm_ring_call_form_limbs(void) {
  return lm_align_limbs(sizeof(lm_form) / sizeof(lm_limb));
}

static inline lm_ring lm_call_ring(const lm_context *cx, const lm_ring_call *call) {
  const lm_limb *memory = lm_prepared_get(cx, call->call.env, call->ring);
  return lm_ring_open(cx, memory + lm_ring_call_form_limbs(), (const lm_form *)memory);
}

static inline const lm_limb *lm_call_table(const lm_context *cx, const lm_ring_call *call) {
  return lm_prepared_get(cx, call->call.env, call->table);
}

// An array of size 0 holds an element, just as it lies in memory.
static inline bool lm_call_holds_element(const lm_call *call, int index) {
  return call->arrays[index].size == 0;
}

static inline jsize lm_element_words(const lm_form *form) { return (jsize)(form->width * LM_WORDS_PER_LIMB); }

static inline lm_operand lm_call_get_operand(const lm_ring *ring, const lm_call *call, int index) {
  if (!lm_call_holds_element(call, index)) return (lm_operand){.number = lm_call_get(ring->cx, call, index)};
  return (lm_operand){.element = lm_call_get_limbs(ring->cx, call, index, ring->form.width)};
}

static inline void lm_call_put_operand(const lm_ring *ring, lm_call *call, lm_operand r) {
  if (r.element == NULL) {
    lm_call_put(ring->cx, call, 0, r.number);
  } else if (call->tray != LM_NO_TRAY) {
    lm_ring_copy(ring, (lm_limb *)lm_tray_place(call->tray, 0), r.element);
  } else {
    (*call->env)
        ->SetIntArrayRegion(call->env, call->arrays[0].array, 0, lm_element_words(&ring->form),
                            (const jint *)r.element);
  }
}

static inline void lm_call_put_element(const lm_ring *ring, lm_call *call, lm_limb *x) {
  lm_call_put_operand(ring, call, lm_result_of(ring, x, lm_call_holds_element(call, 0)));
}

#endif
