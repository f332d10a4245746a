// Cases that must run in constant time. Two tools judge each one on every back end:
//
// - Valgrind takes secrets for undefined bytes, and reports any branch or address that depends on them.
//   It cannot run AVX-512, so it sees vector/ifma through test/emulated.
// - Without Valgrind, on x86-64, the case runs on two sets of secrets while the CPU traps after each
//   instruction. Both runs must visit the same instructions. This sees the real machine code, but not
//   addresses.
//
// Both are hundreds of times slower than the CPU, so keep exponents short. A case draws nothing at random but
// secrets, and looks at no result.
#ifndef LM_TEST_TAINT_TAINT_H
#define LM_TEST_TAINT_TAINT_H

#include "algorithm/bounded.h"
#include "harness.h"

typedef enum {
  TAINT_STEADY,      // takes one path, whatever the secrets
  TAINT_DECLASSIFY,  // branches on what LM_DECLASSIFY made public, so only Valgrind can judge it
  TAINT_LEAKY,       // a control, which each tool must catch
  TAINT_LEAKY_READ,  // a control for Valgrind alone
} taint_kind;

void taint_judge(const lm_context *cx, test_body *body, taint_kind kind);

#define TAINT(name, kind)                             \
  static test_body name;                              \
  TEST(taint_##name) { taint_judge(cx, name, kind); } \
  static void name(const lm_context *cx)

// A secret below 2^bits, in scratch.
lm_bounded taint_secret(const lm_context *cx, size_t bits);

// A secret of the same kind that is odd, and whose top limb is not zero.
lm_bounded taint_modulus(const lm_context *cx, size_t bits);

#endif
