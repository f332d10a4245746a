// The C tests' harness. Each TEST registers itself, and runs on every back end that the CPU has.
//
//   tests [name-substring [back-end]]        LIMBER_SEED picks another seed
#ifndef LM_TEST_HARNESS_H
#define LM_TEST_HARNESS_H

#include "algorithm/context.h"

typedef void test_body(const lm_context *cx);

typedef enum { TEST_KIND_PLAIN, TEST_KIND_ALL_THRESHOLDS, TEST_KIND_BETWEEN_JOBS } test_kind;

void test_register(const char *name, test_body *body, test_kind kind);

#define TEST_WITH(name, kind)                                                                          \
  static test_body name;                                                                               \
  __attribute__((constructor)) static void register_##name(void) { test_register(#name, name, kind); } \
  static void name(const lm_context *cx)

// Runs with the shipped thresholds.
#define TEST(name) TEST_WITH(name, TEST_KIND_PLAIN)

// Also runs with every threshold at its minimum, and with small random ones, so that small operands reach
// every recursion.
#define TEST_ALL_THRESHOLDS(name) TEST_WITH(name, TEST_KIND_ALL_THRESHOLDS)

// Runs with no scratch and outside any job, so that it may call lm_start and lm_run.
#define TEST_BETWEEN_JOBS(name) TEST_WITH(name, TEST_KIND_BETWEEN_JOBS)

// The back end that the test is running on.
const lm_backend *test_backend(void);

// Ends the run with the place, the seed and a printf-style description, unless the condition holds.
#define CHECK(condition, ...) ((condition) ? (void)0 : test_fail(__FILE__, __LINE__, #condition, __VA_ARGS__))

__attribute__((noreturn, format(printf, 4, 5))) void test_fail(const char *file, int line,
                                                               const char *condition, const char *format,
                                                               ...);

lm_limb test_random(void);

// A number from low to high, both included.
size_t test_between(size_t low, size_t high);

// n limbs in scratch that stress carries: random, runs of ones and zeros, all ones, edge limbs or edge
// digits.
lm_limb *test_number(const lm_context *cx, size_t n);

// The same, with exactly this many bits.
lm_limb *test_number_of_bits(const lm_context *cx, size_t bits);

bool test_equal(const lm_limb *a, const lm_limb *b, size_t n);

// a b in an + bn limbs of scratch, by code that shares nothing with the library.
lm_limb *test_product(const lm_context *cx, const lm_limb *a, size_t an, const lm_limb *b, size_t bn);

#endif
