// Lists of jobs under one modulus, which run side by side where that pays. Neighbours form a group, which
// runs at the pace of its largest job, so put like jobs together.
//
// The ring has one way, and comes from lm_ring_prepare_ct. Operands are numbers of any length. r gets the
// least residues in order, form.limbs apart, and is apart from the operands. No power takes a time that
// depends on the modulus or a base.
#ifndef LM_ALGORITHM_MULTIPOWER_LISTS_H
#define LM_ALGORITHM_MULTIPOWER_LISTS_H

#include "algorithm/multipower/product.h"

// Each of count products. Needs: each has a power.
// Timing: depends on the bounds alone if `secret` is set, and otherwise also on the exponents.
void lm_products_all(const lm_ring *ring, lm_limb *r, const lm_powers *products, size_t count, bool secret);

// Every power in each of count families. The powers of a family have one base, and share its squarings.
// Needs:  each family has a power; only its first base is read.
// Timing: depends on the exponents.
void lm_shared_powers_all(const lm_ring *ring, lm_limb *r, const lm_powers *families, size_t count);

// The inverses of count >= 1 numbers, for the price of one. Returns the mask of all having an inverse.
// Timing: depends on the bounds alone if `secret` is set, and otherwise on the modulus and the numbers.
lm_limb lm_invert_all(const lm_ring *ring, lm_limb *r, const lm_bounded *numbers, size_t count, bool secret);

#endif
