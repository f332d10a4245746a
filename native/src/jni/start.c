// The entry points that Java calls while it loads the library.
#include "jni/call.h"

LM_NATIVE(jstring, LibraryNatives, version) { return (*env)->NewStringUTF(env, LM_VERSION); }

LM_NATIVE(jboolean, LibraryNatives, supports, jint backend) {
  return lm_kernels_for((lm_backend)backend) != NULL;
}

LM_NATIVE(jint, LibraryNatives, thresholdCount) { return LM_THRESHOLD_COUNT; }

LM_NATIVE(jstring, LibraryNatives, thresholdName, jint row) {
  return (*env)->NewStringUTF(env, lm_threshold_rows[row].name);
}

LM_NATIVE(jint, LibraryNatives, thresholdMinimum, jint row) { return (jint)lm_threshold_rows[row].minimum; }

LM_NATIVE(jint, LibraryNatives, thresholdShipped, jint row, jint backend) {
  return (jint)lm_threshold_rows[row].shipped[backend];
}

LM_NATIVE(jboolean, LibraryNatives, start, jint backend, jintArray thresholds) {
  lm_thresholds table = lm_java_thresholds(env, thresholds);
  return lm_start((lm_backend)backend, &table) == LM_OK;
}
