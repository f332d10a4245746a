// The entry points for prepared moduli, and for batches of powers. Natives.java has their contracts.
#include "integer/modular.h"

#include "algorithm/multipower/fixed_base.h"
#include "algorithm/multipower/product.h"
#include "algorithm/power/batch.h"
#include "algorithm/power/crt.h"
#include "jni/list.h"
#include "jni/prepared.h"
#include "vector/words.h"

typedef struct {
  lm_call call;
  lm_prepared ring;
  lm_prepared table;  // a fixed base, or two factors
} modular_call;

#define RUN(job, ring, table, parameter, ...)                                                               \
  lm_call_run(&(modular_call){{env, (const lm_java_array[]){__VA_ARGS__}, parameter, 0}, ring, table}.call, \
              NULL, job)
#define NONE {NULL, 0}

// A prepared ring starts with its form, which then need not be found again on each call.
static size_t form_limbs(void) { return lm_align_limbs(sizeof(lm_form) / sizeof(lm_limb)); }

static lm_ring ring_of(const lm_context *cx, const modular_call *call) {
  const lm_limb *memory = lm_prepared_get(cx, call->call.env, call->ring);
  return lm_ring_open(cx, memory + form_limbs(), (const lm_form *)memory);
}

static const lm_limb *table_of(const lm_context *cx, const modular_call *call) {
  return lm_prepared_get(cx, call->call.env, call->table);
}

// An array of size 0 holds an element, just as it lies in memory.
static bool holds_element(const lm_call *call, int index) { return call->arrays[index].size == 0; }

static jsize element_words(const lm_form *form) { return (jsize)(form->width * LM_WORDS_PER_LIMB); }

static lm_operand get(const lm_ring *ring, const lm_call *call, int index) {
  if (!holds_element(call, index)) return (lm_operand){.number = lm_call_get(ring->cx, call, index)};
  lm_limb *x = lm_ring_take(ring, 1);
  (*call->env)
      ->GetIntArrayRegion(call->env, call->arrays[index].array, 0, element_words(&ring->form), (jint *)x);
  return (lm_operand){.element = x};
}

static void put(const lm_ring *ring, lm_call *call, lm_operand r) {
  if (r.element == NULL) {
    lm_call_put(ring->cx, call, 0, r.number);
    return;
  }
  (*call->env)
      ->SetIntArrayRegion(call->env, call->arrays[0].array, 0, element_words(&ring->form),
                          (const jint *)r.element);
}

static void put_element(const lm_ring *ring, lm_call *call, lm_limb *x) {
  put(ring, call, lm_result_of(ring, x, holds_element(call, 0)));
}

// In the order of Measure.java.
enum { LANES, ELEMENT_WORDS, RING_LIMBS, FIXED_BASE_LIMBS, FACTORS_LIMBS };

typedef struct {
  lm_call call;
  size_t bits;
  size_t other_bits;
} measure_call;

static void measure(const lm_context *cx, void *argument) {
  measure_call *asked = argument;
  lm_form form = lm_form_for_jobs(cx, asked->bits, 1);
  size_t other_bits = asked->other_bits;
  switch (asked->call.parameter) {
    case LANES:
      asked->call.outcome = (jint)lm_form_for_jobs(cx, form.bits, LM_MOST_WAYS).ways;
      break;
    case ELEMENT_WORDS:
      asked->call.outcome = element_words(&form);
      break;
    case RING_LIMBS:
      asked->call.outcome = (jint)(form_limbs() + lm_ring_limbs(&form));
      break;
    case FIXED_BASE_LIMBS:
      asked->call.outcome = (jint)lm_fixed_base_limbs(&form, other_bits);
      break;
    default:
      asked->call.outcome = (jint)lm_crt_limbs(cx, form.bits, other_bits);
  }
}

