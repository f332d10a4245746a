// The float form on eight lanes.
#include "vector/arch/avx512/avx512.h"
#include "vector/arch/avx512/doubles.h"

// Only the first-level cache keeps up with eight lanes, and Skylake's has 32 KiB.
enum { TABLE_BYTES = 24 * 1024 };

#include "vector/form/float_form.h"

LM_FLOAT_KERNEL(1)
LM_FLOAT_KERNEL(2)
LM_FLOAT_KERNEL(4)
LM_FLOAT_KERNEL(8)

bool lm_avx512_float_form(lm_form *form) {
  static const lm_form_kernel *const KERNELS[] = {&KERNEL_1, &KERNEL_2, &KERNEL_4, &KERNEL_8};
  if (!describe(form)) return false;
  size_t vectors = row_vectors(form);
  form->kernel = KERNELS[lm_trailing_zeros(form->ways)];
  form->product_cycles = form->digits * vectors * 23 / 10 + 10 * vectors + 100;
  form->read_cycles = 2 + vectors * 2 / 3;
  return form->ways == 1 ||
         form->digits <= (size_t)2 * table_rows(form);  // more stages cost what the ways gain
}
