// work CONTENDER OPERATION BITS [THRESHOLD=VALUE]...
//
// Runs one operation of one library on fixed operands, while sample.c watches. The operands are converted
// beforehand. It ends by printing a hash of the answer.
// A contender other than gmp, openssl and openssl-ct is a back end.
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "limber.h"
#include "qemu/requests.h"

typedef enum { MOD_POW, MULTIPLY, SQUARE, DIVIDE, GCD, MOD_INVERSE, SQRT, OPERATIONS } operation;
static const char *const OPERATION_NAMES[OPERATIONS] = {"modPow", "multiply",   "square", "divide",
                                                        "gcd",    "modInverse", "sqrt"};
enum { OPERANDS = 3, SHORT_BITS = 4096 };

// A dividend and a radicand have twice the bits of the other operands. Every operand is odd.
typedef struct {
  operation operation;
  size_t bits;
  lm_int operands[OPERANDS];
  lm_int answer;
} task;

static void require(bool condition, const char *problem, const char *detail) {
  if (condition) return;
  (void)fprintf(stderr, "%s: %s\n", problem, detail);
  exit(EXIT_FAILURE);
}

static void watch(bool on) { (void)syscall(TRACE_WATCH, (long)on); }

static lm_int new_number(size_t bits) {
  lm_limb *limbs = calloc(lm_limbs_for_bits(bits) + 1, sizeof *limbs);
  require(limbs != NULL, "out of memory", "an operand");
  return (lm_int){limbs, bits, false};
}

static lm_int draw(size_t bits) {
  static lm_limb state = 1;
  lm_int x = new_number(bits);
  size_t n = lm_int_limbs(x);
  for (size_t i = 0; i < n; i++) x.limbs[i] = state = trace_extend(state, i);
  x.limbs[n - 1] = (x.limbs[n - 1] | (lm_limb)1 << 63) >> (n * LM_LIMB_BITS - bits);
  x.limbs[0] |= 1;
  return x;
}

// Every function of the peers that is used here takes and returns whole words.
typedef uintptr_t peer_function(uintptr_t, uintptr_t, uintptr_t, uintptr_t, uintptr_t, uintptr_t, uintptr_t);

static peer_function *find(const char *library, const char *name) {
  void *opened = dlopen(library, RTLD_NOW);
  void *function = opened == NULL ? NULL : dlsym(opened, name);
  require(function != NULL, "cannot load", name);
  return (peer_function *)function;
}

typedef struct {
  uintptr_t at[7];
} words;

static uintptr_t call(peer_function *function, words arguments) {
  const uintptr_t *w = arguments.at;
  return function(w[0], w[1], w[2], w[3], w[4], w[5], w[6]);
}

static uintptr_t gmp(const char *name, words arguments) {
  return call(find("libgmp.so.10", name), arguments);
}

static uintptr_t openssl(const char *name, words arguments) {
  return call(find("libcrypto.so.3", name), arguments);
}

static void watched_call(peer_function *function, words arguments) {
  watch(true);
  (void)call(function, arguments);
  watch(false);
}

static void run_gmp(task *t) {
  static const char *const NAMES[OPERATIONS] = {"__gmpz_powm", "__gmpz_mul",    "__gmpz_mul", "__gmpz_tdiv_q",
                                                "__gmpz_gcd",  "__gmpz_invert", "__gmpz_sqrt"};
  static lm_limb numbers[1 + OPERANDS][2];  // each is an mpz_t
  words z = {0};
  for (size_t i = 0; i <= OPERANDS; i++) {
    z.at[i] = (uintptr_t)numbers[i];
    (void)gmp("__gmpz_init2", (words){{z.at[i], 2 * t->bits + 128}});
    if (i == 0) continue;
    lm_int x = t->operands[i - 1];
    (void)gmp("__gmpz_import", (words){{z.at[i], lm_int_limbs(x), -1, 8, 0, 0, (uintptr_t)x.limbs}});
  }
  if (t->operation == SQUARE) z.at[2] = z.at[1];
  watched_call(find("libgmp.so.10", NAMES[t->operation]), z);
  (void)gmp("__gmpz_export", (words){{(uintptr_t)t->answer.limbs, 0, -1, 8, 0, 0, z.at[0]}});
}

