#include "vector/kernels.h"

#include "vector/cpu.h"
#include "vector/portable/portable.h"

static const lm_kernels PORTABLE = {LM_PORTABLE, lm_portable_add, lm_portable_sub, lm_portable_mul_1, lm_portable_addmul_1, lm_portable_submul_1, lm_portable_shift_left, lm_portable_shift_right, lm_portable_mul, lm_portable_sqr, lm_portable_mul_band};
static const lm_kernels ADX = {LM_ADX, lm_portable_add, lm_portable_sub, lm_portable_mul_1, lm_portable_addmul_1, lm_portable_submul_1, lm_portable_shift_left, lm_portable_shift_right, lm_portable_mul, lm_portable_sqr, lm_portable_mul_band};
static const lm_kernels IFMA = {LM_IFMA, lm_portable_add, lm_portable_sub, lm_portable_mul_1, lm_portable_addmul_1, lm_portable_submul_1, lm_portable_shift_left, lm_portable_shift_right, lm_portable_mul, lm_portable_sqr, lm_portable_mul_band};

const char *lm_backend_name(lm_backend backend) {
  static const char *const NAMES[LM_BACKEND_COUNT] = {"portable", "adx", "ifma"};
  return NAMES[backend];
}

const lm_kernels *lm_kernels_for(lm_backend backend) {
#ifdef __x86_64__
  const unsigned adx = LM_CPU_ADX | LM_CPU_AVX2;
  const unsigned ifma = adx | LM_CPU_IFMA;
  if (backend == LM_ADX) return (lm_cpu_features() & adx) == adx ? &ADX : NULL;
  if (backend == LM_IFMA) return (lm_cpu_features() & ifma) == ifma ? &IFMA : NULL;
#endif
  return backend == LM_PORTABLE ? &PORTABLE : NULL;
}
