// The entry points for text, which crosses as ASCII bytes. IntegerNatives.java has their contracts.
#include "jni/allowance.h"

typedef struct {
  lm_call call;  // its one array is the number, and its parameter is the radix
  jbyteArray text;
  size_t from;
  size_t digits;
} text_call;

// NOLINTNEXTLINE(readability-non-const-parameter): lm_text fixes the type
static void write_piece(void *owner, char *buffer, size_t at, size_t count) {
  const text_call *job = owner;
  JNIEnv *env = job->call.env;
  (*env)->SetByteArrayRegion(env, job->text, (jsize)(job->from + at), (jsize)count, (const jbyte *)buffer);
}

static void read_piece(void *owner, char *buffer, size_t at, size_t count) {
  const text_call *job = owner;
  JNIEnv *env = job->call.env;
  (*env)->GetByteArrayRegion(env, job->text, (jsize)(job->from + at), (jsize)count, (jbyte *)buffer);
}

static void format(const lm_context *cx, void *argument) {
  text_call *job = argument;
  lm_call_allow(cx, &job->call, 1, LM_TEXT_SHARE);
  lm_int_format(cx, (lm_text){write_piece, job}, job->digits, lm_call_get(cx, &job->call, 0),
                (unsigned)job->call.parameter);
}

static void parse(const lm_context *cx, void *argument) {
  text_call *job = argument;
  lm_call_allow(cx, &job->call, 1, LM_TEXT_SHARE);
  lm_int value;
  if (lm_int_parse(cx, &value, (lm_text){read_piece, job}, job->digits, (unsigned)job->call.parameter)) {
    lm_call_put(cx, &job->call, 0, value);
  } else {
    job->call.outcome = LM_NO_RESULT;
  }
}

LM_NATIVE(jint, IntegerNatives, format, jintArray thresholds, jbyteArray text, jint from, jint digits,
          LM_NUMBER(a), jint radix) {
  text_call job = {LM_CALL(radix, LM_ARRAY(a)), text, (size_t)from, (size_t)digits};
  job.call.is_public = true;
  return lm_call_run(&job.call, thresholds, format);
}

LM_NATIVE(jint, IntegerNatives, parse, jintArray thresholds, LM_NUMBER(r), jbyteArray text, jint from,
          jint digits, jint radix) {
  text_call job = {LM_CALL(radix, LM_ARRAY(r)), text, (size_t)from, (size_t)digits};
  job.call.is_public = true;
  return lm_call_run(&job.call, thresholds, parse);
}
