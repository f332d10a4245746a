// The entry points for arithmetic on whole numbers. IntegerNatives.java has their contracts.
#include "algorithm/div/short.h"
#include "algorithm/ring/ring.h"
#include "integer/bare.h"
#include "jni/allowance.h"

// The places of a call's arrays. X is a second result, or the modulus of a power.
enum { R, A, B, X };

static void put_if(const lm_context *cx, lm_call *call, bool exists, const lm_int *result) {
  if (exists) {
    lm_call_put(cx, call, R, *result);
  } else {
    call->outcome = LM_NO_RESULT;
  }
}

static void multiply(const lm_context *cx, void *call) {
  lm_call_put(cx, call, R, lm_int_multiply(cx, lm_call_get(cx, call, A), lm_call_get(cx, call, B)));
}

static void square(const lm_context *cx, void *call) {
  lm_call_put(cx, call, R, lm_int_square(cx, lm_call_get(cx, call, A)));
}

static void power(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  lm_call_put(cx, call, R, lm_int_pow(cx, lm_call_get(cx, call, A), (size_t)call->parameter));
}

// A result whose array has no words is not wanted.
static void divide(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  lm_int a = lm_call_get(cx, call, A);
  lm_int d = lm_call_get(cx, call, B);
  if (call->arrays[X].size == 0) {
    lm_call_put(cx, call, R, lm_int_remainder(cx, a, d));
    return;
  }
  lm_int rest;
  lm_int *remainder = call->arrays[R].size != 0 ? &rest : NULL;
  lm_call_put(cx, call, X, lm_int_divide(cx, remainder, a, d));
  if (remainder != NULL) lm_call_put(cx, call, R, *remainder);
}

static void divide_exact(const lm_context *cx, void *call) {
  lm_int quotient;
  bool exact = lm_int_divide_exact(cx, &quotient, lm_call_get(cx, call, A), lm_call_get(cx, call, B));
  put_if(cx, call, exact, &quotient);
}

static void mod(const lm_context *cx, void *call) {
  lm_call_put(cx, call, R, lm_int_mod(cx, lm_call_get(cx, call, A), lm_call_get(cx, call, B)));
}

static void invert(const lm_context *cx, void *call) {
  lm_int inverse;
  bool exists = lm_int_invert(cx, &inverse, lm_call_get(cx, call, A), lm_call_get(cx, call, B));
  put_if(cx, call, exists, &inverse);
}

static void mod_pow(const lm_context *cx, void *call) {
  lm_int result;
  bool exists = lm_int_mod_pow(cx, &result, lm_call_get(cx, call, A), lm_call_get(cx, call, B),
                               lm_call_get(cx, call, X));
  put_if(cx, call, exists, &result);
}

static void gcd(const lm_context *cx, void *call) {
  lm_call_put(cx, call, R, lm_int_gcd(cx, lm_call_get(cx, call, A), lm_call_get(cx, call, B)));
}

static void jacobi(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  call->outcome = lm_int_jacobi(cx, lm_call_get(cx, call, A), lm_call_get(cx, call, B));
}

static void square_root(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  lm_int rest;
  lm_int *remainder = call->arrays[X].size != 0 ? &rest : NULL;
  lm_call_put(cx, call, R, lm_int_sqrt(cx, remainder, lm_call_get(cx, call, A)));
  if (remainder != NULL) lm_call_put(cx, call, X, *remainder);
}

static void root(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  lm_call_put(cx, call, R, lm_int_root(cx, lm_call_get(cx, call, A), (size_t)call->parameter));
}

// In the order of IntegerNatives.Operation.
enum { DIVIDE, MOD, DIVIDE_EXACT, MULTIPLY, SQUARE };
static const struct {
  lm_job *job;
  lm_share share;
} OPERATIONS[] = {
    {divide, LM_DIVISION_SHARE},  {mod, LM_DIVISION_SHARE},          {divide_exact, LM_DIVISION_SHARE},
    {multiply, LM_PRODUCT_SHARE}, {square, LM_PRODUCT_SHARE},        {power, LM_POWER_SHARE},
    {invert, LM_GCD_SHARE},       {mod_pow, LM_MODULAR_POWER_SHARE}, {gcd, LM_GCD_SHARE},
    {jacobi, LM_GCD_SHARE},       {square_root, LM_ROOT_SHARE},      {root, LM_ROOT_SHARE},
};

typedef struct {
  lm_call call;
  jint operation;
} operation_call;

// A job on arrays that fit this many lines of a tray hardly ever overflows the pool, and needs no allowance.
enum { EXEMPT_LINES = 32 };

// Whether a modular power has a timing promise, which exempts it from the budget.
static bool is_covered(const lm_call *call) {
  return call->parameter != 0 && call->arrays[B].size > 0 &&
         call->arrays[X].size <= LM_SECRET_MODULUS_BITS / LM_WORD_BITS;
}