LM_NATIVE(jint, Natives, measure, jint what, jint bits, jint other_bits) {
  return lm_call_run(&(measure_call){{env, NULL, what, 0}, bits, other_bits}.call, NULL, measure);
}

static void prepare_ring(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  lm_limb *memory = lm_prepared_take(cx, call->env, call->arrays[0].array);
  lm_bounded modulus = lm_magnitude(lm_call_get(cx, call, 1));
  lm_form *form = (lm_form *)memory;
  *form = lm_form_for_jobs(cx, modulus.bits, 1);
  (void)lm_ring_prepare_ct(cx, memory + form_limbs(), form, &modulus);
  lm_prepared_put(cx, call->env, call->arrays[0].array, memory);
}

LM_NATIVE(jint, Natives, prepareRing, jintArray ring, LM_NUMBER(m)) {
  return RUN(prepare_ring, NONE, NONE, 0, {ring, 0}, LM_ARRAY(m));
}

static void operate(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  lm_ring ring = ring_of(cx, argument);
  lm_operation operation = (lm_operation)call->parameter;
  lm_operand a = get(&ring, call, 1);
  lm_operand b = operation < LM_REDUCE ? get(&ring, call, 2) : a;
  lm_operand r;
  if (lm_operate(&ring, &r, holds_element(call, 0), operation, a, b)) {
    put(&ring, call, r);
  } else {
    call->outcome = LM_NO_RESULT;
  }
}

LM_NATIVE(jint, Natives, operate, LM_PREPARED(ring), jint operation, LM_NUMBER(r), LM_NUMBER(a),
          LM_NUMBER(b)) {
  return RUN(operate, LM_PREPARED_OF(ring), NONE, operation, LM_ARRAY(r), LM_ARRAY(a), LM_ARRAY(b));
}

static void pow_all(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  bool prepared = ((modular_call *)argument)->ring.words != NULL;
  lm_ring ring = prepared ? ring_of(cx, argument) : (lm_ring){0};
  size_t count = (size_t)call->parameter;
  lm_power_job *jobs = (lm_power_job *)lm_take(cx, count * (sizeof *jobs / sizeof(lm_limb)));
  lm_int results = lm_int_take(cx, (size_t)call->arrays[0].size / LM_WORDS_PER_LIMB, false);
  lm_list list = lm_call_get_list(cx, call, 1);
  lm_limb *r = results.limbs;
  for (size_t i = 0; i < count; i++) {
    lm_int base = lm_list_next(&list);
    lm_bounded exponent = lm_magnitude(lm_list_next(&list));
    lm_bounded modulus = prepared ? lm_ring_modulus(&ring) : lm_magnitude(lm_list_next(&list));
    jobs[i] = (lm_power_job){r, lm_without_sign(cx, base, modulus), exponent, modulus};
    r += lm_size(modulus);
  }
  if (prepared) {
    lm_ring_pow_all_ct(&ring, jobs, count);
  } else {
    lm_mod_pow_all(cx, jobs, count);
  }
  lm_call_put(cx, call, 0, results);
}

LM_NATIVE(jint, Natives, powAll, LM_PREPARED(ring), jint count, LM_NUMBER(r), LM_NUMBER(jobs)) {
  return RUN(pow_all, LM_PREPARED_OF(ring), NONE, count, LM_ARRAY(r), LM_ARRAY(jobs));
}

static void product(const lm_context *cx, lm_call *call, bool secret) {
  lm_ring ring = ring_of(cx, (modular_call *)call);
  size_t count = (size_t)call->parameter;
  lm_bounded *bases = lm_take_bounded(cx, count);
  lm_bounded *exponents = lm_take_bounded(cx, count);
  lm_list list = lm_call_get_list(cx, call, 1);
  for (size_t i = 0; i < count; i++) {
    bases[i] = lm_without_sign(cx, lm_list_next(&list), lm_ring_modulus(&ring));
    exponents[i] = lm_magnitude(lm_list_next(&list));
  }
  lm_limb *x = lm_ring_take(&ring, 1);
  (secret ? lm_product_of_powers_ct : lm_product_of_public_powers)(&ring, x,
                                                                   (lm_powers){bases, exponents, count});
  put_element(&ring, call, x);
}

