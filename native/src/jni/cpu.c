// The entry point that reports the CPU's features.
#include "vector/cpu.h"

#include "jni/call.h"

LM_NATIVE(jint, LibraryNatives, cpuFeatures) { return (jint)lm_cpu_features(); }
