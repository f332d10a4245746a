// A lock with a condition to wait for under it.
#ifndef LM_MEMORY_MONITOR_H
#define LM_MEMORY_MONITOR_H

#ifdef _WIN32

#include <windows.h>

typedef struct {
  SRWLOCK lock;
  CONDITION_VARIABLE changed;
} lm_monitor;

#define LM_MONITOR_INIT {SRWLOCK_INIT, CONDITION_VARIABLE_INIT}

static inline void lm_monitor_enter(lm_monitor *m) { AcquireSRWLockExclusive(&m->lock); }
static inline void lm_monitor_leave(lm_monitor *m) { ReleaseSRWLockExclusive(&m->lock); }
static inline void lm_monitor_wait(lm_monitor *m) {
  (void)SleepConditionVariableSRW(&m->changed, &m->lock, INFINITE, 0);
}
static inline void lm_monitor_wake_all(lm_monitor *m) { WakeAllConditionVariable(&m->changed); }

#else

#include <pthread.h>

typedef struct {
  pthread_mutex_t lock;
  pthread_cond_t changed;
} lm_monitor;

#define LM_MONITOR_INIT {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER}

static inline void lm_monitor_enter(lm_monitor *m) { (void)pthread_mutex_lock(&m->lock); }
static inline void lm_monitor_leave(lm_monitor *m) { (void)pthread_mutex_unlock(&m->lock); }
static inline void lm_monitor_wait(lm_monitor *m) { (void)pthread_cond_wait(&m->changed, &m->lock); }
static inline void lm_monitor_wake_all(lm_monitor *m) { (void)pthread_cond_broadcast(&m->changed); }

#endif

#endif
