// A back end: all the kernels for one kind of CPU, and the thresholds that were measured with them.
//
// Each is defined in arch/<name>/backend.c and listed in backend.c. It may use the kernels of any back end
// whose needs are among its own. The headers included below hold the contracts.
#ifndef LM_VECTOR_BACKEND_H
#define LM_VECTOR_BACKEND_H

#include "vector/cpu.h"
#include "vector/form/form.h"
#include "vector/form/square_form.h"
#include "vector/form/transposed_table.h"
#include "vector/gcd/pair.h"
#include "vector/gf2/carryless.h"
#include "vector/rows/divide.h"
#include "vector/rows/rows.h"
#include "vector/rows/sqrt.h"
#include "vector/rows/words.h"
#include "vector/thresholds.h"
#include "vector/transform/fft.h"
#include "vector/transform/ntt.h"

typedef struct {
  lm_sum_kernel *add;
  lm_sum_kernel *sub;
  lm_row_kernel *mul_1;
  lm_row_kernel *addmul_1;
  lm_row_kernel *submul_1;
  lm_shift_kernel *shift_left;
  lm_shift_kernel *shift_right;
  lm_mul_kernel *mul;
  lm_sqr_kernel *sqr;
  lm_band_kernel *mul_band;
  lm_divide_kernel *divide;  // may be null
  lm_sqrt_kernel *sqrt;      // may be null
  lm_reverse_kernel *reverse_words;
  lm_word_product_kernel *word_product;  // may be null

  lm_form_chooser *form;
  lm_square_form_chooser *square_form;                  // may be null
  lm_short_power_kernel *short_power;                   // may be null
  const lm_transposed_table_kernels *transposed_table;  // may be null

  lm_apply_kernel *apply;     // its time may depend on the matrix
  lm_apply_kernel *apply_ct;  // its time depends on the length alone
  lm_binary_steps_kernel *binary_steps;

  const lm_fft_kernels *fft;
  const lm_ntt_kernels *ntt;
  const lm_carryless_kernels *carryless;  // see lm_carryless_of
} lm_kernels;

typedef struct {
  const char *name;   // in settings and reports
  const char *needs;  // `features`, in words for a user
  unsigned features;  // the lm_cpu_feature bits without which it cannot run
  lm_kernels kernels;
  lm_thresholds thresholds;
} lm_backend;

// The back ends of this build, fastest first; the last runs everywhere. Several may share a name, to tune one
// instruction set for different cores. The name then stands for the first of them that runs here.
extern const lm_backend *const lm_backends[];
extern const size_t lm_backend_count;

static inline bool lm_backend_runs_here(const lm_backend *backend) { return lm_cpu_has(backend->features); }

// Fills the tables that the back end's kernels read.
// Needs: it runs here, and no thread is using it.
void lm_backend_prepare(const lm_backend *backend);

// Describes the back end's form for `ways` moduli of this length: all but its pointers to memory.
// Returns false if it has none. Every back end has one for one way of up to 16,384 bits.
static inline bool lm_form_for(lm_form *form, const lm_kernels *kernels, size_t bits, size_t ways) {
  *form = (lm_form){.bits = bits, .limbs = lm_limbs_for_bits(bits), .ways = ways, .load_bits = bits};
  return kernels->form(form);
}

// The back end's kernels for GF(2), or the portable ones if the CPU lacks their optional instruction.
static inline const lm_carryless_kernels *lm_carryless_of(const lm_kernels *kernels) {
  return lm_cpu_has(LM_CPU_CLMUL) ? kernels->carryless : &lm_portable_carryless;
}

#endif
