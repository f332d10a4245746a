// A libFuzzer target. The input picks an operation, a back end, every threshold and the operands. The answer
// must equal that of the simplest algorithms: the portable back end with no threshold ever reached.
#include <stdio.h>
#include <stdlib.h>

#include "algorithm/gf2/field.h"
#include "algorithm/power/batch.h"
#include "algorithm/prime/prime.h"
#include "algorithm/radix/radix.h"
#include "limber.h"
#include "text.h"

enum { MOST_LIMBS = 160, OPERANDS = 3, RESULTS = 3 };

typedef struct {
  const uint8_t *bytes;
  size_t left;
} input;

// Zero once the input is used up.
static unsigned next(input *in) {
  if (in->left == 0) return 0;
  in->left--;
  return *in->bytes++;
}

// A number is made of runs of like limbs, so that a few bytes give long operands with long carries.
static lm_int next_number(const lm_context *cx, input *in) {
  unsigned head = next(in);
  lm_limb *limbs = lm_take(cx, MOST_LIMBS);
  size_t n = 0;
  for (unsigned runs = 1 + head % 8; runs > 0; runs--) {
    unsigned code = next(in);
    lm_limb limb = (lm_limb)next(in) << next(in) % LM_LIMB_BITS;
    limb = code & 1 ? ~limb : limb;
    for (unsigned count = 1 + (code >> 3); count > 0 && n < MOST_LIMBS; count--) {
      limbs[n++] = limb;
      if (code & 2) limb = (limb ^ limb >> 29) * 0xbf58476d1ce4e5b9 + 1;
      if (code & 4) limb = limb << 12 | limb >> 52;
    }
  }
  // A copy of the exact length, so that the sanitizer sees a read past it.
  n = lm_trim(limbs, n);
  return lm_int_trim((lm_int){lm_take_copy(cx, lm_max(n, 1), limbs, n), n * LM_LIMB_BITS, head >> 7});
}

static lm_int small(const lm_context *cx, int value) {
  lm_int x = lm_int_take(cx, 1, value < 0);
  x.limbs[0] = (lm_limb)abs(value);
  return x;
}

// Each operation gets three numbers and a byte. It does nothing if they do not meet its needs.
typedef void operation(const lm_context *cx, lm_int *r, const lm_int *x, unsigned k);

static lm_int magnitude(lm_int x) { return (lm_int){x.limbs, x.bits, false}; }

static void products(const lm_context *cx, lm_int *r, const lm_int *x, unsigned k) {
  if (x[0].bits == 0 || x[1].bits == 0) return;
  r[0] = lm_int_multiply(cx, x[0], x[1]);
  r[1] = lm_int_square(cx, x[0]);
  r[2] = lm_int_pow(cx, x[1], 1 + k % (1 + 4 * MOST_LIMBS / lm_int_limbs(x[1])));
}

static void quotients(const lm_context *cx, lm_int *r, const lm_int *x, unsigned k) {
  if (x[0].bits == 0 || x[1].bits == 0) return;
  lm_int a = k & 4 ? lm_int_trim(lm_int_multiply(cx, x[0], x[1])) : x[0];
  if (k & 8) a.limbs[0] ^= a.bits > 1;
  if (k % 4 == 1) {
    r[1] = lm_int_remainder(cx, a, x[1]);
  } else {
    r[0] = lm_int_divide(cx, k % 4 != 2 ? &r[1] : NULL, a, x[1]);
  }
  lm_int quotient;
  if (lm_int_divide_exact(cx, &quotient, a, x[1])) r[2] = quotient;
}

static void divisors(const lm_context *cx, lm_int *r, const lm_int *x, unsigned k) {
  bool common = k & 1 && x[0].bits != 0 && x[1].bits != 0 && x[2].bits != 0;
  lm_int a = common ? lm_int_trim(lm_int_multiply(cx, x[0], x[2])) : x[0];
  lm_int b = common ? lm_int_trim(lm_int_multiply(cx, x[1], x[2])) : x[1];
  r[0] = k & 2 ? lm_int_gcd(cx, a, b) : lm_int_gcd_extended(cx, &r[1], &r[2], a, b);
}

