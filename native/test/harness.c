#include "harness.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_TESTS = 512, SHIPPED = 0, MINIMAL = 1, TABLES = 4 };

typedef struct {
  const char *name;
  test_body *body;
  bool every_table;
} test;

static test tests[MOST_TESTS];
static size_t test_count;
static lm_limb seed = 1;
static lm_limb state;
static struct {
  const test *test;
  const lm_kernels *kernels;
  int table;
} current;

void test_register(const char *name, test_body *body, bool every_table) {
  if (test_count == MOST_TESTS) abort();
  tests[test_count++] = (test){name, body, every_table};
}

void test_fail(const char *file, int line, const char *condition, const char *format, ...) {
  printf("FAILED %s on %s, table %d, seed %llu\n%s:%d: %s\n", current.test->name,
         lm_backend_name(current.kernels->backend), current.table, (unsigned long long)seed, file, line,
         condition);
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

static void run_current(lm_scratch *scratch, void *unused) {
  (void)unused;
  state = seed * TABLES + (lm_limb)current.table;
  lm_thresholds table = lm_thresholds_shipped(current.kernels->backend);
  for (size_t i = 0; i < LM_THRESHOLD_COUNT && current.table != SHIPPED; i++) {
    *lm_threshold_at(&table, i) =
        lm_threshold_rows[i].minimum + (current.table == MINIMAL ? 0 : test_between(0, 40));
  }
  current.test->body(&(lm_context){current.kernels, &table, scratch});
}

int main(int argc, char **argv) {
  const char *chosen_seed = getenv("LIMBER_SEED");
  if (chosen_seed != NULL) seed = strtoull(chosen_seed, NULL, 0);
  if (!lm_scratch_start()) return EXIT_FAILURE;
  int passed = 0;
  int skipped = 0;
  for (lm_backend backend = 0; backend < LM_BACKEND_COUNT; backend++) {
    if (argc > 2 && strcmp(argv[2], lm_backend_name(backend)) != 0) continue;
    current.kernels = lm_kernels_for(backend);
    if (current.kernels == NULL) printf("skipped: this CPU lacks %s\n", lm_backend_name(backend));
    for (current.test = tests; current.test < tests + test_count; current.test++) {
      if (argc > 1 && strstr(current.test->name, argv[1]) == NULL) continue;
      int tables = current.test->every_table ? TABLES : 1;
      for (current.table = 0; current.table < tables && current.kernels != NULL; current.table++) {
        CHECK(lm_scratch_run(run_current, NULL), "out of memory");
      }
      ++*(current.kernels != NULL ? &passed : &skipped);
    }
  }
  printf("%d passed, 0 failed, %d skipped\n", passed, skipped);
  if (passed == 0) printf("FAILED: no test ran\n");
  return passed > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
