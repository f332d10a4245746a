// The number-theoretic transform on eight lanes.
#include "vector/arch/avx512/avx512.h"
#include "vector/arch/avx512/doubles.h"
#include "vector/transform/ntt_doubles.h"

const lm_ntt_kernels lm_avx512_ntt = LM_NTT_KERNELS(0, NULL);