static void secret_product(const lm_context *cx, void *call) { product(cx, call, true); }
static void public_product(const lm_context *cx, void *call) { product(cx, call, false); }

LM_NATIVE(jint, Natives, productOfPowers, LM_PREPARED(ring), jboolean secret, jint count, LM_NUMBER(r),
          LM_NUMBER(powers)) {
  return RUN(secret ? secret_product : public_product, LM_PREPARED_OF(ring), NONE, count, LM_ARRAY(r),
             LM_ARRAY(powers));
}

static void prepare_fixed_base(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  lm_ring ring = ring_of(cx, argument);
  lm_limb *table = lm_prepared_take(cx, call->env, call->arrays[0].array);
  lm_fixed_base_prepare_ct(&ring, table, lm_element_of(&ring, get(&ring, call, 1)), (size_t)call->parameter);
  lm_prepared_put(cx, call->env, call->arrays[0].array, table);
}

LM_NATIVE(jint, Natives, prepareFixedBase, LM_PREPARED(ring), jintArray table, jint exponent_bits,
          LM_NUMBER(base)) {
  return RUN(prepare_fixed_base, LM_PREPARED_OF(ring), NONE, exponent_bits, {table, 0}, LM_ARRAY(base));
}

static void fixed_base_pow(const lm_context *cx, void *argument) {
  lm_ring ring = ring_of(cx, argument);
  lm_limb *x = lm_ring_take(&ring, 1);
  lm_fixed_base_pow_ct(&ring, x, table_of(cx, argument), lm_magnitude(lm_call_get(cx, argument, 1)));
  put_element(&ring, argument, x);
}

LM_NATIVE(jint, Natives, fixedBasePow, LM_PREPARED(ring), LM_PREPARED(table), LM_NUMBER(r),
          LM_NUMBER(exponent)) {
  return RUN(fixed_base_pow, LM_PREPARED_OF(ring), LM_PREPARED_OF(table), 0, LM_ARRAY(r), LM_ARRAY(exponent));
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

LM_NATIVE(jint, Natives, prepareFactors, jintArray factors, LM_NUMBER(n), LM_NUMBER(p), LM_NUMBER(q)) {
  return RUN(prepare_factors, NONE, NONE, 0, LM_ARRAY(n), LM_ARRAY(p), LM_ARRAY(q), {factors, 0});
}

static void factored_pow(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  lm_ring ring = ring_of(cx, argument);
  const lm_bounded exponents[] = {lm_magnitude(lm_call_get(cx, call, 2)),
                                  lm_magnitude(lm_call_get(cx, call, 3))};
  lm_bounded base = lm_number_of(&ring, get(&ring, call, 1));
  lm_bounded x = lm_crt_pow_ct(cx, table_of(cx, argument), base, exponents);
  // The power is below p q, whose bound may be less than the sum of the factors'.
  lm_operand r = {
      .number = {lm_take_copy(cx, ring.form.limbs, x.limbs, ring.form.limbs), ring.form.bits, false}};
  put(&ring, call, holds_element(call, 0) ? (lm_operand){.element = lm_element_of(&ring, r)} : r);
}

LM_NATIVE(jint, Natives, factoredPow, LM_PREPARED(ring), LM_PREPARED(factors), LM_NUMBER(r), LM_NUMBER(base),
          LM_NUMBER(exponent_p), LM_NUMBER(exponent_q)) {
  return RUN(factored_pow, LM_PREPARED_OF(ring), LM_PREPARED_OF(factors), 0, LM_ARRAY(r), LM_ARRAY(base),
             LM_ARRAY(exponent_p), LM_ARRAY(exponent_q));
}
