// The number-theoretic transform on two lanes.
#include "vector/arch/neon/doubles.h"
#include "vector/arch/neon/neon.h"
#include "vector/transform/ntt_doubles.h"

const lm_ntt_kernels lm_neon_ntt = LM_NTT_KERNELS(0, NULL);
