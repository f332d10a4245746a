// The kernels of the back end for AArch64, where every CPU has NEON. See vector/backend.h.
#ifndef LM_VECTOR_ARCH_NEON_NEON_H
#define LM_VECTOR_ARCH_NEON_NEON_H

#include "vector/backend.h"

lm_sum_kernel lm_neon_add, lm_neon_sub;
lm_row_kernel lm_neon_mul_1, lm_neon_addmul_1, lm_neon_submul_1;
lm_mul_kernel lm_neon_mul;
lm_sqr_kernel lm_neon_sqr;
lm_band_kernel lm_neon_mul_band;
lm_apply_kernel lm_neon_apply, lm_neon_apply_side_by_side;
lm_binary_steps_kernel lm_neon_binary_steps;
extern const lm_fft_kernels lm_neon_fft;
extern const lm_ntt_kernels lm_neon_ntt;

enum { LM_NEON_WINDOW_LIMBS = 16 };

// The forms of one way, for a core that takes this many cycles for a product of two limbs, or of two tiles.
// A second way would gain little, as one nearly fills the multipliers.
// Needs: the modulus has at most LM_NEON_WINDOW_LIMBS for the limb form,
//        and more than 64 bits for the tile form.
bool lm_neon_limb_form(lm_form *form, size_t limb_product_cycles);
bool lm_neon_tile_form(lm_form *form, size_t tile_product_cycles);

#endif
