#include "vector/adx/adx.h"
#include "vector/adx/window.h"

// Up to here, one value's product on mulx ends before the vector units could fill.
enum { SCALAR_LIMBS = LM_WINDOW_LIMBS };

bool lm_adx_form(lm_form *form) {
  return form->ways == 1 && form->limbs <= SCALAR_LIMBS ? lm_adx_limb_form(form) : lm_adx_float_form(form);
}
