// A team: threads that their owner lends to one job, to share its loops. The library starts none itself.
//
// The job takes whatever tasks no helper has taken, so it never waits for one to arrive.
#ifndef LM_MEMORY_TEAM_H
#define LM_MEMORY_TEAM_H

#include "word/word.h"

typedef struct lm_team lm_team;

// A team for up to this many helpers, or null if there is no memory.
lm_team *lm_team_new(size_t helpers);

// Needs: no thread is inside any function of this team, or will be.
void lm_team_free(lm_team *team);

// Runs the team's tasks on this thread until it is dismissed.
void lm_team_help(lm_team *team);
void lm_team_dismiss(lm_team *team);

// The threads that may take tasks: the job's own, and its helpers. A null team has only the first.
size_t lm_team_seats(const lm_team *team);

// Tasks that run at the same time have different seats, so a seat can own a buffer. A task takes no scratch.
typedef void lm_task(void *argument, size_t index, size_t seat);

// Runs task for each index below count, on the threads whose seat is below `seats` >= 1. The team may be
// null.
void lm_team_run(lm_team *team, size_t seats, size_t count, lm_task *task, void *argument);

#endif
