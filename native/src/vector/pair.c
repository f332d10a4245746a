#include "vector/pair.h"

#include "vector/pair_backends.h"

static const lm_pair_kernels TABLES[LM_BACKEND_COUNT] = {
    [LM_PORTABLE] = {lm_portable_apply, lm_portable_apply, lm_portable_binary_steps},
#ifdef __x86_64__
    [LM_ADX] = {lm_adx_apply, lm_adx_apply, lm_adx_binary_steps},
    [LM_IFMA] = {lm_ifma_apply, lm_ifma_apply_ct, lm_adx_binary_steps},
#endif
};

const lm_pair_kernels *lm_pair_kernels_for(lm_backend backend) { return &TABLES[backend]; }
