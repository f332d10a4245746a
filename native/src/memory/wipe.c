#include "memory/wipe.h"

#include <string.h>

void lm_wipe(void *memory, size_t bytes) {
  memset(memory, 0, bytes);
  __asm__ volatile("" : : "r"(memory) : "memory");
}

// This frame lies over the dead ones, and the stack grows down on every supported system.
__attribute__((noinline)) void lm_wipe_stack(size_t bytes) {
  char frames[LM_STACK_BYTES];
  lm_wipe(frames + sizeof frames - bytes, bytes);
}
