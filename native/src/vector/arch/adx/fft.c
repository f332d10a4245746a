// The complex transform on four lanes.
#include "vector/arch/adx/adx.h"
#include "vector/arch/adx/doubles.h"
#include "vector/transform/fft_passes.h"

const lm_fft_kernels lm_adx_fft = LM_FFT_KERNELS;
