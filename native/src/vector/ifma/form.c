#include "vector/adx/adx.h"
#include "vector/ifma/ifma.h"

// Up to here, one value's product on mulx ends before its carries could cross a vector.
enum { SCALAR_LIMBS = 7 };

bool lm_ifma_form(lm_form *form) {
  if (form->ways == LM_MOST_WAYS) return lm_ifma_lane_form(form);
  if (form->ways == 1 && form->limbs <= SCALAR_LIMBS) return lm_adx_limb_form(form);
  return lm_ifma_fold_form(form);
}
