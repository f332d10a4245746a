#include "memory/scratch.h"

#include <stdlib.h>
#include <string.h>

#include "memory/budget.h"
#include "memory/system.h"

#ifdef LM_ADDRESS_SANITIZER
#include <sanitizer/asan_interface.h>
#define FORBID(address, limbs) __asan_poison_memory_region(address, (size_t)(limbs) * sizeof(lm_limb))
#define ALLOW(address, limbs) __asan_unpoison_memory_region(address, (size_t)(limbs) * sizeof(lm_limb))
#else
#define FORBID(address, limbs) ((void)0)
#define ALLOW(address, limbs) ((void)0)
#endif

enum {
  ALIGN_BYTES = LM_ALIGN_LIMBS * sizeof(lm_limb),
  POOL_LIMBS = (LM_POOL_BYTES - sizeof(lm_scratch) - ALIGN_BYTES) / sizeof(lm_limb),
  RESERVE_LIMBS = 4 * LM_SMALL_LIMBS,
  FENCE_LIMBS = LM_SCRATCH_CHECKED ? LM_ALIGN_LIMBS : 0,
  SHORTEST_JOB_STACK_BYTES = 1536,
  WIPE_PIECE_LIMBS = 1 << 17,
  UNCACHED_LIMBS = 1 << 23,         // 64 MiB: a region this dirty will not be in the cache for the next job
  LEAST_ALLOWANCE_LIMBS = 1 << 19,  // 4 MiB: below this, leaner methods would lose time and save little
  FEW_BLOCKS_LIMBS = 32 * LM_ALIGN_LIMBS,  // what a few blocks take beyond their content
};

struct lm_heap_block {
  lm_heap_block *older;
  size_t limbs;
};

static lm_slot pool_slot;

bool lm_scratch_start(void) { return lm_slot_create(&pool_slot); }

static lm_limb *aligned_from(void *address) {
  return (lm_limb *)((char *)address + (0 - (uintptr_t)address) % ALIGN_BYTES);
}

LM_INLINE lm_scratch *thread_pool(void) {
  lm_scratch *scratch = lm_slot_get(pool_slot);
  if (scratch != NULL) return scratch;
  scratch = malloc(LM_POOL_BYTES);
  if (scratch == NULL || !lm_slot_set(pool_slot, scratch)) {
    free(scratch);
    return NULL;
  }
  lm_limb *start = aligned_from(scratch + 1);
  *scratch = (lm_scratch){.start = start, .top = start, .dirty = start, .end = start + POOL_LIMBS};
  FORBID(start, POOL_LIMBS);
  return scratch;
}

lm_scratch *lm_scratch_of_thread(void) { return thread_pool(); }

lm_stop lm_scratch_last_stop(void) {
  const lm_scratch *scratch = lm_slot_get(pool_slot);
  return scratch != NULL ? scratch->stop : LM_NO_SYSTEM_MEMORY;
}

void lm_scratch_stop(lm_scratch *scratch, lm_stop reason) {
  scratch->stop = reason;
  LM_JUMP(*scratch->failure, 1);
}

void lm_scratch_set_cancelled(lm_scratch *scratch, bool cancelled) {
  atomic_store(&scratch->cancelled, cancelled);
  if (cancelled) lm_budget_wake();
}

void lm_scratch_allow(lm_scratch *scratch, size_t least, size_t wanted) {
  lm_allowance *allowance = &scratch->allowance;
  LM_ASSERT(scratch->heap == NULL);
  size_t budget = lm_budget_limbs();
  allowance->applies = true;
  allowance->limbs = lm_min(lm_max(wanted, LEAST_ALLOWANCE_LIMBS) << allowance->doublings, budget);
  if (least > POOL_LIMBS + budget) {
    allowance->limbs = budget;
    lm_scratch_stop(scratch, LM_OVER_BUDGET);
  }
}

size_t lm_scratch_room(const lm_scratch *scratch) {
  const lm_allowance *allowance = &scratch->allowance;
  if (!allowance->applies) return SIZE_MAX;
  size_t pool = (size_t)(scratch->end - scratch->top);
  size_t room = lm_max(pool - lm_min(pool, RESERVE_LIMBS), allowance->limbs - allowance->used);
  return room - lm_min(room, FEW_BLOCKS_LIMBS);
}

// A block in the region has its header in the cache line before it.
static size_t limbs_in_region(size_t limbs) { return LM_ALIGN_LIMBS + lm_align_limbs(limbs) + FENCE_LIMBS; }

static lm_heap_block *take_from_region(lm_scratch *scratch, size_t limbs) {
  lm_allowance *allowance = &scratch->allowance;
  if (limbs_in_region(limbs) > allowance->limbs - allowance->used) lm_scratch_stop(scratch, LM_OVER_BUDGET);
  if (allowance->region == NULL) {
    allowance->region = lm_budget_borrow(allowance->limbs, &scratch->cancelled);
    if (allowance->region == NULL) return NULL;
    FORBID(allowance->region, allowance->limbs);
  }
  lm_limb *block = allowance->region + allowance->used;
  ALLOW(block, LM_ALIGN_LIMBS + limbs);
  allowance->used += limbs_in_region(limbs);
  allowance->dirty = lm_max(allowance->dirty, allowance->used);
  return (lm_heap_block *)block;
}

