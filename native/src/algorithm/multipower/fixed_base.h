// Powers of one base from tables that are built once, in a ring of one way.
// The time of everything here depends on the ring's form and on exponent_bits alone.
#ifndef LM_ALGORITHM_MULTIPOWER_FIXED_BASE_H
#define LM_ALGORITHM_MULTIPOWER_FIXED_BASE_H

#include "algorithm/ring/ring.h"

enum { LM_MOST_FIXED_BASE_LIMBS = (1 << 21) - LM_ALIGN_LIMBS };  // 16 MiB with the room to align them

// The limbs of aligned memory that serve exponents of up to exponent_bits >= 1.
size_t lm_fixed_base_limbs(const lm_form *form, size_t exponent_bits);

// Fills memory with the tables of the element x. The memory holds no pointer.
void lm_fixed_base_prepare_ct(const lm_ring *ring, lm_limb *memory, const lm_limb *x, size_t exponent_bits);

// r = x^exponent. It only reads the memory, so threads may share that.
// Needs: exponent < 2^exponent_bits, whatever its bound is.
void lm_fixed_base_pow_ct(const lm_ring *ring, lm_limb *r, const lm_limb *memory, lm_bounded exponent);

#endif
