// The budget, and the ways in which a job stops. Each job runs on a thread of its own, since jobs do not
// nest.
#include "memory/budget.h"

#include <pthread.h>
#include <sched.h>

#include "harness.h"

enum { MIB = 1 << 20, MIB_LIMBS = MIB / sizeof(lm_limb) };

typedef struct {
  size_t wanted;  // in MiB; 0 for a job that is exempt
  size_t taken;
  atomic_bool stay;  // it keeps its memory while this is set
  lm_scratch *_Atomic scratch;
  atomic_int starts;
  atomic_bool has_memory;
  bool finished;
  lm_stop stop;
  pthread_t thread;
} job;

static void work(lm_scratch *scratch, void *argument) {
  job *self = argument;
  self->scratch = scratch;
  self->starts++;
  if (self->wanted > 0) lm_scratch_allow(scratch, 0, self->wanted * MIB_LIMBS);
  memset(lm_scratch_take(scratch, self->taken * MIB_LIMBS), 0xff, self->taken * MIB);
  self->has_memory = true;
  while (self->stay) {
    lm_scratch_poll(scratch);
    sched_yield();
  }
}

static void *run(void *argument) {
  job *self = argument;
  self->finished = lm_scratch_run(work, self);
  if (!self->finished) self->stop = lm_scratch_last_stop();
  // Another thread may still be cancelling this one's scratch.
  while (self->stay) sched_yield();
  return NULL;
}

static void begin(job *j) { CHECK(pthread_create(&j->thread, NULL, run, j) == 0, "no thread"); }

static bool finishes(job *j) {
  j->stay = false;
  pthread_join(j->thread, NULL);
  return j->finished;
}

static void await_memory(job *j) {
  while (!j->has_memory) sched_yield();
}

static void await_waiting(size_t count) {
  while (lm_budget_inspect().waiting != count) sched_yield();
}

TEST(budget_serves_jobs_in_order) {
  (void)cx;
  lm_budget_set(20 * MIB);
  job first = {.wanted = 12, .taken = 1, .stay = true};
  job second = {.wanted = 16, .taken = 1, .stay = true};
  job small = {.wanted = 5, .taken = 1};
  job exempt = {.taken = 21};
  begin(&first);
  await_memory(&first);
  begin(&second);
  await_waiting(1);
  begin(&small);
  await_waiting(2);
  begin(&exempt);
  CHECK(finishes(&exempt) && !second.has_memory && !small.has_memory, "while the first holds the budget");
  CHECK(finishes(&first), "the first");
  await_memory(&second);
  lm_budget_state state = lm_budget_inspect();
  CHECK(state.lent_bytes + state.kept_bytes <= 20 * MIB && !small.has_memory, "while the second holds it");
  CHECK(finishes(&second) && finishes(&small) && lm_budget_inspect().lent_bytes == 0, "the rest");
  lm_budget_set(SIZE_MAX);
}

TEST(budget_restarts_a_job_that_asked_for_too_little) {
  (void)cx;
  lm_budget_set(20 * MIB);
  job grows = {.wanted = 4, .taken = 17};
  begin(&grows);
  CHECK(finishes(&grows) && grows.starts == 4, "%d starts", grows.starts);
  job too_large = {.wanted = 12, .taken = 21};
  begin(&too_large);
  CHECK(!finishes(&too_large) && too_large.stop == LM_OVER_BUDGET && too_large.starts == 2, "%d starts",
        too_large.starts);
  lm_budget_set(SIZE_MAX);
}

TEST(budget_frees_cancelled_jobs) {
  (void)cx;
  lm_budget_set(8 * MIB);
  job running = {.wanted = 8, .taken = 1, .stay = true};
  job waiting = {.wanted = 8, .taken = 1, .stay = true};
  begin(&running);
  await_memory(&running);
  begin(&waiting);
  await_waiting(1);
  lm_scratch_set_cancelled(waiting.scratch, true);
  CHECK(!finishes(&waiting) && waiting.stop == LM_CANCELLED && !waiting.has_memory, "while it waits");
  lm_scratch_set_cancelled(running.scratch, true);
  while (lm_budget_inspect().lent_bytes > 0) sched_yield();
  CHECK(!finishes(&running) && running.stop == LM_CANCELLED, "while it runs");
  lm_budget_set(SIZE_MAX);
}

// The second is too large for the caches, and is wiped in another way.
TEST(budget_regions_come_back_wiped) {
  (void)cx;
  for (size_t mib = 7; mib <= 70; mib *= 10) {
    job j = {.wanted = mib + 1, .taken = mib};
    begin(&j);
    CHECK(finishes(&j), "%zu MiB", mib);
    const atomic_bool cancelled = false;
    lm_limb *again = lm_budget_borrow(j.wanted * MIB_LIMBS, &cancelled);
    CHECK(lm_trim(again, j.wanted * MIB_LIMBS) == 0, "%zu MiB", mib);
    lm_budget_return(again);
  }
}