static void run_in_budget(const lm_context *cx, void *argument) {
  operation_call *asked = argument;
  lm_job *job = OPERATIONS[asked->operation].job;
  if (job != mod_pow || !is_covered(&asked->call)) {
    lm_call_allow(cx, &asked->call, X + 1, OPERATIONS[asked->operation].share);
  }
  job(cx, argument);
}

LM_INLINE jint run(operation_call *asked, jintArray thresholds) {
  lm_call *call = &asked->call;
  lm_job *job = OPERATIONS[asked->operation].job;
  call->is_public = job != mod_pow;
  bool is_exempt = call->tray != LM_NO_TRAY && lm_tray_lines(call->tray) <= EXEMPT_LINES;
  return lm_call_run(call, thresholds, is_exempt ? job : run_in_budget);
}

// What `divide` does, for operands in a tray that lm_divide_short takes.
static void divide_short(void *argument) {
  lm_call *call = argument;
  size_t an = lm_call_limbs(call, A);
  size_t dn = lm_call_limbs(call, B);
  lm_limb u[LM_SHORT_DIVIDEND_LIMBS + 1];
  lm_limb d[LM_SHORT_DIVISOR_LIMBS];
  lm_limb q[LM_SHORT_DIVIDEND_LIMBS];
  lm_tray_read_short(u, lm_tray_place(call->tray, A), lm_call_words(call, A));
  lm_tray_read_short(d, lm_tray_place(call->tray, B), lm_call_words(call, B));
  lm_divide_short(q, u, an, d, dn);
  lm_tray_write_short(lm_tray_place(call->tray, R), lm_call_words(call, R), u, dn);
  lm_tray_write_short(lm_tray_place(call->tray, X), lm_call_words(call, X), q, an - dn + 1);
  bool negative = call->arrays[A].size < 0;
  call->outcome = (jint)negative << R | (jint)(negative != (call->arrays[B].size < 0)) << X;
}

LM_NATIVE(jint, IntegerNatives, compute, jintArray thresholds, jlong tray, jint operation, jint parameter,
          LM_NUMBER(r), LM_NUMBER(a), LM_NUMBER(b), LM_NUMBER(x)) {
  operation_call asked = {LM_CALL(parameter, LM_ARRAY(r), LM_ARRAY(a), LM_ARRAY(b), LM_ARRAY(x)), operation};
  lm_call *call = &asked.call;
  call->tray = tray;
  bool truncates = operation == DIVIDE || (operation == MOD && a_size > 0);
  if (tray != LM_NO_TRAY && truncates && thresholds == NULL &&
      lm_is_short_division(lm_call_limbs(call, A), lm_call_limbs(call, B))) {
    lm_run_bare(divide_short, call, false);
    return call->outcome;
  }
  return run(&asked, thresholds);
}

typedef struct {
  lm_word_product_kernel *kernel;
  jlong tray;
  size_t r_words, a_words, b_words;
  lm_limb *work;
} short_product;

// The kernel works in the tray itself, with no copy in scratch.
static void multiply_short(void *argument) {
  short_product *p = argument;
  bool squares = p->b_words == 0;
  p->kernel(lm_tray_place(p->tray, R), p->r_words, lm_tray_place(p->tray, A), p->a_words,
            lm_tray_place(p->tray, squares ? A : B), squares ? p->a_words : p->b_words, p->work);
}

LM_NATIVE(void, IntegerNatives, multiplyInTray, jlong tray, jint r_size, jint a_size, jint b_size) {
  lm_word_product_kernel *kernel = lm_kernels_in_force()->word_product;
  if (kernel == NULL || a_size > LM_WORD_PRODUCT_WORDS || b_size > LM_WORD_PRODUCT_WORDS) {
    operation_call asked = {LM_CALL(0, {NULL, r_size}, {NULL, a_size}, {NULL, b_size}, {NULL, 0}),
                            b_size == 0 ? SQUARE : MULTIPLY};
    asked.call.tray = tray;
    (void)run(&asked, NULL);
    return;
  }
  _Alignas(LM_ALIGN_LIMBS * sizeof(lm_limb)) lm_limb work[LM_WORD_PRODUCT_WORK_LIMBS];
  short_product product = {kernel, tray, (size_t)r_size, (size_t)a_size, (size_t)b_size, work};
  lm_run_bare(multiply_short, &product, false);
}

static void gcd_extended(const lm_context *cx, void *call) {
  lm_call_allow(cx, call, 5, LM_GCD_SHARE);
  lm_int x;
  lm_int y;
  lm_call_put(cx, call, 0,
              lm_int_gcd_extended(cx, &x, &y, lm_call_get(cx, call, 3), lm_call_get(cx, call, 4)));
  lm_call_put(cx, call, 1, x);
  lm_call_put(cx, call, 2, y);
}

LM_NATIVE(jint, IntegerNatives, extendedGcd, jintArray thresholds, LM_NUMBER(g), LM_NUMBER(x), LM_NUMBER(y),
          LM_NUMBER(a), LM_NUMBER(b)) {
  return LM_RUN(gcd_extended, 0, LM_ARRAY(g), LM_ARRAY(x), LM_ARRAY(y), LM_ARRAY(a), LM_ARRAY(b));
}
