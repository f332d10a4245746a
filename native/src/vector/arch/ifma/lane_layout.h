// Eight values side by side, in the tiles of vector/arch/ifma/tiles.h: vector i of an element holds digit i
// of all eight. The constants are -1/m mod 2^52, then m.
#ifndef LM_VECTOR_ARCH_IFMA_LANE_LAYOUT_H
#define LM_VECTOR_ARCH_IFMA_LANE_LAYOUT_H

#include "vector/arch/ifma/tiles.h"
#include "vector/form/form.h"

// The parts of lm_form_kernel that do not multiply.
void lm_lane_prepare(const lm_form *form, lm_limb *constants, size_t way, const lm_limb *m);
void lm_lane_load(const lm_form *form, lm_limb *x, size_t way, const lm_limb *a);
void lm_lane_store(const lm_form *form, lm_limb *r, const lm_limb *x, size_t way);
void lm_lane_select(const lm_form *form, lm_limb *r, const lm_limb *table, size_t count,
                    const lm_limb *index);
void lm_lane_sum(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b, bool subtract);

// For assertions: whether every lane of x has exact digits, and is below 2M.
bool lm_lane_is_element(const lm_form *form, const lm_limb *x);

#endif
