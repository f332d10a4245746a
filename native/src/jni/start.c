// The entry points that Java calls while it loads the library.
#include "jni/call.h"

LM_NATIVE(jstring, Natives, version) { return (*env)->NewStringUTF(env, LM_VERSION); }

LM_NATIVE(jboolean, Natives, supports, jint backend) { return lm_kernels_for((lm_backend)backend) != NULL; }

LM_NATIVE(jint, Natives, thresholdCount) { return LM_THRESHOLD_COUNT; }

LM_NATIVE(jstring, Natives, thresholdName, jint row) {
  return (*env)->NewStringUTF(env, lm_threshold_rows[row].name);
}

LM_NATIVE(jint, Natives, thresholdMinimum, jint row) { return (jint)lm_threshold_rows[row].minimum; }

LM_NATIVE(jint, Natives, thresholdShipped, jint row, jint backend) {
  return (jint)lm_threshold_rows[row].shipped[backend];
}

LM_NATIVE(jboolean, Natives, start, jint backend, jintArray thresholds) {
  lm_thresholds table = lm_java_thresholds(env, thresholds);
  return lm_start((lm_backend)backend, &table) == LM_OK;
}

// JNI ignores access control, so this needs no --add-opens. A missing field leaves an error pending.
LM_NATIVE(jobject, Natives, trustedLookup, jclass lookup) {
  jfieldID field =
      (*env)->GetStaticFieldID(env, lookup, "IMPL_LOOKUP", "Ljava/lang/invoke/MethodHandles$Lookup;");
  return field != NULL ? (*env)->GetStaticObjectField(env, lookup, field) : NULL;
}