static void run_openssl(task *t, const char *function) {
  require(t->operation == MOD_POW, "OpenSSL has only", OPERATION_NAMES[MOD_POW]);
  words bn = {{openssl("BN_new", (words){0}), 0, 0, 0, openssl("BN_CTX_new", (words){0})}};
  for (size_t i = 0; i < OPERANDS; i++) {
    lm_int x = t->operands[i];
    bn.at[1 + i] = openssl("BN_lebin2bn", (words){{(uintptr_t)x.limbs, 8 * lm_int_limbs(x)}});
  }
  if (t->bits <= SHORT_BITS) (void)openssl(function, bn);  // fills its pool of numbers
  watched_call(find("libcrypto.so.3", function), bn);
  (void)openssl("BN_bn2lebinpad",
                (words){{bn.at[0], (uintptr_t)t->answer.limbs, 8 * lm_int_limbs(t->answer)}});
}

static void limber_job(const lm_context *cx, void *argument) {
  task *t = argument;
  const lm_int *x = t->operands;
  lm_int r = {0};
  watch(true);
  if (t->operation == MOD_POW) (void)lm_int_mod_pow(cx, &r, x[0], x[1], x[2]);
  if (t->operation == MULTIPLY) r = lm_int_multiply(cx, x[0], x[1]);
  if (t->operation == SQUARE) r = lm_int_square(cx, x[0]);
  if (t->operation == DIVIDE) lm_int_divide(cx, &r, NULL, x[0], x[1]);
  if (t->operation == GCD) r = lm_int_gcd(cx, x[0], x[1]);
  if (t->operation == MOD_INVERSE) require(lm_int_invert(cx, &r, x[0], x[1]), "no inverse", "try other bits");
  if (t->operation == SQRT) r = lm_int_sqrt(cx, NULL, x[0]);
  watch(false);
  r = lm_int_trim(r);
  lm_copy(t->answer.limbs, r.limbs, lm_int_limbs(r));
}

static void set_threshold(lm_thresholds *table, const char *setting) {
  size_t length = strcspn(setting, "=");
  for (size_t i = 0; i < LM_THRESHOLD_COUNT && setting[length] == '='; i++) {
    const lm_threshold_row *row = lm_threshold_rows + i;
    if (strlen(row->name) != length || strncmp(row->name, setting, length) != 0) continue;
    *lm_threshold_at(table, i) = lm_max(strtoul(setting + length + 1, NULL, 10), row->minimum);
    return;
  }
  require(false, "no such threshold", setting);
}

static void run_limber(task *t, const char *name, char **settings) {
  for (size_t i = 0; i < lm_backend_count; i++) {
    const lm_backend *backend = lm_backends[i];
    if (strcmp(backend->name, name) != 0 || !lm_backend_runs_here(backend)) continue;
    lm_thresholds table = backend->thresholds;
    for (; *settings != NULL; settings++) set_threshold(&table, *settings);
    require(lm_start(backend, &table) == LM_OK && lm_run(NULL, limber_job, t) == LM_OK, "out of memory",
            name);
    return;
  }
  require(false, "no such contender", name);
}

int main(int argc, char **argv) {
  require(argc >= 4, "usage", "work CONTENDER OPERATION BITS [THRESHOLD=VALUE]...");
  task t = {.bits = strtoul(argv[3], NULL, 10)};
  while (t.operation < OPERATIONS && strcmp(argv[2], OPERATION_NAMES[t.operation]) != 0) t.operation++;
  require(t.operation < OPERATIONS, "no such operation", argv[2]);
  require(t.bits >= 64 && t.bits <= 1 << 26, "the bits must be from 64 to 2^26", argv[3]);
  for (size_t i = 0; i < OPERANDS; i++) {
    t.operands[i] = draw(i == 0 && (t.operation == DIVIDE || t.operation == SQRT) ? 2 * t.bits : t.bits);
  }
  t.answer = new_number(2 * t.bits);
  if (strcmp(argv[1], "openssl") == 0) {
    run_openssl(&t, "BN_mod_exp");
  } else if (strcmp(argv[1], "openssl-ct") == 0) {
    run_openssl(&t, "BN_mod_exp_mont_consttime");
  } else if (strcmp(argv[1], "gmp") == 0) {
    run_gmp(&t);
  } else {
    run_limber(&t, argv[1], argv + 4);
  }
  (void)syscall(TRACE_REPORT);
  lm_limb hash = 0;
  for (size_t i = 0; i < lm_int_limbs(t.answer); i++) hash = trace_extend(hash, t.answer.limbs[i]);
  printf("%llx\n", (unsigned long long)hash);
  return EXIT_SUCCESS;
}
