#include "integer/bare.h"

#include "memory/wipe.h"

void lm_run_bare(void (*job)(void *argument), void *argument) {
  job(argument);
  lm_wipe_stack(LM_BARE_STACK_BYTES);
  __asm__ volatile("");  // a tail call would move the wiped frame
}
