// The float form on four lanes.
#include "vector/arch/adx/adx.h"
#include "vector/arch/adx/doubles.h"

// The second-level cache keeps up with four lanes.
enum { TABLE_BYTES = 256 * 1024 };

#include "vector/form/float_form.h"

LM_FLOAT_KERNEL(1)
LM_FLOAT_KERNEL(2)
LM_FLOAT_KERNEL(4)

bool lm_adx_float_form(lm_form *form) {
  static const lm_form_kernel *const KERNELS[] = {&KERNEL_1, &KERNEL_2, &KERNEL_4};
  if (!describe(form)) return false;
  size_t vectors = row_vectors(form);
  form->kernel = KERNELS[lm_trailing_zeros(form->ways)];
  form->product_cycles = form->digits * vectors * 23 / 10 + 10 * vectors + 100;
  form->read_cycles = 2 + vectors * 2 / 3;
  return form->ways == 1 || form->digits <= MOST_ROWS;  // long products leave no idle time to fill
}
