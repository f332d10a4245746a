// Powers of one base from tables that are built once. The ring has one way, and comes from
// lm_ring_prepare_ct. No time here depends on the modulus or the base.
#ifndef LM_ALGORITHM_MULTIPOWER_FIXED_BASE_H
#define LM_ALGORITHM_MULTIPOWER_FIXED_BASE_H

#include "algorithm/ring/ring.h"

// What the tables are made for. Any tables give right powers for both kinds of exponent.
typedef struct {
  size_t exponent_bits;  // at least 1
  bool secret;           // small tables, which are read whole; or large ones, which are read directly
  bool lanes;            // many powers at once; or one at a time
} lm_fixed_base_use;

// The limbs of aligned memory that the tables take, less than 16 MiB. It is 0 if lanes would gain nothing.
size_t lm_fixed_base_limbs(const lm_ring *ring, lm_fixed_base_use use);

// Fills memory with the tables of the element x. The memory holds no pointer.
void lm_fixed_base_prepare_ct(const lm_ring *ring, lm_limb *memory, const lm_limb *x, lm_fixed_base_use use);

// r = the element x^exponent. It only reads the memory, so threads may share that.
// Needs:  the tables are not for lanes; exponent < 2^exponent_bits, whatever its bound is.
// Timing: depends on the exponent, unless `secret` is set.
void lm_fixed_base_pow(const lm_ring *ring, lm_limb *r, const lm_limb *memory, lm_bounded exponent,
                       bool secret);

// The same for count exponents and any tables. r gets the least residues, form.limbs apart.
void lm_fixed_base_pow_all(const lm_ring *ring, lm_limb *r, const lm_limb *memory,
                           const lm_bounded *exponents, size_t count, bool secret);

#endif
