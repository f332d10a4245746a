// The complex transform on eight lanes.
#include "vector/arch/avx512/avx512.h"
#include "vector/arch/avx512/doubles.h"
#include "vector/transform/fft_passes.h"

const lm_fft_kernels lm_avx512_fft = LM_FFT_KERNELS;
