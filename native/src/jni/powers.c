// The entry points for many powers, fixed bases and factors. PowerNatives.java has their contracts.
#include "algorithm/multipower/fixed_base.h"
#include "algorithm/multipower/product.h"
#include "algorithm/power/batch.h"
#include "algorithm/power/crt.h"
#include "jni/list.h"
#include "jni/ring_call.h"

static void pow_all(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  bool prepared = ((lm_ring_call *)argument)->ring.words != NULL;
  lm_ring ring = prepared ? lm_call_ring(cx, argument) : (lm_ring){0};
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

LM_NATIVE(jint, PowerNatives, powAll, LM_PREPARED(ring), jint count, LM_NUMBER(r), LM_NUMBER(jobs)) {
  return LM_RING_RUN(pow_all, LM_PREPARED_OF(ring), LM_UNPREPARED, count, LM_ARRAY(r), LM_ARRAY(jobs));
}

static void product(const lm_context *cx, lm_call *call, bool secret) {
  lm_ring ring = lm_call_ring(cx, (lm_ring_call *)call);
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
  lm_call_put_element(&ring, call, x);
}

static void secret_product(const lm_context *cx, void *call) { product(cx, call, true); }
static void public_product(const lm_context *cx, void *call) { product(cx, call, false); }

LM_NATIVE(jint, PowerNatives, productOfPowers, LM_PREPARED(ring), jboolean secret, jint count, LM_NUMBER(r),
          LM_NUMBER(powers)) {
  return LM_RING_RUN(secret ? secret_product : public_product, LM_PREPARED_OF(ring), LM_UNPREPARED, count,
                     LM_ARRAY(r), LM_ARRAY(powers));
}

static void prepare_fixed_base(const lm_context *cx, void *argument) {
  lm_call *call = argument;
  lm_ring ring = lm_call_ring(cx, argument);
  lm_limb *table = lm_prepared_take(cx, call->env, call->arrays[0].array);
  lm_fixed_base_prepare_ct(&ring, table, lm_element_of(&ring, lm_call_get_operand(&ring, call, 1)),
                           (size_t)call->parameter);
  lm_prepared_put(cx, call->env, call->arrays[0].array, table);
}

LM_NATIVE(jint, PowerNatives, prepareFixedBase, LM_PREPARED(ring), jintArray table, jint exponent_bits,
          LM_NUMBER(base)) {
  return LM_RING_RUN(prepare_fixed_base, LM_PREPARED_OF(ring), LM_UNPREPARED, exponent_bits, {table, 0},
                     LM_ARRAY(base));
}

static void fixed_base_pow(const lm_context *cx, void *argument) {
  lm_ring ring = lm_call_ring(cx, argument);
  lm_limb *x = lm_ring_take(&ring, 1);
  lm_fixed_base_pow_ct(&ring, x, lm_call_table(cx, argument), lm_magnitude(lm_call_get(cx, argument, 1)));
  lm_call_put_element(&ring, argument, x);
}

LM_NATIVE(jint, PowerNatives, fixedBasePow, LM_PREPARED(ring), LM_PREPARED(table), LM_NUMBER(r),
          LM_NUMBER(exponent)) {
  return LM_RING_RUN(fixed_base_pow, LM_PREPARED_OF(ring), LM_PREPARED_OF(table), 0, LM_ARRAY(r),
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
