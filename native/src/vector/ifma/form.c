#include "vector/adx/adx.h"
#include "vector/ifma/ifma.h"

bool lm_ifma_form(lm_form *form, size_t count) {
  (void)count;
  return lm_adx_form(form);
}
