// Watches the release library's memory from outside, for MemoryProbe.java. The linker's --wrap sends the
// library's calls of f to __wrap_f, and calls of __real_f to f.
#include <jni.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "integer/bare.h"
#include "memory/budget.h"
#include "memory/scratch.h"

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
typedef void scratch_job(lm_scratch *scratch, void *argument);
void __real_free(void *block);
lm_limb *__real_lm_budget_borrow(size_t limbs, const atomic_bool *cancelled);
void __real_lm_budget_return(lm_limb *limbs);
void __real_lm_wipe(void *memory, size_t bytes);
void __real_lm_wipe_stack(size_t bytes);
void __real_lm_run_bare(void (*job)(void *argument), void *argument, bool covered);
bool __real_lm_scratch_run(scratch_job *job, void *argument);

enum {
  WATCHED_LIMBS = 4 * LM_STACK_BYTES / sizeof(lm_limb),
  BLOCK_HEADER_LIMBS = 2,
  LINKAGE_LIMBS = 2,  // padding and a canary, at the top of lm_wipe_stack's frame
};

// In the order of Probe.Findings. The last four count the limbs that were left.
enum {
  ALLOCATIONS,
  LIVE_BLOCKS,
  STACK_BYTES,
  IN_POOL,
  IN_FREED_BLOCKS,
  ON_STACK,
  COPIES_OF_SECRET,
  FINDINGS
};

static _Atomic jlong findings[FINDINGS];
static bool use_pool = true;
static bool wipe = true;
static jlong failing_allocation = -1;
static lm_limb secret;

// It makes no call, which would write over the stack that it reads.
LM_INLINE void search(int place, const volatile lm_limb *from, const volatile lm_limb *to) {
  jlong left = 0;
  jlong copies = 0;
  for (; from < to; from++) {
    left += *from != 0;
    copies += *from == secret && secret != 0;
  }
  findings[place] += left;
  findings[COPIES_OF_SECRET] += copies;
}

// Blocks start as zeros, so whatever else is found in them is the library's. Each follows its size.
void *__wrap_malloc(size_t bytes) {
  lm_limb *block = findings[ALLOCATIONS]++ == failing_allocation ? NULL : calloc(1, sizeof(lm_limb) + bytes);
  if (block == NULL) return NULL;
  *block = bytes;
  if (bytes != LM_POOL_BYTES) findings[LIVE_BLOCKS]++;
  return block + 1;
}

void __wrap_free(void *block) {
  if (block == NULL) return;
  lm_limb *limbs = block;
  // A pool is searched after each job, and freed at any time after its thread has ended.
  if (limbs[-1] != LM_POOL_BYTES) {
    search(IN_FREED_BLOCKS, limbs + BLOCK_HEADER_LIMBS, limbs + limbs[-1] / sizeof(lm_limb));
    findings[LIVE_BLOCKS]--;
  }
  __real_free(limbs - 1);
}

static _Thread_local size_t borrowed_limbs;

lm_limb *__wrap_lm_budget_borrow(size_t limbs, const atomic_bool *cancelled) {
  if (findings[ALLOCATIONS]++ == failing_allocation) return NULL;
  findings[LIVE_BLOCKS]++;
  borrowed_limbs = limbs;
  return __real_lm_budget_borrow(limbs, cancelled);
}

void __wrap_lm_budget_return(lm_limb *limbs) {
  search(IN_FREED_BLOCKS, limbs, limbs + borrowed_limbs);
  findings[LIVE_BLOCKS]--;
  __real_lm_budget_return(limbs);
}

void __wrap_lm_wipe(void *memory, size_t bytes) {
  if (wipe) __real_lm_wipe(memory, bytes);
}

void __wrap_lm_wipe_stack(size_t bytes) { __real_lm_wipe_stack(wipe ? bytes : 0); }

typedef struct {
  scratch_job *job;
  void (*bare_job)(void *argument);  // if there is no other
  void *argument;
  lm_scratch *scratch;
  lm_limb *pool_end;
  volatile lm_limb *stack_top;  // the job's frames lay from stack_bottom up to here
  volatile lm_limb *stack_bottom;
} watched_job;

// Where the frame of the caller's next call will begin.
__attribute__((noinline)) static volatile lm_limb *next_frame(void) { return __builtin_frame_address(0); }

LM_INLINE void watch_stack(watched_job *watched) {
  volatile lm_limb *top = next_frame();
  volatile lm_limb *bottom = top - WATCHED_LIMBS;
  for (volatile lm_limb *at = bottom; at < top; at++) *at = 0;
  if (watched->job != NULL) {
    watched->job(watched->scratch, watched->argument);
  } else {
    watched->bare_job(watched->argument);
  }
  while (bottom < top && *bottom == 0) bottom++;
  watched->stack_top = top - LINKAGE_LIMBS;
  watched->stack_bottom = bottom;
}

static void watch(lm_scratch *scratch, void *argument) {
  watched_job *watched = argument;
  watched->scratch = scratch;
  watched->pool_end = scratch->end;
  if (!use_pool) scratch->end = scratch->start;
  watch_stack(watched);
}

static void watch_bare(void *watched) { watch_stack(watched); }

void __wrap_lm_run_bare(void (*job)(void *argument), void *argument, bool covered) {
  watched_job watched = {.bare_job = job, .argument = argument};
  __real_lm_run_bare(watch_bare, &watched, covered);
  search(ON_STACK, watched.stack_bottom, watched.stack_top);
}

bool __wrap_lm_scratch_run(scratch_job *job, void *argument) {
  watched_job watched = {.job = job, .argument = argument};
  bool finished = __real_lm_scratch_run(watch, &watched);
  search(ON_STACK, watched.stack_bottom, watched.stack_top);
  jlong depth = (watched.stack_top - watched.stack_bottom) * (jlong)sizeof(lm_limb);
  if (depth > findings[STACK_BYTES]) findings[STACK_BYTES] = depth;
  if (watched.scratch != NULL) {
    watched.scratch->end = watched.pool_end;
    search(IN_POOL, watched.scratch->start, watched.pool_end);
  }
  return finished;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

JNIEXPORT void JNICALL Java_org_limber_Probe_start(JNIEnv *env, jclass owner, jboolean pooled, jboolean wiped,
                                                   jlong failing, jlong secret_limb) {
  (void)env, (void)owner;
  use_pool = pooled;
  wipe = wiped;
  failing_allocation = failing;
  secret = (lm_limb)secret_limb;
  for (int i = 0; i < FINDINGS; i++) findings[i] = 0;
}

JNIEXPORT jlong JNICALL Java_org_limber_Probe_finding(JNIEnv *env, jclass owner, jint index) {
  (void)env, (void)owner;
  return findings[index];
}
