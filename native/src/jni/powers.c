// The entry points for many powers, fixed bases and factors. PowerNatives.java has their contracts.
#include "algorithm/multipower/fixed_base.h"
#include "algorithm/multipower/lists.h"
#include "algorithm/power/batch.h"
#include "algorithm/power/crt.h"
#include "jni/list.h"
#include "jni/ring_call.h"

static void pow_all(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  size_t count = (size_t)call->parameter;
  lm_power_job *jobs = lm_take_array(cx, count, sizeof *jobs);
  lm_int results = lm_call_take_results(cx, call, 0);
  lm_list list = lm_call_get_list(cx, call, 1);
  lm_limb *r = results.limbs;
  for (size_t i = 0; i < count; i++) {
    lm_int base = lm_list_next(&list);
    lm_bounded exponent = lm_magnitude(lm_list_next(&list));
    lm_bounded modulus = lm_magnitude(lm_list_next(&list));
    jobs[i] = (lm_power_job){r, lm_without_sign(cx, base, modulus), exponent, modulus};
    r += lm_size(modulus);
  }
  lm_mod_pow_all(cx, jobs, count);
  lm_call_put(cx, call, 0, results);
}

LM_NATIVE(jint, PowerNatives, powAll, jint count, LM_NUMBER(r), LM_NUMBER(jobs)) {
  return LM_RING_RUN(pow_all, LM_UNPREPARED, LM_UNPREPARED, count, LM_ARRAY(r), LM_ARRAY(jobs));
}

// The next entry, as a number that is congruent to it and not negative.
static lm_bounded next_base(const lm_ring *ring, lm_list *list) {
  return lm_without_sign(ring->cx, lm_list_next(list), lm_ring_modulus(ring));
}

static const lm_bounded *next_bases(const lm_ring *ring, lm_list *list, size_t count) {
  lm_bounded *bases = lm_take_bounded(ring->cx, count);
  for (size_t i = 0; i < count; i++) bases[i] = next_base(ring, list);
  return bases;
}

static const lm_bounded *next_exponents(const lm_context *cx, lm_list *list, size_t count) {
  lm_bounded *exponents = lm_take_bounded(cx, count);
  for (size_t i = 0; i < count; i++) exponents[i] = lm_magnitude(lm_list_next(list));
  return exponents;
}

// Jobs that each have a count of powers, their bases or their one base, and their exponents.
static const lm_powers *next_jobs(const lm_ring *ring, lm_list *list, size_t count, bool one_base) {
  lm_powers *jobs = lm_take_array(ring->cx, count, sizeof *jobs);
  for (lm_powers *job = jobs; job < jobs + count; job++) {
    job->count = lm_list_next(list).limbs[0];
    job->bases = next_bases(ring, list, one_base ? 1 : job->count);
    job->exponents = next_exponents(ring->cx, list, job->count);
  }
  return jobs;
}

// In the order of ListCall.Kind.
typedef enum {
  SECRET_PRODUCTS,
  PUBLIC_PRODUCTS,
  SHARED_POWERS,
  SECRET_FIXED_POWERS,
  PUBLIC_FIXED_POWERS,
  SECRET_INVERSES,
  PUBLIC_INVERSES,
  FACTORED_POWERS,
} list_kind;

typedef struct {
  lm_ring_call on;  // its parameter is the number of jobs
  list_kind kind;
} list_call;

static void run_list(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  list_kind kind = ((list_call *)argument)->kind;
  size_t count = (size_t)call->parameter;
  lm_ring ring = lm_call_ring(cx, argument);
  lm_int r = lm_call_take_results(cx, call, 0);
  lm_list list = lm_call_get_list(cx, call, 1);
  switch (kind) {
    case SECRET_PRODUCTS:
    case PUBLIC_PRODUCTS:
      lm_products_all(&ring, r.limbs, next_jobs(&ring, &list, count, false), count, kind == SECRET_PRODUCTS);
      break;
    case SHARED_POWERS:
      lm_shared_powers_all(&ring, r.limbs, next_jobs(&ring, &list, count, true), count);
      break;
    case SECRET_FIXED_POWERS:
    case PUBLIC_FIXED_POWERS:
      lm_fixed_base_pow_all(&ring, r.limbs, lm_call_table(cx, argument), next_exponents(cx, &list, count),
                            count, kind == SECRET_FIXED_POWERS);
      break;
    case SECRET_INVERSES:
    case PUBLIC_INVERSES: {
      lm_limb exist =
          lm_invert_all(&ring, r.limbs, next_bases(&ring, &list, count), count, kind == SECRET_INVERSES);
      LM_DECLASSIFY(&exist, sizeof exist);  // the caller is told
      if (exist != 0) break;
      call->outcome = LM_NO_RESULT;
      return;
    }
    case FACTORED_POWERS: {
      const lm_bounded *exponents = next_exponents(cx, &list, 2);
      lm_crt_pow_all_ct(cx, r.limbs, ring.form.limbs, lm_call_table(cx, argument),
                        next_bases(&ring, &list, count), count, exponents);
    }
  }
  lm_call_put(cx, call, 0, r);
}

LM_NATIVE(jint, PowerNatives, runList, LM_PREPARED(ring), LM_PREPARED(table), jint kind, jint count,
          LM_NUMBER(r), LM_NUMBER(jobs)) {
  list_call call = {
      {LM_CALL(count, LM_ARRAY(r), LM_ARRAY(jobs)), LM_PREPARED_OF(ring), LM_PREPARED_OF(table)},
      (list_kind)kind};
  return lm_call_run(&call.on.call, NULL, run_list);
}

