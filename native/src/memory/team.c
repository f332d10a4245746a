#include "memory/team.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "memory/monitor.h"

// Waking a thread can take longer than the gap between two loops, so a thread looks this often before it
// sleeps.
enum { LOOKS = 1 << 18 };

typedef struct {
  lm_task *task;
  void *argument;
  size_t seats;
  size_t count;
  size_t taken;
  size_t done;
} loop;

struct lm_team {
  size_t seats;
  lm_monitor monitor;  // guards the rest
  size_t seated;
  bool dismissed;
  loop current;
  atomic_size_t changes;
};

lm_team *lm_team_new(size_t helpers) {
  lm_team *team = malloc(sizeof *team);
  if (team != NULL) *team = (lm_team){.seats = helpers + 1, .monitor = LM_MONITOR_INIT, .seated = 1};
  return team;
}

void lm_team_free(lm_team *team) { free(team); }

size_t lm_team_seats(const lm_team *team) { return team != NULL ? team->seats : 1; }

// These three run inside the monitor.

static void announce_change(lm_team *team) {
  team->changes++;
  lm_monitor_wake_all(&team->monitor);
}

static void await_change(lm_team *team) {
  size_t seen = team->changes;
  lm_monitor_leave(&team->monitor);
  for (size_t i = 0; i < LOOKS && team->changes == seen; i++) {
  }
  lm_monitor_enter(&team->monitor);
  while (team->changes == seen) lm_monitor_wait(&team->monitor);
}

static void take_tasks(lm_team *team, size_t seat) {
  while (seat < team->current.seats && team->current.taken < team->current.count) {
    loop mine = team->current;
    team->current.taken++;
    lm_monitor_leave(&team->monitor);
    mine.task(mine.argument, mine.taken, seat);
    lm_monitor_enter(&team->monitor);
    if (++team->current.done == mine.count) announce_change(team);
  }
}

void lm_team_help(lm_team *team) {
  lm_monitor_enter(&team->monitor);
  size_t seat = team->seated++;
  for (take_tasks(team, seat); !team->dismissed; take_tasks(team, seat)) await_change(team);
  lm_monitor_leave(&team->monitor);
}

void lm_team_dismiss(lm_team *team) {
  lm_monitor_enter(&team->monitor);
  team->dismissed = true;
  announce_change(team);
  lm_monitor_leave(&team->monitor);
}

void lm_team_run(lm_team *team, size_t seats, size_t count, lm_task *task, void *argument) {
  if (team == NULL) {
    for (size_t i = 0; i < count; i++) task(argument, i, 0);
    return;
  }
  lm_monitor_enter(&team->monitor);
  team->current = (loop){task, argument, seats, count, 0, 0};
  announce_change(team);
  take_tasks(team, 0);
  while (team->current.done < count) await_change(team);
  lm_monitor_leave(&team->monitor);
}
