#include "vector/kernels.h"

#include "vector/adx/adx.h"
#include "vector/cpu.h"
#include "vector/ifma/ifma.h"
#include "vector/portable/portable.h"

const lm_kernels lm_portable_kernels = {
    .backend = LM_PORTABLE,
    .add = lm_portable_add,
    .sub = lm_portable_sub,
    .mul_1 = lm_portable_mul_1,
    .addmul_1 = lm_portable_addmul_1,
    .submul_1 = lm_portable_submul_1,
    .shift_left = lm_portable_shift_left,
    .shift_right = lm_portable_shift_right,
    .mul = lm_portable_mul,
    .sqr = lm_portable_sqr,
    .mul_band = lm_portable_mul_band,
};

#ifdef __x86_64__
const lm_kernels lm_adx_kernels = {
    .backend = LM_ADX,
    .add = lm_adx_add,
    .sub = lm_adx_sub,
    .mul_1 = lm_adx_mul_1,
    .addmul_1 = lm_adx_addmul_1,
    .submul_1 = lm_adx_submul_1,
    .shift_left = lm_adx_shift_left,
    .shift_right = lm_adx_shift_right,
    .mul = lm_adx_long_mul,
    .sqr = lm_adx_long_sqr,
    .mul_band = lm_adx_long_mul_band,
};

const lm_kernels lm_ifma_kernels = {
    .backend = LM_IFMA,
    .add = lm_adx_add,
    .sub = lm_adx_sub,
    .mul_1 = lm_adx_mul_1,
    .addmul_1 = lm_adx_addmul_1,
    .submul_1 = lm_adx_submul_1,
    .shift_left = lm_adx_shift_left,
    .shift_right = lm_adx_shift_right,
    .mul = lm_ifma_mul,
    .sqr = lm_ifma_sqr,
    .mul_band = lm_ifma_mul_band,
    .short_power = lm_adx_short_power,
};
#endif

const char *lm_backend_name(lm_backend backend) {
  static const char *const NAMES[LM_BACKEND_COUNT] = {"portable", "adx", "ifma"};
  return NAMES[backend];
}

const lm_kernels *lm_kernels_for(lm_backend backend) {
#ifdef __x86_64__
  const unsigned adx = LM_CPU_ADX | LM_CPU_AVX2;
  const unsigned ifma = adx | LM_CPU_IFMA;
  if (backend == LM_ADX) return (lm_cpu_features() & adx) == adx ? &lm_adx_kernels : NULL;
  if (backend == LM_IFMA) return (lm_cpu_features() & ifma) == ifma ? &lm_ifma_kernels : NULL;
#endif
  return backend == LM_PORTABLE ? &lm_portable_kernels : NULL;
}
