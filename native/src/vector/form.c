#include "vector/form.h"

#include "vector/adx/adx.h"
#include "vector/ifma/ifma.h"
#include "vector/portable/portable.h"

bool lm_form_for(lm_form *form, lm_backend backend, size_t bits, size_t ways) {
  *form = (lm_form){.bits = bits, .limbs = lm_limbs_for_bits(bits), .ways = ways};
#ifdef __x86_64__
  if (backend == LM_IFMA) return lm_ifma_form(form);
  if (backend == LM_ADX) return lm_adx_form(form);
#endif
  (void)backend;
  return ways == 1 && lm_portable_form(form);
}
