// The budget: one limit on the working memory of all threads' large jobs together.
//
// A job borrows one region and never a second, so jobs that wait for each other cannot deadlock. Fresh pages
// can cost more than the arithmetic on them, so a returned region is kept for a second or two, in case
// another job can use it. Regions that are lent and regions that are kept both count against the limit.
#ifndef LM_MEMORY_BUDGET_H
#define LM_MEMORY_BUDGET_H

#include <stdatomic.h>

#include "word/word.h"

// Sets the limit, which until then is SIZE_MAX. Needs: no region is lent.
void lm_budget_set(size_t bytes);

// The length of the largest region that the limit allows.
size_t lm_budget_limbs(void);

// A region of at least this many limbs, aligned to a cache line. It waits until other jobs have returned
// enough, and callers are served in the order in which they came. Null if the system has no memory, or if
// *cancelled is set during the wait.
// Needs: limbs <= lm_budget_limbs(); this thread holds no region.
lm_limb *lm_budget_borrow(size_t limbs, const atomic_bool *cancelled);

// Needs: the caller has wiped what it wrote.
void lm_budget_return(lm_limb *limbs);

// Makes every waiting caller look at its flag again.
void lm_budget_wake(void);

typedef struct {
  size_t lent_bytes;
  size_t kept_bytes;
  size_t waiting;  // callers
} lm_budget_state;

lm_budget_state lm_budget_inspect(void);

#endif