static lm_limb *take_from_heap(lm_scratch *scratch, size_t limbs) {
  lm_scratch_note_stack(scratch, LM_STACK_BYTES);
  lm_heap_block *block = NULL;
  if (limbs <= SIZE_MAX / (2 * sizeof(lm_limb))) {
    block = scratch->allowance.applies ? take_from_region(scratch, limbs)
                                       : malloc(sizeof *block + ALIGN_BYTES + limbs * sizeof(lm_limb));
  }
  if (block != NULL) {
    *block = (lm_heap_block){scratch->heap, limbs};
    scratch->heap = block;
  }
  lm_scratch_poll(scratch);
  if (block == NULL) lm_scratch_stop(scratch, LM_NO_SYSTEM_MEMORY);
  return aligned_from(block + 1);
}

lm_limb *lm_scratch_take_slowly(lm_scratch *scratch, size_t limbs) {
  size_t room = (size_t)(scratch->end - scratch->top);
  size_t reserve = limbs > LM_SMALL_LIMBS ? RESERVE_LIMBS : 0;
  lm_limb *block = scratch->top;
  if (limbs <= room && lm_align_limbs(limbs) + FENCE_LIMBS + reserve <= room) {
    scratch->top += lm_align_limbs(limbs) + FENCE_LIMBS;
    if (scratch->top > scratch->dirty) scratch->dirty = scratch->top;
    ALLOW(block, limbs);
  } else {
    block = take_from_heap(scratch, limbs);
  }
  if (LM_SCRATCH_CHECKED) {
    memset(block, 0xa5, limbs * sizeof(lm_limb));
    LM_SECRET(block, limbs * sizeof(lm_limb));
  }
  return block;
}

void lm_scratch_release_slowly(lm_scratch *scratch, lm_scratch_mark mark) {
  while (scratch->heap != mark.heap) {
    lm_heap_block *block = scratch->heap;
    scratch->heap = block->older;
    if (scratch->allowance.applies) {
      size_t limbs = limbs_in_region(block->limbs);
      scratch->allowance.used -= limbs;
      FORBID(block, limbs);
    } else {
      lm_wipe(aligned_from(block + 1), block->limbs * sizeof(lm_limb));
      free(block);
    }
  }
  FORBID(mark.top, scratch->top - mark.top);
}

// A job goes deeper into the stack only for longer operands, which take far more scratch. This bound
// therefore depends on no value, and is cheap for a short job. test/probe checks that it covers every
// operation.
static size_t stack_bound(const lm_scratch *scratch) {
  size_t used = (size_t)(scratch->dirty - scratch->start) * sizeof(lm_limb);
  size_t growth = lm_min(used, 1024) + used / 3;
  return lm_min(SHORTEST_JOB_STACK_BYTES + scratch->noted_stack + growth, LM_STACK_BYTES);
}

static void wipe_piece(void *argument, size_t index, size_t seat) {
  (void)seat;
  const lm_allowance *allowance = argument;
  size_t at = index * WIPE_PIECE_LIMBS;
  (allowance->dirty < UNCACHED_LIMBS ? lm_wipe : lm_wipe_past_caches)(
      allowance->region + at, lm_min(allowance->dirty - at, WIPE_PIECE_LIMBS) * sizeof(lm_limb));
}

static void return_region(lm_allowance *allowance, lm_team *team) {
  ALLOW(allowance->region, allowance->limbs);
  lm_team_run(team, lm_team_seats(team), lm_ceil_div(allowance->dirty, WIPE_PIECE_LIMBS), wipe_piece,
              allowance);
  lm_budget_return(allowance->region);
  allowance->region = NULL;
  allowance->dirty = 0;
}

// Inline, so that the stack is wiped from where the job's frames began.
LM_INLINE void release_all(lm_scratch *scratch) {
  size_t stack_bytes = stack_bound(scratch);
  lm_scratch_release(scratch, (lm_scratch_mark){scratch->start, NULL});
  if (scratch->allowance.region != NULL) return_region(&scratch->allowance, scratch->team);
  size_t used = (size_t)(scratch->dirty - scratch->start);
  ALLOW(scratch->start, used);
  lm_wipe(scratch->start, used * sizeof(lm_limb));
  FORBID(scratch->start, used);
  scratch->dirty = scratch->start;
  scratch->failure = NULL;
  scratch->team = NULL;
  scratch->allowance.applies = false;
  scratch->noted_stack = 0;
  scratch->watcher.must_stop = NULL;
  lm_wipe_stack(stack_bytes);
}

bool lm_scratch_run(void (*job)(lm_scratch *scratch, void *argument), void *argument) {
  lm_scratch *volatile scratch = thread_pool();
  if (scratch == NULL) return false;
  LM_ASSERT(scratch->failure == NULL);
  jmp_buf failure;
  scratch->allowance.doublings = 0;
  if (LM_SET_JUMP(failure) != 0) {
    release_all(scratch);
    if (scratch->stop != LM_OVER_BUDGET || scratch->allowance.limbs == lm_budget_limbs()) return false;
    scratch->allowance.doublings++;
  }
  scratch->failure = &failure;
  job(scratch, argument);
  release_all(scratch);
  return true;
}