static void residues(const lm_context *cx, lm_int *r, const lm_int *x, unsigned k) {
  (void)k;
  if (x[1].bits == 0) return;
  lm_int m = magnitude(x[1]);
  r[0] = lm_int_mod(cx, x[0], m);
  lm_int inverse;
  if (lm_int_invert(cx, &inverse, x[0], m)) r[1] = inverse;
  if (m.limbs[0] & 1) r[2] = small(cx, lm_int_jacobi(cx, x[0], m));
}

static void powers(const lm_context *cx, lm_int *r, const lm_int *x, unsigned k) {
  if (x[0].bits == 0 || x[1].bits == 0 || x[2].bits == 0) return;
  // The longer the modulus, the shorter the exponent, down to one that is just long enough to be secret.
  size_t exponent_limbs = lm_min(lm_int_limbs(x[1]), 1 + k % (2 + 64 / lm_int_limbs(x[2])));
  lm_int exponent = lm_int_trim((lm_int){x[1].limbs, exponent_limbs * LM_LIMB_BITS, x[1].negative});
  lm_int power;
  if (exponent.bits != 0 && lm_int_mod_pow(cx, &power, x[0], exponent, magnitude(x[2]))) r[0] = power;
}

// The low limbs of x, made odd and with a top limb that is not zero.
static lm_bounded odd_part(const lm_context *cx, lm_int x, size_t most_limbs) {
  size_t n = lm_min(lm_int_limbs(x), most_limbs);
  lm_limb *limbs = lm_take_copy(cx, n + 1, x.limbs, n);
  limbs[0] |= 1;
  return lm_tighten(lm_bounded_of(limbs, n + 1));
}

// Jobs of mixed lengths, which share lanes on every back end but the portable one.
static void batches(const lm_context *cx, lm_int *r, const lm_int *x, unsigned k) {
  enum { MOST_JOBS = 10, MODULUS_LIMBS = 48 };
  size_t count = 1 + k % MOST_JOBS;
  r[0] = lm_int_take(cx, count * MODULUS_LIMBS, false);
  lm_zero(r[0].limbs, count * MODULUS_LIMBS);
  lm_power_job jobs[MOST_JOBS];
  for (size_t i = 0; i < count; i++) {
    jobs[i] = (lm_power_job){r[0].limbs + i * MODULUS_LIMBS, odd_part(cx, x[i % OPERANDS], MOST_LIMBS),
                             odd_part(cx, x[(i + 1) % OPERANDS], 2),
                             odd_part(cx, x[k >> i & 1], MODULUS_LIMBS - k / MOST_JOBS)};
  }
  lm_mod_pow_all(cx, jobs, count);
}

static void primes(const lm_context *cx, lm_int *r, const lm_int *x, unsigned k) {
  lm_prime_test tests[OPERANDS];
  for (size_t i = 0; i < OPERANDS; i++)
    tests[i] = (lm_prime_test){odd_part(cx, x[i], 1 + k % 16), {1, true}, false};
  lm_test_primes(cx, tests, OPERANDS, &(lm_random){.seed = {k}});
  for (size_t i = 0; i < RESULTS; i++) r[i] = small(cx, tests[i].passes);
}

static void fields(const lm_context *cx, lm_int *r, const lm_int *x, unsigned k) {
  lm_bounded polynomial = odd_part(cx, x[0], 1 + k % 10);
  size_t degree = polynomial.bits - 1;
  size_t n = lm_limbs_for_bits(degree);
  const lm_carryless_kernels *kernels = lm_carryless_of(cx->kernels);
  lm_limb *constants = lm_take(cx, LM_GF2_CONSTANTS * n);
  if (degree == 0 || !lm_gf2_prepare(cx, constants, polynomial.limbs, degree, kernels)) return;
  lm_gf2_field field;
  lm_gf2_open(cx, &field, constants, degree, kernels);
  lm_limb *a = lm_take_copy(cx, n, x[1].limbs, lm_min(lm_int_limbs(x[1]), n));
  a[n - 1] &= LM_LIMB_MAX >> lm_gf2_shift(degree);
  for (size_t i = 0; i < RESULTS; i++) r[i] = lm_int_take(cx, n, false);
  lm_gf2_pow_ct(&field, r[0].limbs, a, odd_part(cx, x[2], 2));
  lm_gf2_sqrt_ct(&field, r[1].limbs, a);
  if (!lm_gf2_invert_ct(&field, r[2].limbs, a)) r[2].limbs = NULL;
}

