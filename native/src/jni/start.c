// The entry points that Java calls while it loads the library.
#include "jni/call.h"

LM_NATIVE(jint, LibraryNatives, cpuFeatures) { return (jint)lm_cpu_features; }

LM_NATIVE(jint, LibraryNatives, backendCount) { return (jint)lm_backend_count; }

LM_NATIVE(jstring, LibraryNatives, backendName, jint backend) {
  return (*env)->NewStringUTF(env, lm_backends[backend]->name);
}

LM_NATIVE(jstring, LibraryNatives, backendNeeds, jint backend) {
  return (*env)->NewStringUTF(env, lm_backends[backend]->needs);
}

LM_NATIVE(jboolean, LibraryNatives, supports, jint backend) {
  return lm_backend_runs_here(lm_backends[backend]);
}

LM_NATIVE(jint, LibraryNatives, thresholdCount) { return LM_THRESHOLD_COUNT; }

LM_NATIVE(jstring, LibraryNatives, thresholdName, jint row) {
  return (*env)->NewStringUTF(env, lm_threshold_rows[row].name);
}

LM_NATIVE(jint, LibraryNatives, thresholdMinimum, jint row) { return (jint)lm_threshold_rows[row].minimum; }

LM_NATIVE(jint, LibraryNatives, thresholdShipped, jint row, jint backend) {
  return (jint)lm_threshold_value(&lm_backends[backend]->thresholds, (size_t)row);
}

LM_NATIVE(jboolean, LibraryNatives, start, jint backend, jintArray thresholds) {
  lm_thresholds table = lm_java_thresholds(env, thresholds);
  return lm_start(lm_backends[backend], &table) == LM_OK;
}
