// The number-theoretic transform on four lanes.
#include "vector/arch/adx/adx.h"
#include "vector/arch/adx/doubles.h"
#include "vector/transform/ntt_doubles.h"

const lm_ntt_kernels lm_adx_ntt = LM_NTT_KERNELS(0, NULL);
