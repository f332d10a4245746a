// The complex transform on two lanes.
#include "vector/arch/neon/doubles.h"
#include "vector/arch/neon/neon.h"
#include "vector/transform/fft_passes.h"

const lm_fft_kernels lm_neon_fft = LM_FFT_KERNELS;
