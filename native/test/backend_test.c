// What every back end's structure must hold, and the mode of the CPU around a job.
#include <fenv.h>

#include "harness.h"
#include "limber.h"
#include "vector/cpu_mode.h"

// A field that an initialiser leaves out is zero, which is below every minimum.
TEST(backend_sets_every_threshold) {
  for (size_t i = 0; i < LM_THRESHOLD_COUNT; i++) {
    CHECK(lm_threshold_value(cx->thresholds, i) >= lm_threshold_rows[i].minimum, "%s",
          lm_threshold_rows[i].name);
  }
  CHECK(lm_backends[lm_backend_count - 1]->features == 0, "the last back end must run everywhere");
}

// The control register for doubles, with the bits that make it trap on an inexact result, and flush to zero.
#if defined(__x86_64__)
enum { TRAP_AND_FLUSH = 0x9040 };
static lm_limb control(void) { return __builtin_ia32_stmxcsr() & ~(unsigned)LM_MXCSR_FLAGS; }
static void flip_control(lm_limb bits) { __builtin_ia32_ldmxcsr((unsigned)(control() ^ bits)); }
#elif defined(__aarch64__)
enum { TRAP_AND_FLUSH = 0x1001000 };
static lm_limb control(void) {
  lm_limb fpcr = 0;
  __asm__ volatile("mrs %0, fpcr" : "=r"(fpcr));
  return fpcr;
}
static void flip_control(lm_limb bits) { __asm__ volatile("msr fpcr, %0" : : "r"(control() ^ bits)); }
#else
enum { TRAP_AND_FLUSH = 0 };
static lm_limb control(void) { return (lm_limb)fegetround(); }
static void flip_control(lm_limb bits) { (void)bits; }
#endif

static lm_int number(const lm_context *cx, size_t bits) {
  return (lm_int){test_number_of_bits(cx, bits), bits, false};
}

// Reaches every kernel on doubles: schoolbook columns, both transforms, and the float form.
static void check_arithmetic(const lm_context *cx, void *unused) {
  (void)unused;
  static const size_t BITS[] = {3000, 20000, 70000};
  for (size_t i = 0; i < sizeof BITS / sizeof *BITS; i++) {
    lm_int a = number(cx, BITS[i]);
    lm_int b = number(cx, BITS[i]);
    size_t n = lm_int_limbs(a);
    lm_int product = lm_int_multiply(cx, a, b);
    CHECK(test_equal(product.limbs, test_product(cx, a.limbs, n, b.limbs, n), lm_int_limbs(product)),
          "%zu bits", BITS[i]);
    lm_int quotient = lm_int_divide(cx, NULL, lm_int_trim(product), b);
    CHECK(test_equal(quotient.limbs, a.limbs, n), "a quotient of %zu bits", BITS[i]);
  }
  // 2^2203 - 1 is prime, so every number is its own power.
  enum { PRIME_BITS = 2203 };
  lm_int prime = number(cx, PRIME_BITS);
  for (size_t i = 0; i < PRIME_BITS; i++) prime.limbs[i / LM_LIMB_BITS] |= (lm_limb)1 << i % LM_LIMB_BITS;
  lm_int base = number(cx, PRIME_BITS - 1);
  lm_int power;
  CHECK(lm_int_mod_pow(cx, &power, base, prime, prime) &&
            test_equal(power.limbs, base.limbs, lm_int_limbs(base)),
        "Fermat's test");
}

static void run_out_of_memory(const lm_context *cx, void *unused) {
  (void)unused;
  (void)lm_take(cx, SIZE_MAX / sizeof(lm_limb));
}

TEST_BETWEEN_JOBS(backend_ignores_and_keeps_the_rounding_mode) {
  static const int MODES[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO, FE_TONEAREST};
  const lm_fft_roots *roots = cx->kernels->fft->roots;
  static lm_fft_roots usual_roots;
  usual_roots = *roots;
  lm_thresholds by_primes = *cx->thresholds;
  by_primes.mul_ntt_primes = 1;
  for (size_t i = 0; i < sizeof MODES / sizeof *MODES; i++) {
    CHECK(fesetround(MODES[i]) == 0, "mode %zu", i);
    lm_limb flipped = MODES[i] == FE_TONEAREST ? TRAP_AND_FLUSH : 0;
    flip_control(flipped);
    lm_limb callers = control();
    CHECK(lm_start(test_backend(), cx->thresholds) == LM_OK, "mode %zu", i);
    CHECK(test_equal((const lm_limb *)roots, (const lm_limb *)&usual_roots, sizeof *roots / sizeof(lm_limb)),
          "the roots in mode %zu", i);
    CHECK(lm_run(NULL, check_arithmetic, NULL) == LM_OK && control() == callers, "mode %zu", i);
    CHECK(lm_run(&by_primes, check_arithmetic, NULL) == LM_OK && control() == callers, "mode %zu", i);
    CHECK(lm_run(NULL, run_out_of_memory, NULL) == LM_STOPPED && control() == callers, "mode %zu", i);
    flip_control(flipped);
  }
}

#if defined(__x86_64__)

static void read_mxcsr(const lm_context *cx, void *mxcsr) {
  (void)cx;
  *(unsigned *)mxcsr = __builtin_ia32_stmxcsr();
}

// Any x86-64 CPU can take the setting, so this one is made to look as if it needed it.
TEST_BETWEEN_JOBS(backend_sets_the_mode_for_secrets) {
  (void)cx;
  unsigned features = lm_cpu_features;
  unsigned inside = 0;
  __builtin_ia32_ldmxcsr(LM_MXCSR_STANDARD);
  lm_cpu_features |= LM_CPU_MCDT;
  lm_status status = lm_run(NULL, read_mxcsr, &inside);
  unsigned in_public = 0;
  (void)lm_run_public(NULL, read_mxcsr, &in_public);
  lm_cpu_features = features;
  CHECK(in_public == LM_MXCSR_STANDARD, "%x", in_public);
  CHECK(status == LM_OK && inside == 0x1fbf && __builtin_ia32_stmxcsr() == LM_MXCSR_STANDARD, "%x", inside);
}

#elif defined(__aarch64__)

static void read_dit(const lm_context *cx, void *dit) {
  (void)cx;
  if (lm_cpu_has(LM_CPU_DIT)) __asm__ volatile("mrs %0, " LM_DIT_REGISTER : "=r"(*(lm_limb *)dit));
}

TEST_BETWEEN_JOBS(backend_sets_the_mode_for_secrets) {
  lm_limb before = 0;
  lm_limb inside = 0;
  lm_limb after = 0;
  read_dit(cx, &before);
  CHECK(lm_run(NULL, read_dit, &inside) == LM_OK && lm_run(NULL, run_out_of_memory, NULL) == LM_STOPPED,
        "the jobs");
  read_dit(cx, &after);
  CHECK(inside == (lm_cpu_has(LM_CPU_DIT) ? LM_DIT_ON : 0) && after == before, "DIT");
}

#endif
