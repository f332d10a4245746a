#include "memory/ticker.h"

#ifdef _WIN32

// Windows unloads a library under a lock that an ending thread also takes, so nothing could wait for the
// thread.
bool lm_ticker_request(bool (*tick)(void)) {
  (void)tick;
  return false;
}

bool lm_ticker_end(void) { return false; }

#else

#include <pthread.h>
#include <signal.h>
#include <time.h>

// The lock guards everything below it.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t ending = PTHREAD_COND_INITIALIZER;
static enum { NO_THREAD, TICKING, TO_JOIN } state;
static bool ended;
static bool wanted;  // whether another tick is due
static bool (*function)(void);
static pthread_t thread;

static void *run(void *unused) {
  (void)pthread_mutex_lock(&lock);
  while (wanted && !ended) {
    struct timespec due = {0};
    (void)clock_gettime(CLOCK_REALTIME, &due);
    due.tv_sec++;
    while (!ended && pthread_cond_timedwait(&ending, &lock, &due) == 0) {
    }
    wanted = false;
    bool (*tick)(void) = function;
    (void)pthread_mutex_unlock(&lock);
    bool again = tick();
    (void)pthread_mutex_lock(&lock);
    wanted |= again;
  }
  state = TO_JOIN;
  (void)pthread_mutex_unlock(&lock);
  return unused;
}

// The thread starts with every signal blocked, so that the program's signals go where they would without it.
static bool start(void) {
  sigset_t all;
  sigset_t before;
  (void)sigfillset(&all);
  (void)pthread_sigmask(SIG_SETMASK, &all, &before);
  bool started = pthread_create(&thread, NULL, run, NULL) == 0;
  (void)pthread_sigmask(SIG_SETMASK, &before, NULL);
  return started;
}

bool lm_ticker_request(bool (*tick)(void)) {
  (void)pthread_mutex_lock(&lock);
  if (!ended && state != TICKING) {
    if (state == TO_JOIN) (void)pthread_join(thread, NULL);
    state = start() ? TICKING : NO_THREAD;
  }
  wanted = !ended && state == TICKING;
  bool granted = wanted;
  if (granted) function = tick;
  (void)pthread_mutex_unlock(&lock);
  return granted;
}

bool lm_ticker_end(void) {
  (void)pthread_mutex_lock(&lock);
  bool must_join = !ended && state != NO_THREAD;
  bool was_used = function != NULL;
  ended = true;
  (void)pthread_cond_signal(&ending);
  (void)pthread_mutex_unlock(&lock);
  if (must_join) (void)pthread_join(thread, NULL);
  return was_used;
}

#endif
