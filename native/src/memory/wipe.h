// Erasing what an operation leaves in memory.
#ifndef LM_MEMORY_WIPE_H
#define LM_MEMORY_WIPE_H

#include <stddef.h>

// More stack than any operation uses, and less than a JVM keeps free for a native call.
enum { LM_STACK_BYTES = 16 * 1024 };

// Zeroes memory in a way that the optimiser cannot drop.
void lm_wipe(void *memory, size_t bytes);

// The same, for far more memory than the caches hold. Needs: both are multiples of 16 bytes.
void lm_wipe_past_caches(void *memory, size_t bytes);

// Zeroes the stack just below the caller, where the frames of the functions that it called were: this many
// bytes, and at most LM_STACK_BYTES.
void lm_wipe_stack(size_t bytes);

#endif