static void roots(const lm_context *cx, lm_int *r, const lm_int *x, unsigned k) {
  if (x[0].bits == 0) return;
  lm_int a = k & 1 ? lm_int_trim(lm_int_square(cx, x[0])) : magnitude(x[0]);
  r[0] = lm_int_sqrt(cx, k & 2 ? &r[1] : NULL, a);
  r[2] = lm_int_root(cx, a, 1 + k / 4);
}

// The text is also parsed with one character replaced.
static void text(const lm_context *cx, lm_int *r, const lm_int *x, unsigned k) {
  unsigned radix = LM_MIN_RADIX + k % (LM_MAX_RADIX - 1);
  size_t digits = x[0].bits / (LM_LIMB_BITS - 1 - lm_leading_zeros(radix)) + 1;
  r[0] = lm_int_take(cx, lm_ceil_div(digits, sizeof(lm_limb)), false);
  lm_zero(r[0].limbs, lm_int_limbs(r[0]));
  char *copy = (char *)r[0].limbs;
  lm_int_format(cx, test_text_into(copy), digits, x[0], radix);
  if (!lm_int_parse(cx, &r[1], test_text_from(copy), digits, radix)) abort();
  if (x[1].bits != 0) copy[x[1].bits % digits] = (char)x[1].limbs[0];
  lm_int value;
  if (lm_int_parse(cx, &value, test_text_from(copy), digits, radix)) r[2] = value;
}

static operation *const OPERATIONS[] = {products, quotients, divisors, residues, powers,
                                        batches,  primes,    fields,   roots,    text};

static bool same(lm_int a, lm_int b) {
  if (a.limbs == NULL || b.limbs == NULL) return a.limbs == b.limbs;
  a = lm_int_trim(a);
  b = lm_int_trim(b);
  return a.bits == b.bits && a.negative == b.negative &&
         memcmp(a.limbs, b.limbs, lm_int_limbs(a) * sizeof(lm_limb)) == 0;
}

// Each run reads its own copy of the operands.
static void run(const lm_context *cx, operation *chosen, lm_int *results, input in) {
  unsigned k = next(&in);
  lm_int operands[OPERANDS];
  for (size_t i = 0; i < OPERANDS; i++) operands[i] = next_number(cx, &in);
  chosen(cx, results, operands, k);
}

static void compare(lm_scratch *scratch, void *argument) {
  input *in = argument;
  size_t index = next(in) % (sizeof OPERATIONS / sizeof *OPERATIONS);
  const lm_backend *portable = lm_backends[lm_backend_count - 1];
  const lm_backend *backend = lm_backends[next(in) % lm_backend_count];
  if (!lm_backend_runs_here(backend)) backend = portable;
  lm_thresholds picked;
  lm_thresholds simplest;
  for (size_t i = 0; i < LM_THRESHOLD_COUNT; i++) {
    unsigned code = next(in);
    *lm_threshold_at(&picked, i) = code < 192 ? lm_threshold_rows[i].minimum + code % 48 : LM_NEVER;
    *lm_threshold_at(&simplest, i) = LM_NEVER;
  }
  lm_int found[RESULTS] = {0};
  lm_int expected[RESULTS] = {0};
  run(&(lm_context){&backend->kernels, &picked, scratch}, OPERATIONS[index], found, *in);
  run(&(lm_context){&portable->kernels, &simplest, scratch}, OPERATIONS[index], expected, *in);
  for (size_t i = 0; i < RESULTS; i++) {
    if (same(found[i], expected[i])) continue;
    (void)fprintf(stderr, "Result %zu of operation %zu differs on %s\n", i, index, backend->name);
    abort();
  }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  static bool started;
  if (!started) {
    started = true;
    if (!lm_scratch_start()) abort();
    for (size_t i = 0; i < lm_backend_count; i++) {
      if (lm_backend_runs_here(lm_backends[i])) lm_backend_prepare(lm_backends[i]);
    }
  }
  if (!lm_scratch_run(compare, &(input){bytes, size})) abort();
  return 0;
}
