// The key stream of ChaCha20, with a zero nonce (Bernstein, "ChaCha, a variant of Salsa20", 2008).
#include "algorithm/prime/random.h"

enum { WORDS = 16, DOUBLE_ROUNDS = 10 };

// *sum += addend, and then *mixed takes that sum in and turns left.
LM_INLINE void mix(uint32_t *sum, uint32_t addend, uint32_t *mixed, unsigned turn) {
  *sum += addend;
  *mixed ^= *sum;
  *mixed = *mixed << turn | *mixed >> (32 - turn);
}

// The state is a square of 4 by 4 words. A round mixes its columns for a slope of 0, or its diagonals for 1.
LM_INLINE void run_round(uint32_t *x, size_t slope) {
  LM_UNROLL
  for (size_t i = 0; i < 4; i++) {
    uint32_t *a = x + i;
    uint32_t *b = x + 4 + (i + slope) % 4;
    uint32_t *c = x + 8 + (i + 2 * slope) % 4;
    uint32_t *d = x + 12 + (i + 3 * slope) % 4;
    mix(a, *b, d, 16);
    mix(c, *d, b, 12);
    mix(a, *b, d, 8);
    mix(c, *d, b, 7);
  }
}

void lm_random_limbs(lm_random *random, lm_limb *r, size_t n) {
  for (size_t done = 0; done < n; random->blocks++) {
    uint32_t start[WORDS] = {0x61707865, 0x3320646e, 0x79622d32, 0x6b206574};  // "expand 32-byte k"
    for (size_t i = 0; i < 8; i++) start[4 + i] = random->seed[i];
    start[12] = (uint32_t)random->blocks;
    start[13] = (uint32_t)(random->blocks >> 32);
    uint32_t x[WORDS];
    for (size_t i = 0; i < WORDS; i++) x[i] = start[i];
    for (size_t i = 0; i < DOUBLE_ROUNDS; i++) {
      run_round(x, 0);
      run_round(x, 1);
    }
    for (size_t i = 0; i < WORDS && done < n; i += 2) {
      r[done++] = (lm_limb)(x[i + 1] + start[i + 1]) << 32 | (x[i] + start[i]);
    }
  }
}
