#include "vector/backend.h"

extern const lm_backend lm_ifma_backend, lm_avx512_backend, lm_adx_backend, lm_portable_backend;
extern const lm_backend lm_neon_backend, lm_older_neon_backend;

const lm_backend *const lm_backends[] = {
#ifdef __x86_64__
    &lm_ifma_backend,     &lm_avx512_backend,     &lm_adx_backend,
#endif
#ifdef __aarch64__
    &lm_neon_backend,     &lm_older_neon_backend,
#endif
    &lm_portable_backend,
};

const size_t lm_backend_count = sizeof lm_backends / sizeof *lm_backends;

void lm_backend_prepare(const lm_backend *backend) {
  lm_fft_fill_roots(backend->kernels.fft);
  lm_ntt_fill_fields(backend->kernels.ntt);
}
