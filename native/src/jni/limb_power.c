// An exponentiation whose numbers each fit a limb. They cross as arguments, because copying four arrays would
// take a third as long as the work.
#include "jni/call.h"

typedef struct {
  lm_call call;
  lm_limb base;
  lm_limb exponent;
  lm_limb modulus;
  lm_limb power;
} limb_call;

static lm_int operand(lm_limb *limb) { return (lm_int){limb, LM_LIMB_BITS, false}; }

static void power(const lm_context *cx, void *argument) {
  limb_call *job = argument;
  lm_int result;
  (void)lm_int_mod_pow(cx, &result, operand(&job->base), operand(&job->exponent), operand(&job->modulus));
  job->power = result.limbs[0];
}

LM_NATIVE(jlong, IntegerNatives, modPowLimb, jintArray thresholds, jlong base, jlong exponent,
          jlong modulus) {
  limb_call job = {{.env = env}, (lm_limb)base, (lm_limb)exponent, (lm_limb)modulus, 0};
  (void)lm_call_run(&job.call, thresholds, power);
  jlong result = (jlong)job.power;
  // This frame lies above the part of the stack that the job wipes.
  lm_wipe(&job, sizeof job);
  return result;
}
