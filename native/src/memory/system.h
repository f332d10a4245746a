// The two things that scratch needs from the operating system: a slot in each thread, and a long jump.
//
// A slot holds one block from malloc, and its destructor is the C library's own free. That stays callable
// when a thread ends after this library was unloaded, which no function of ours would.
#ifndef LM_MEMORY_SYSTEM_H
#define LM_MEMORY_SYSTEM_H

#include <setjmp.h>
#include <stdbool.h>
#include <stdlib.h>

#ifdef _WIN32

#include <windows.h>

typedef DWORD lm_slot;

// Here `free` names a stub inside this library. The import table has the C library's address.
extern const PFLS_CALLBACK_FUNCTION __imp_free;

static inline bool lm_slot_create(lm_slot *slot) {
  return (*slot = FlsAlloc(__imp_free)) != FLS_OUT_OF_INDEXES;
}
static inline void *lm_slot_get(lm_slot slot) { return FlsGetValue(slot); }
static inline bool lm_slot_set(lm_slot slot, void *block) { return FlsSetValue(slot, block) != 0; }

#define LM_SET_JUMP setjmp
#define LM_JUMP longjmp

#else

#include <pthread.h>

typedef pthread_key_t lm_slot;

static inline bool lm_slot_create(lm_slot *slot) { return pthread_key_create(slot, free) == 0; }
static inline void *lm_slot_get(lm_slot slot) { return pthread_getspecific(slot); }
static inline bool lm_slot_set(lm_slot slot, void *block) { return pthread_setspecific(slot, block) == 0; }

// Unlike setjmp on some systems, these never ask the kernel for the signal mask.
#define LM_SET_JUMP _setjmp
#define LM_JUMP _longjmp

#endif

#endif
