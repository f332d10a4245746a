#include "memory/budget.h"

#include "memory/monitor.h"
#include "memory/pages.h"
#include "memory/ticker.h"

enum {
  HEADER_BYTES = 64,
  MOST_EXCESS = 4,  // a kept region serves jobs down to this fraction of its size
};

// The start of a mapping.
typedef struct region {
  struct region *next;  // of those kept
  size_t bytes;
  bool swept;
} region;

typedef struct waiter {
  struct waiter *next;
} waiter;

static size_t limit = SIZE_MAX;

// The monitor guards everything below it.
static lm_monitor monitor = LM_MONITOR_INIT;
static lm_budget_state state;  // lent_bytes + kept_bytes <= limit
static region *kept;           // the most recently returned first
static waiter *queue;

static region *unlink_kept(region **link) {
  region *found = *link;
  *link = found->next;
  state.kept_bytes -= found->bytes;
  return found;
}

static void unmap_kept(region **link) {
  region *found = unlink_kept(link);
  lm_pages_unmap(found, found->bytes);
}

static void unmap_all_kept(void) {
  while (kept != NULL) unmap_kept(&kept);
}

// Runs once a second while a region is kept, and unmaps those that it finds for the second time.
static bool sweep(void) {
  lm_monitor_enter(&monitor);
  for (region **link = &kept; *link != NULL;) {
    if ((*link)->swept) {
      unmap_kept(link);
    } else {
      (*link)->swept = true;
      link = &(*link)->next;
    }
  }
  bool again = kept != NULL;
  lm_monitor_leave(&monitor);
  return again;
}

// A JVM unloads the library with its class loader.
__attribute__((destructor)) static void unload(void) {
  if (!lm_ticker_end()) return;
  lm_monitor_enter(&monitor);
  unmap_all_kept();
  lm_monitor_leave(&monitor);
}

void lm_budget_set(size_t bytes) {
  lm_monitor_enter(&monitor);
  unmap_all_kept();
  limit = bytes;
  lm_monitor_leave(&monitor);
}

size_t lm_budget_limbs(void) { return (limit - lm_min(limit, HEADER_BYTES)) / sizeof(lm_limb); }

// A kept region that suits a job of this size, or null.
static region *reuse(size_t bytes) {
  for (region **link = &kept; *link != NULL; link = &(*link)->next) {
    if ((*link)->bytes >= bytes && (*link)->bytes / MOST_EXCESS <= bytes) return unlink_kept(link);
  }
  return NULL;
}

// Needs: the regions that are lent leave room for this one.
static region *map(size_t bytes) {
  // A little more lets the region serve a slightly longer job next, and then no smaller one is worth keeping.
  bytes += lm_min(bytes / 64, limit - state.lent_bytes - bytes);
  for (region **link = &kept; *link != NULL;) {
    if ((*link)->bytes < bytes || state.kept_bytes > limit - state.lent_bytes - bytes) {
      unmap_kept(link);
    } else {
      link = &(*link)->next;
    }
  }
  region *fresh = lm_pages_map(bytes);
  if (fresh != NULL) fresh->bytes = bytes;
  return fresh;
}

static waiter **link_to(const waiter *target) {
  waiter **link = &queue;
  while (*link != target) link = &(*link)->next;
  return link;
}

// Returns false if the wait was cancelled.
static bool wait_for_turn(size_t bytes, const atomic_bool *cancelled) {
  waiter self = {NULL};
  *link_to(NULL) = &self;
  state.waiting++;
  while (!*cancelled && (queue != &self || bytes > limit - state.lent_bytes)) lm_monitor_wait(&monitor);
  state.waiting--;
  *link_to(&self) = self.next;
  lm_monitor_wake_all(&monitor);
  return !*cancelled && bytes <= limit - state.lent_bytes;
}

lm_limb *lm_budget_borrow(size_t limbs, const atomic_bool *cancelled) {
  size_t bytes = HEADER_BYTES + limbs * sizeof(lm_limb);
  region *lent = NULL;
  lm_monitor_enter(&monitor);
  if (wait_for_turn(bytes, cancelled)) {
    lent = reuse(bytes);
    if (lent == NULL) lent = map(bytes);
    if (lent != NULL) state.lent_bytes += lent->bytes;
  }
  lm_monitor_leave(&monitor);
  return lent != NULL ? (lm_limb *)((char *)lent + HEADER_BYTES) : NULL;
}

void lm_budget_return(lm_limb *limbs) {
  region *returned = (region *)((char *)limbs - HEADER_BYTES);
  lm_monitor_enter(&monitor);
  *returned = (region){kept, returned->bytes, false};
  kept = returned;
  state.lent_bytes -= returned->bytes;
  state.kept_bytes += returned->bytes;
  if (!lm_ticker_request(sweep)) unmap_all_kept();
  lm_monitor_wake_all(&monitor);
  lm_monitor_leave(&monitor);
}

void lm_budget_wake(void) {
  lm_monitor_enter(&monitor);
  lm_monitor_wake_all(&monitor);
  lm_monitor_leave(&monitor);
}

lm_budget_state lm_budget_inspect(void) {
  lm_monitor_enter(&monitor);
  lm_budget_state copy = state;
  lm_monitor_leave(&monitor);
  return copy;
}
