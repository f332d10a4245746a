// Jobs of a few dozen nanoseconds, for which lm_run would cost as much as the work.
#ifndef LM_INTEGER_BARE_H
#define LM_INTEGER_BARE_H

#include <stdbool.h>

enum { LM_BARE_STACK_BYTES = 896 };

// Runs job, in the mode of vector/cpu_mode.h if it is secret, and then wipes the stack that it used.
// Needs: job uses no scratch and no doubles, nor vector products on secrets. It uses at most
//        LM_BARE_STACK_BYTES of stack, which test/probe checks.
void lm_run_bare(void (*job)(void *argument), void *argument, bool secret);

#endif
