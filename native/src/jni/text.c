// The entry points for text, which crosses as ASCII bytes. IntegerNatives.java has their contracts.
#include "jni/call.h"

// As for numbers, a long copy is cut up so that the collector can run between the pieces.
enum { PIECE_BYTES = 64 * 1024 };

typedef struct {
  lm_call call;  // its one array is the number, and its parameter is the radix
  jbyteArray text;
  size_t from;
  size_t digits;
} text_call;

static void format(const lm_context *cx, void *argument) {
  text_call *job = argument;
  JNIEnv *env = job->call.env;
  const char *text =
      lm_int_format(cx, lm_call_get(cx, &job->call, 0), job->digits, (unsigned)job->call.parameter);
  for (size_t done = 0; done < job->digits; done += PIECE_BYTES) {
    jsize count = (jsize)lm_min(job->digits - done, PIECE_BYTES);
    (*env)->SetByteArrayRegion(env, job->text, (jsize)(job->from + done), count, (const jbyte *)text + done);
  }
}

static void parse(const lm_context *cx, void *argument) {
  text_call *job = argument;
  JNIEnv *env = job->call.env;
  char *text = (char *)lm_take(cx, lm_ceil_div(job->digits, sizeof(lm_limb)));
  for (size_t done = 0; done < job->digits; done += PIECE_BYTES) {
    jsize count = (jsize)lm_min(job->digits - done, PIECE_BYTES);
    (*env)->GetByteArrayRegion(env, job->text, (jsize)(job->from + done), count, (jbyte *)text + done);
  }
  lm_int value;
  if (lm_int_parse(cx, &value, text, job->digits, (unsigned)job->call.parameter)) {
    lm_call_put(cx, &job->call, 0, value);
  } else {
    job->call.outcome = LM_NO_RESULT;
  }
}

LM_NATIVE(jint, IntegerNatives, format, jintArray thresholds, jbyteArray text, jint from, jint digits,
          LM_NUMBER(a), jint radix) {
  text_call job = {LM_CALL(radix, LM_ARRAY(a)), text, (size_t)from, (size_t)digits};
  return lm_call_run(&job.call, thresholds, format);
}

LM_NATIVE(jint, IntegerNatives, parse, jintArray thresholds, LM_NUMBER(r), jbyteArray text, jint from,
          jint digits, jint radix) {
  text_call job = {LM_CALL(radix, LM_ARRAY(r)), text, (size_t)from, (size_t)digits};
  return lm_call_run(&job.call, thresholds, parse);
}
