// What this CPU can run, counting only the registers that the operating system saves.
#ifndef LM_VECTOR_CPU_H
#define LM_VECTOR_CPU_H

#include <stdbool.h>

typedef enum {
  LM_CPU_ADX = 1 << 0,     // with BMI1 and BMI2
  LM_CPU_AVX2 = 1 << 1,    // with FMA
  LM_CPU_AVX512 = 1 << 2,  // F, DQ, BW and VL
  LM_CPU_IFMA = 1 << 3,    // with VBMI and VBMI2
  LM_CPU_CLMUL = 1 << 4,   // PCLMULQDQ, or AArch64's pmull
  LM_CPU_DIT = 1 << 5,     // AArch64's switch for data-independent timing
  LM_CPU_MCDT = 1 << 6,    // IFMA whose timing may depend on the data unless MXCSR has one value
} lm_cpu_feature;

// The features present, as a set of lm_cpu_feature bits. It is written once, when the library loads.
extern unsigned lm_cpu_features;

static inline bool lm_cpu_has(unsigned features) { return (lm_cpu_features & features) == features; }

#endif
