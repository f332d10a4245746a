// Scratch memory: a per-thread pool used as a stack, with the heap for what does not fit.
//
// All the working memory of an operation comes from here. A failed allocation can therefore leave the whole
// operation at once with nothing leaked, and the algorithms need no error paths and no size formulas. A
// cancelled operation leaves in the same way.
//
// What overflows the pool comes from malloc, unless the job has asked for an allowance. It then comes from
// one region of that size, which is borrowed from the budget (memory/budget.h) when the pool first overflows.
#ifndef LM_MEMORY_SCRATCH_H
#define LM_MEMORY_SCRATCH_H

#include <setjmp.h>
#include <stdatomic.h>

#include "memory/team.h"
#include "memory/wipe.h"
#include "word/check.h"
#include "word/word.h"

enum {
  LM_POOL_BYTES = 512 * 1024,  // all that a thread keeps between operations
  LM_ALIGN_LIMBS = 8,          // every block starts on a cache line
  LM_SMALL_LIMBS = 2048,       // larger blocks leave the end of the pool to the small ones
};

typedef struct lm_heap_block lm_heap_block;

// Why a job did not finish.
typedef enum {
  LM_NO_SYSTEM_MEMORY,  // the system refused an allocation
  LM_OVER_BUDGET,       // the job does not fit the whole budget
  LM_CANCELLED,
} lm_stop;

typedef struct {
  bool applies;
  unsigned doublings;  // one for each time that the job has run out of it and started again
  size_t limbs;
  size_t used;
  size_t dirty;     // the most used so far
  lm_limb *region;  // null until the pool overflows
} lm_allowance;

// A job's own reason to stop, which each poll asks for.
typedef struct {
  bool (*must_stop)(void *argument);  // null for none
  void *argument;
} lm_watcher;

typedef struct lm_scratch {
  lm_limb *start;  // start <= top <= dirty <= end
  lm_limb *top;
  lm_limb *dirty;  // the highest top so far
  lm_limb *end;
  lm_heap_block *heap;  // newest first
  jmp_buf *failure;     // null between operations
  size_t noted_stack;   // see lm_scratch_note_stack
  atomic_bool cancelled;
  lm_watcher watcher;  // a job may set it, and it lasts until that job ends
  lm_stop stop;
  lm_allowance allowance;
  lm_team *team;  // a job that has helpers sets this, and it lasts until the job ends
} lm_scratch;

typedef struct {
  lm_limb *top;
  lm_heap_block *heap;
} lm_scratch_mark;

// Prepares the per-thread pools. Call it once, before anything else here. False if the system refuses.
bool lm_scratch_start(void);

// Runs job on this thread's pool, then releases and wipes all that it took, and the stack that it used.
// Returns false if job stopped at an allocation or a poll, so there it must hold nothing else that needs
// releasing (such as a pinned Java array).
// Needs: no other job is running on this thread.
bool lm_scratch_run(void (*job)(lm_scratch *scratch, void *argument), void *argument);

// Why this thread's last job stopped. Needs: lm_scratch_run returned false.
lm_stop lm_scratch_last_stop(void);

// Ends the job from within, as a failed allocation does.
_Noreturn void lm_scratch_stop(lm_scratch *scratch, lm_stop reason);

// Puts this job under the budget, with an allowance of `wanted` limbs beyond the pool, or of the whole budget
// if that is less. A job that outgrows a smaller allowance than the budget starts again with twice as much,
// so `wanted` affects only the speed. The job stops here if it cannot have `least` limbs in all.
// Needs: the pool has not overflowed yet; the job can be run again from its start.
void lm_scratch_allow(lm_scratch *scratch, size_t least, size_t wanted);

// How many more limbs the job can take, in a few blocks. Methods that would need more give way to leaner
// ones.
size_t lm_scratch_room(const lm_scratch *scratch);

// This thread's scratch, which lasts as long as the thread. Null if there is no memory for it.
lm_scratch *lm_scratch_of_thread(void);

// While a scratch is cancelled, its jobs stop at their next poll. Any thread may call this.
void lm_scratch_set_cancelled(lm_scratch *scratch, bool cancelled);

// Long loops poll, at points that depend on no secret. So does every allocation beyond the pool.
LM_INLINE void lm_scratch_poll(lm_scratch *scratch) {
  if (atomic_load_explicit(&scratch->cancelled, memory_order_relaxed) ||
      (scratch->watcher.must_stop != NULL && scratch->watcher.must_stop(scratch->watcher.argument))) {
    lm_scratch_stop(scratch, LM_CANCELLED);
  }
}

// Says that this job has frames of this many bytes beyond the usual, so that they are wiped too.
LM_INLINE void lm_scratch_note_stack(lm_scratch *scratch, size_t bytes) {
  scratch->noted_stack = lm_max(scratch->noted_stack, bytes);
}

// The general cases of lm_scratch_take and lm_scratch_release.
lm_limb *lm_scratch_take_slowly(lm_scratch *scratch, size_t limbs);
void lm_scratch_release_slowly(lm_scratch *scratch, lm_scratch_mark mark);

// Test builds always take the general cases, which fence each block and fill it with garbage.
#ifdef LM_CHECKED
enum { LM_SCRATCH_CHECKED = 1 };
#else
enum { LM_SCRATCH_CHECKED = 0 };
#endif

LM_INLINE size_t lm_align_limbs(size_t limbs) { return lm_ceil_div(limbs, LM_ALIGN_LIMBS) * LM_ALIGN_LIMBS; }

// A 64-byte aligned block of undefined content. Never null: see lm_scratch_run.
LM_INLINE lm_limb *lm_scratch_take(lm_scratch *scratch, size_t limbs) {
  lm_limb *block = scratch->top;
  if (LM_SCRATCH_CHECKED || limbs > LM_SMALL_LIMBS || scratch->end - block < LM_SMALL_LIMBS) {
    return lm_scratch_take_slowly(scratch, limbs);
  }
  scratch->top = block + lm_align_limbs(limbs);
  scratch->dirty = scratch->top > scratch->dirty ? scratch->top : scratch->dirty;
  return block;
}

LM_INLINE lm_scratch_mark lm_scratch_save(const lm_scratch *scratch) {
  return (lm_scratch_mark){scratch->top, scratch->heap};
}

// Gives back every block taken since the mark. Blocks from malloc are wiped now, and the rest when the job
// ends.
LM_INLINE void lm_scratch_release(lm_scratch *scratch, lm_scratch_mark mark) {
  if (LM_SCRATCH_CHECKED || scratch->heap != mark.heap) lm_scratch_release_slowly(scratch, mark);
  scratch->top = mark.top;
}

#endif