// An lm_fixed_base_use as the one parameter of a call: the exponents' length, above two flags.
static jlong use_parameter(jint exponent_bits, jboolean secret, jboolean lanes) {
  return (jlong)exponent_bits << 2 | secret << 1 | lanes;
}

static lm_fixed_base_use use_of(const lm_call *call) {
  return (lm_fixed_base_use){(size_t)call->parameter >> 2, (call->parameter & 2) != 0,
                             (call->parameter & 1) != 0};
}

static void fixed_base_limbs(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  lm_ring ring = lm_call_ring(cx, argument);
  call->outcome = (jint)lm_fixed_base_limbs(&ring, use_of(call));
}

LM_NATIVE(jint, PowerNatives, fixedBaseLimbs, LM_PREPARED(ring), jint exponent_bits, jboolean secret,
          jboolean lanes) {
  return LM_RING_RUN(fixed_base_limbs, LM_PREPARED_OF(ring), LM_UNPREPARED,
                     use_parameter(exponent_bits, secret, lanes), {NULL, 0});
}

static void prepare_fixed_base(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  lm_ring ring = lm_call_ring(cx, argument);
  lm_limb *table = lm_prepared_take(cx, call->env, call->arrays[0].array);
  lm_fixed_base_prepare_ct(&ring, table, lm_element_of(&ring, lm_call_get_operand(&ring, call, 1)),
                           use_of(call));
  lm_prepared_put(cx, call->env, call->arrays[0].array, table);
}

LM_NATIVE(jint, PowerNatives, prepareFixedBase, LM_PREPARED(ring), jintArray table, jint exponent_bits,
          jboolean secret, jboolean lanes, LM_NUMBER(base)) {
  return LM_RING_RUN(prepare_fixed_base, LM_PREPARED_OF(ring), LM_UNPREPARED,
                     use_parameter(exponent_bits, secret, lanes), {table, 0}, LM_ARRAY(base));
}

static void fixed_base_pow(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  lm_ring ring = lm_call_ring(cx, argument);
  lm_limb *x = lm_ring_take(&ring, 1);
  lm_fixed_base_pow(&ring, x, lm_call_table(cx, argument), lm_magnitude(lm_call_get(cx, call, 1)),
                    call->parameter != 0);
  lm_call_put_element(&ring, call, x);
}

LM_NATIVE(jint, PowerNatives, fixedBasePow, LM_PREPARED(ring), LM_PREPARED(table), jboolean secret,
          LM_NUMBER(r), LM_NUMBER(exponent)) {
  return LM_RING_RUN(fixed_base_pow, LM_PREPARED_OF(ring), LM_PREPARED_OF(table), secret, LM_ARRAY(r),
                     LM_ARRAY(exponent));
}

static void prepare_factors(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  const lm_bounded factors[] = {lm_magnitude(lm_call_get(cx, call, 1)),
                                lm_magnitude(lm_call_get(cx, call, 2))};
  lm_int n = lm_int_take(cx, lm_size(factors[0]) + lm_size(factors[1]), false);
  lm_limb *memory = lm_prepared_take(cx, call->env, call->arrays[3].array);
  lm_limb coprime = lm_crt_prepare_ct(cx, memory, n.limbs, factors);
  lm_prepared_put(cx, call->env, call->arrays[3].array, memory);
  lm_call_put(cx, call, 0, n);
  if (coprime == 0) call->outcome = LM_NO_RESULT;
}

LM_NATIVE(jint, PowerNatives, prepareFactors, jintArray factors, LM_NUMBER(n), LM_NUMBER(p), LM_NUMBER(q)) {
  return LM_RING_RUN(prepare_factors, LM_UNPREPARED, LM_UNPREPARED, 0, LM_ARRAY(n), LM_ARRAY(p), LM_ARRAY(q),
                     {factors, 0});
}

static void factored_pow(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  lm_ring ring = lm_call_ring(cx, argument);
  const lm_bounded exponents[] = {lm_magnitude(lm_call_get(cx, call, 2)),
                                  lm_magnitude(lm_call_get(cx, call, 3))};
  lm_bounded base = lm_number_of(&ring, lm_call_get_operand(&ring, call, 1));
  lm_bounded x = lm_crt_pow_ct(cx, lm_call_table(cx, argument), base, exponents);
  // The power is below p q, whose bound may be less than the sum of the factors'.
  lm_operand r = {
      .number = {lm_take_copy(cx, ring.form.limbs, x.limbs, ring.form.limbs), ring.form.bits, false}};
  lm_call_put_operand(&ring, call,
                      lm_call_holds_element(call, 0) ? (lm_operand){.element = lm_element_of(&ring, r)} : r);
}

LM_NATIVE(jint, PowerNatives, factoredPow, LM_PREPARED(ring), LM_PREPARED(factors), LM_NUMBER(r),
          LM_NUMBER(base), LM_NUMBER(exponent_p), LM_NUMBER(exponent_q)) {
  return LM_RING_RUN(factored_pow, LM_PREPARED_OF(ring), LM_PREPARED_OF(factors), 0, LM_ARRAY(r),
                     LM_ARRAY(base), LM_ARRAY(exponent_p), LM_ARRAY(exponent_q));
}
