// The back end and thresholds in force, and the context that each job gets from them.
#include "limber.h"
#include "vector/cpu_mode.h"

// Written only by lm_start.
static struct {
  const lm_kernels *kernels;
  lm_thresholds thresholds;
} in_force;

lm_status lm_start(const lm_backend *backend, const lm_thresholds *thresholds) {
  if (!lm_backend_runs_here(backend)) return LM_UNSUPPORTED;
  if (in_force.kernels == NULL && !lm_scratch_start()) return LM_NO_MEMORY;
  lm_backend_prepare(backend);
  in_force.kernels = &backend->kernels;
  in_force.thresholds = *thresholds;
  return LM_OK;
}

const lm_kernels *lm_kernels_in_force(void) { return in_force.kernels; }

lm_thresholds lm_thresholds_of(const int32_t values[LM_THRESHOLD_COUNT]) {
  lm_thresholds table;
  for (size_t i = 0; i < LM_THRESHOLD_COUNT; i++) {
    *lm_threshold_at(&table, i) = lm_max(values[i] < 0 ? 0 : (size_t)values[i], lm_threshold_rows[i].minimum);
  }
  return table;
}

typedef struct {
  const lm_thresholds *thresholds;
  lm_job *job;
  void *argument;
} request;

static void serve(lm_scratch *scratch, void *argument) {
  const request *asked = argument;
  const lm_context cx = {in_force.kernels, asked->thresholds, scratch};
  asked->job(&cx, asked->argument);
}

// A failed allocation jumps no further than lm_scratch_run, so every exit restores the caller's mode.
LM_INLINE lm_status run(unsigned features, const lm_thresholds *thresholds, lm_job *job, void *argument) {
  request asked = {thresholds != NULL ? thresholds : &in_force.thresholds, job, argument};
  lm_cpu_mode saved = lm_cpu_mode_enter(features);
  bool finished = lm_scratch_run(serve, &asked);
  lm_cpu_mode_leave(saved);
  return finished ? LM_OK : LM_STOPPED;
}

lm_status lm_run(const lm_thresholds *thresholds, lm_job *job, void *argument) {
  return run(lm_cpu_features, thresholds, job, argument);
}

lm_status lm_run_public(const lm_thresholds *thresholds, lm_job *job, void *argument) {
  return run(0, thresholds, job, argument);
}
