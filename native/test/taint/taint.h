// Cases that must run in constant time. Three judges see each one on every back end:
//
// - Valgrind takes secrets for undefined bytes, and reports any branch or address that depends on them.
//   It cannot run AVX-512, so it sees those back ends through test/emulated.
// - Without Valgrind, on x86-64, the case runs on two sets of secrets with a breakpoint on each
//   instruction. Both runs must visit the same instructions. This sees the real machine code, but not
//   addresses.
// - On AArch64 the case runs on two sets of secrets under qemu, and both runs must visit the same
//   instructions and the same addresses.
//
// All are hundreds of times slower than the CPU, so keep exponents short. A case draws nothing at random but
// secrets, and looks at no result.
#ifndef LM_TEST_TAINT_TAINT_H
#define LM_TEST_TAINT_TAINT_H

#include "algorithm/bounded.h"
#include "harness.h"

typedef enum {
  TAINT_STEADY,      // takes one path, whatever the secrets
  TAINT_DECLASSIFY,  // branches on what LM_DECLASSIFY made public, so only Valgrind can judge it
  TAINT_LEAKY,       // a control, which each judge must catch
  TAINT_LEAKY_READ,  // a control for the judges that see addresses
} taint_kind;

typedef void taint_shaped_body(const lm_context *cx, size_t shape);

void taint_once(const lm_context *cx, test_body *body, taint_kind kind);
void taint_shapes(const lm_context *cx, const char *name, taint_shaped_body *body, taint_kind kind,
                  size_t shapes);

#define TAINT(name, kind)                            \
  static test_body name;                             \
  TEST(taint_##name) { taint_once(cx, name, kind); } \
  static void name(const lm_context *cx)

// A case whose kernels depend on its `shape`, from 0 to shapes - 1, which usually stands for a length. The
// survey runs every shape at full speed, and the judge gets those that reached new instructions.
// So a new kernel is judged as soon as some shape chooses it. Put the cheapest shapes first.
// The kind is TAINT_STEADY, but for one control.
#define TAINT_SHAPES(name, kind, shapes)                              \
  static taint_shaped_body name;                                      \
  TEST(taint_##name) { taint_shapes(cx, #name, name, kind, shapes); } \
  static void name(const lm_context *cx, size_t shape)

// As shapes, the lengths that a covered call can have: whole words of 32 bits, up to 16,384 bits.
enum { TAINT_LENGTHS = 512 };
static inline size_t taint_length(size_t shape) { return 32 * (shape + 1); }

// A secret below 2^bits, in scratch.
lm_bounded taint_secret(const lm_context *cx, size_t bits);

// A secret of the same kind that is odd, and whose top limb is not zero.
lm_bounded taint_modulus(const lm_context *cx, size_t bits);

#endif
