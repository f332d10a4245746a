// A breakpoint on every instruction of this program that is listed in the file LIMBER_DISASSEMBLY.
//
// A breakpoint is removed when it is hit, so code that was seen runs at full speed. A trace puts each one
// back at the next hit, which in a virtual machine is ten times as fast as the CPU's own single steps.
#ifndef LM_TEST_TAINT_BREAKPOINTS_H
#define LM_TEST_TAINT_BREAKPOINTS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum {
  BREAKPOINTS_IDLE,      // notes what is reached
  BREAKPOINTS_COUNTING,  // also counts the instructions that were never counted before
  BREAKPOINTS_TRACING,   // hashes the address of each instruction, every time that it runs
} breakpoints_mode;

// The first call sets the breakpoints.
void breakpoints_switch(breakpoints_mode next);

// The count or the hash since the last call.
uint64_t breakpoints_collect(void);

// Whether a function has been entered. True if it has no breakpoints.
bool breakpoints_entered(const void *function);

// Writes the name of each function that has not been entered, one a line.
void breakpoints_list_unreached(FILE *file);

#endif
