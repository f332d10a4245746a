#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for REG_RIP
#include "taint/taint.h"

#include <signal.h>
#include <ucontext.h>

#include "mod_reference.h"

#ifdef LM_VALGRIND

static void watch(bool on) { (void)on; }

void taint_judge(const lm_context *cx, test_body *body, taint_kind kind) {
  CHECK(RUNNING_ON_VALGRIND, "this build needs Valgrind");
  unsigned before = VALGRIND_COUNT_ERRORS;
  body(cx);
  unsigned found = VALGRIND_COUNT_ERRORS - before;
  CHECK((found > 0) == (kind >= TAINT_LEAKY), "%u uses of a secret", found);
}

#else

enum { TRAP_FLAG = 1 << 8, MOST_STEPS = 150000 };

static bool trapping;
static volatile sig_atomic_t watching;
static volatile lm_limb path;  // a hash of the instructions visited
static volatile size_t steps;

// Each stretch between two draws of a secret is followed for MOST_STEPS instructions at most.
static void on_trap(int number, siginfo_t *info, void *context) {
  (void)number, (void)info;
  greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
  bool follow = watching && steps++ < MOST_STEPS;
  if (follow) path = path * 0x100000001b3 + (lm_limb)registers[REG_RIP];
  registers[REG_EFL] = (registers[REG_EFL] & ~TRAP_FLAG) | (follow ? TRAP_FLAG : 0);
}

static void watch(bool on) {
  watching = on;
  steps = 0;
  if (on && trapping) __asm__ volatile("int3" ::: "memory");
}

// Never inlined, so that each run starts at the same address.
__attribute__((noinline)) static lm_limb follow(const lm_context *cx, test_body *body, bool trap) {
  lm_scratch_mark mark = lm_save(cx);
  trapping = trap;
  path = 0;
  watch(true);
  body(cx);
  watch(false);
  lm_release(cx, mark);
  return path;
}

void taint_judge(const lm_context *cx, test_body *body, taint_kind kind) {
  if (kind == TAINT_DECLASSIFY || kind == TAINT_LEAKY_READ) return;
  CHECK(sigaction(SIGTRAP, &(struct sigaction){.sa_sigaction = on_trap, .sa_flags = SA_SIGINFO}, NULL) == 0,
        "no trap");
  (void)follow(cx, body, false);  // the first run also binds symbols and grows the scratch
  lm_limb first = follow(cx, body, true);
  bool steady = follow(cx, body, true) == first;
  CHECK(steady == (kind == TAINT_STEADY), "the instructions %s on a secret",
        steady ? "do not depend" : "depend");
}

#endif

static lm_bounded draw(const lm_context *cx, size_t bits, bool modulus) {
  watch(false);
  size_t n = lm_limbs_for_bits(bits);
  lm_limb *x = lm_take(cx, n);
  lm_scratch_mark mark = lm_save(cx);
  lm_copy(x, (modulus ? test_odd_modulus(cx, bits) : test_bounded(cx, bits)).limbs, n);
  lm_release(cx, mark);
  LM_SECRET(x, n * sizeof *x);
  watch(true);
  return (lm_bounded){x, bits};
}

lm_bounded taint_secret(const lm_context *cx, size_t bits) { return draw(cx, bits, false); }
lm_bounded taint_modulus(const lm_context *cx, size_t bits) { return draw(cx, bits, true); }
