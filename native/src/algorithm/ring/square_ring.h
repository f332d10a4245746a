// Rings for powers modulo a perfect square, on the pairs of vector/form/square_form.h.
#ifndef LM_ALGORITHM_RING_SQUARE_RING_H
#define LM_ALGORITHM_RING_SQUARE_RING_H

#include "algorithm/ring/ring.h"

// If all count >= 1 moduli are squares, and exponents of this bound run faster for that, makes their ring in
// scratch and returns true. The ring has no sums and no lm_ring_modulus. Spare ways repeat the last modulus.
// Needs:  each modulus is odd, and has a top limb that is not zero.
// Timing: shows the bounds, and which is the first modulus that is no square.
bool lm_square_ring_ct(const lm_context *cx, lm_ring *ring, const lm_bounded *moduli, size_t count,
                       size_t ways, size_t exponent_bits);

// The square ring of a prepared ring's modulus, if the ring has one way and that is faster, and else the
// ring. Elements do not pass between the two.
lm_ring lm_ring_or_square_ct(const lm_ring *ring, size_t exponent_bits);

#endif
