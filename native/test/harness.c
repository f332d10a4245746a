#include "harness.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "limber.h"

enum { MOST_TESTS = 512, SHIPPED = 0, MINIMAL = 1, TABLES = 4 };

typedef struct {
  const char *name;
  test_body *body;
  test_kind kind;
} test;

static test tests[MOST_TESTS];
static size_t test_count;
static lm_limb seed = 1;
static lm_limb state;
static struct {
  const test *test;
  const lm_backend *backend;
  int table;
} current;

void test_register(const char *name, test_body *body, test_kind kind) {
  if (test_count == MOST_TESTS) abort();
  tests[test_count++] = (test){name, body, kind};
}

void test_fail(const char *file, int line, const char *condition, const char *format, ...) {
  printf("FAILED %s on %s, table %d, seed %llu\n%s:%d: %s\n", current.test->name, current.backend->name,
         current.table, (unsigned long long)seed, file, line, condition);
  va_list arguments;
  va_start(arguments, format);
  vprintf(format, arguments);
  va_end(arguments);
  printf("\n");
  exit(EXIT_FAILURE);
}

// Steele, Lea and Flood's SplitMix64.
lm_limb test_random(void) {
  lm_limb z = state += 0x9e3779b97f4a7c15;
  z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
  z = (z ^ z >> 27) * 0x94d049bb133111eb;
  return z ^ z >> 31;
}

const lm_backend *test_backend(void) { return current.backend; }

static void run_body(const lm_context *cx, void *unused) {
  (void)unused;
  current.test->body(cx);
}

static void run_current(void) {
  state = seed * TABLES + (lm_limb)current.table;
  lm_thresholds table = current.backend->thresholds;
  for (size_t i = 0; i < LM_THRESHOLD_COUNT && current.table != SHIPPED; i++) {
    *lm_threshold_at(&table, i) =
        lm_threshold_rows[i].minimum + (current.table == MINIMAL ? 0 : test_between(0, 40));
  }
  if (current.test->kind == TEST_KIND_BETWEEN_JOBS) {
    current.test->body(&(lm_context){&current.backend->kernels, &table, NULL});
  } else {
    CHECK(lm_run(&table, run_body, NULL) == LM_OK, "out of memory");
  }
}

int main(int argc, char **argv) {
  const char *chosen_seed = getenv("LIMBER_SEED");
  if (chosen_seed != NULL) seed = strtoull(chosen_seed, NULL, 0);
  int passed = 0;
  int skipped = 0;
  for (size_t i = 0; i < lm_backend_count; i++) {
    current.backend = lm_backends[i];
    if (argc > 2 && strcmp(argv[2], current.backend->name) != 0) continue;
    lm_status started = lm_start(current.backend, &current.backend->thresholds);
    if (started == LM_NO_MEMORY) return EXIT_FAILURE;
    if (started == LM_UNSUPPORTED)
      printf("skipped: %s needs %s\n", current.backend->name, current.backend->needs);
    for (current.test = tests; current.test < tests + test_count; current.test++) {
      if (argc > 1 && strstr(current.test->name, argv[1]) == NULL) continue;
      int tables = current.test->kind == TEST_KIND_ALL_THRESHOLDS ? TABLES : 1;
      for (current.table = 0; current.table < tables && started == LM_OK; current.table++) run_current();
      ++*(started == LM_OK ? &passed : &skipped);
    }
  }
  printf("%d passed, 0 failed, %d skipped\n", passed, skipped);
  if (passed == 0) printf("FAILED: no test ran\n");
  return passed > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
