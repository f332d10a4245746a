#include "integer/bare.h"

#include "memory/wipe.h"
#include "vector/cpu_mode.h"

// On x86-64 the CPU's mode concerns only vector instructions, and reading it is slow.
#ifdef __x86_64__
enum { NEEDS_MODE = false };
#else
enum { NEEDS_MODE = true };
#endif

void lm_run_bare(void (*job)(void *argument), void *argument, bool secret) {
  bool in_mode = NEEDS_MODE && secret;
  lm_cpu_mode saved = in_mode ? lm_cpu_mode_enter(lm_cpu_features) : (lm_cpu_mode){0};
  job(argument);
  lm_wipe_stack(LM_BARE_STACK_BYTES);
  if (in_mode) lm_cpu_mode_leave(saved);
  __asm__ volatile("");  // a tail call would move the wiped frame
}
