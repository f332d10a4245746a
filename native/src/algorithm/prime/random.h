// Random bases for Miller-Rabin, which nobody can predict or steer without the seed.
#ifndef LM_ALGORITHM_PRIME_RANDOM_H
#define LM_ALGORITHM_PRIME_RANDOM_H

#include "word/word.h"

typedef struct {
  uint32_t seed[8];
  uint64_t blocks;  // used so far
} lm_random;

// r = n random limbs.
void lm_random_limbs(lm_random *random, lm_limb *r, size_t n);

#endif
