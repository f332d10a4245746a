#include "memory/wipe.h"

#include <string.h>

#include "word/word.h"

#ifdef __x86_64__
#include <emmintrin.h>
#endif

// Beyond this, glibc's memset uses a string instruction, which takes longer to start than a few pieces take.
enum { PIECE_BYTES = 2048 };

void lm_wipe(void *memory, size_t bytes) {
  size_t most = bytes <= LM_STACK_BYTES ? PIECE_BYTES : bytes;
  for (size_t done = 0; done < bytes; done += most) {
    // A compiler that knew a bound on the length would use that instruction itself.
    memset((char *)memory + done, 0, lm_opaque(lm_min(bytes - done, most)));
  }
  __asm__ volatile("" : : "r"(memory) : "memory");
}

void lm_wipe_past_caches(void *memory, size_t bytes) {
#ifdef __x86_64__
  for (size_t i = 0; i < bytes / sizeof(__m128i); i++)
    _mm_stream_si128((__m128i *)memory + i, _mm_setzero_si128());
  _mm_sfence();
#else
  lm_wipe(memory, bytes);
#endif
}

// This frame lies over the dead ones, and the stack grows down on every supported system.
__attribute__((noinline)) void lm_wipe_stack(size_t bytes) {
  char frames[LM_STACK_BYTES];
  bytes = lm_min(bytes, sizeof frames);
  lm_wipe(frames + sizeof frames - bytes, bytes);
}
