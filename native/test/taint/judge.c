#include "taint/judge.h"

#include <unistd.h>

#include "qemu/requests.h"
#include "taint/breakpoints.h"

static void run(const lm_context *cx, taint_case judged) {
  lm_scratch_mark mark = lm_save(cx);
  judge_watch(true);
  judged.body(cx, judged.shape);
  judge_watch(false);
  lm_release(cx, mark);
}

#ifdef LM_VALGRIND

void judge_watch(bool on) { (void)on; }

bool judge_knows(taint_kind kind) {
  (void)kind;
  return true;
}

bool judge_finds_leak(const lm_context *cx, taint_case judged) {
  CHECK(RUNNING_ON_VALGRIND, "this build needs Valgrind");
  unsigned before = VALGRIND_COUNT_ERRORS;
  run(cx, judged);
  return VALGRIND_COUNT_ERRORS > before;
}

#else

static bool following;

#ifdef __x86_64__

enum { SEES_ADDRESSES = false };

void judge_watch(bool on) {
  if (following) breakpoints_switch(on ? BREAKPOINTS_TRACING : BREAKPOINTS_IDLE);
}

static lm_limb finish_trace(void) { return breakpoints_collect(); }

#else

enum { SEES_ADDRESSES = true };

void judge_watch(bool on) {
  if (following) (void)syscall(TRACE_WATCH, (long)on);
}

static lm_limb finish_trace(void) {
  int ends[2];
  CHECK(pipe(ends) == 0, "no pipe");
  (void)syscall(TRACE_REPORT, (long)ends[1]);
  (void)close(ends[1]);
  lm_limb path = 0;
  CHECK(read(ends[0], &path, sizeof path) == sizeof path, "this build needs qemu with taint/qemu/hash.c");
  (void)close(ends[0]);
  return path;
}

#endif

// A hash of what one run visits. Never inlined, so that each run starts at the same address.
__attribute__((noinline)) static lm_limb trace(const lm_context *cx, taint_case judged) {
  following = true;
  run(cx, judged);
  following = false;
  return finish_trace();
}

bool judge_knows(taint_kind kind) {
  return kind != TAINT_DECLASSIFY && (kind != TAINT_LEAKY_READ || SEES_ADDRESSES);
}

bool judge_finds_leak(const lm_context *cx, taint_case judged) {
  run(cx, judged);  // binds symbols and grows the heap
  lm_limb first = trace(cx, judged);
  return trace(cx, judged) != first;
}

#endif
