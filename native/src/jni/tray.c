#include "jni/tray.h"

#include "jni/call.h"

// 128 trays. Pages that no thread touches cost nothing.
enum { TRAYS_BYTES = 1024 * 1024 };

_Alignas(LM_LINE_WORDS * sizeof(lm_word)) lm_word lm_trays[TRAYS_BYTES / sizeof(lm_word)];

LM_NATIVE(jobject, Tray, memory) { return (*env)->NewDirectByteBuffer(env, lm_trays, TRAYS_BYTES); }
