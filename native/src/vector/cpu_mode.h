// The state of a thread's CPU that the kernels need, and that other native code may have left otherwise.
//
// Products on doubles are exact only if they round to nearest, and they must not trap on an inexact result.
// For secrets, two kinds of CPU have a setting without which their makers promise no data-independent timing:
// PSTATE.DIT on Arm, and MXCSR = 0x1fbf on Intel's ("MXCSR Configuration Dependent Timing").
//
//   lm_cpu_mode saved = lm_cpu_mode_enter(features);
//   ...
//   lm_cpu_mode_leave(saved);
//
// `features` is lm_cpu_features for work on secrets, and may be 0 otherwise. A control register is written
// only when it must change, since that is slow. The exception flags are not restored: no calling convention
// keeps them. The compiler may move inline arithmetic on doubles across either step, so do that work in a
// call.
#ifndef LM_VECTOR_CPU_MODE_H
#define LM_VECTOR_CPU_MODE_H

#include "vector/cpu.h"
#include "word/word.h"

#if defined(__x86_64__)

enum { LM_MXCSR_FLAGS = 0x3f, LM_MXCSR_STANDARD = 0x1f80 };

typedef struct {
  uint32_t mxcsr;
  bool changed;
} lm_cpu_mode;

// The fences keep the kernels from running ahead of the first write, or behind the second.
LM_INLINE void lm_write_mxcsr(uint32_t mxcsr) {
  __asm__ volatile("lfence\n ldmxcsr %0\n lfence" : : "m"(mxcsr) : "memory");
}

LM_INLINE lm_cpu_mode lm_cpu_mode_enter(unsigned features) {
  const uint32_t wanted = LM_MXCSR_STANDARD | LM_MXCSR_FLAGS;
  uint32_t mxcsr = 0;
  __asm__ volatile("stmxcsr %0" : "=m"(mxcsr) : : "memory");
  bool changed = (mxcsr | ((features & LM_CPU_MCDT) != 0 ? 0 : LM_MXCSR_FLAGS)) != wanted;
  if (changed) lm_write_mxcsr(wanted);
  return (lm_cpu_mode){mxcsr, changed};
}

LM_INLINE void lm_cpu_mode_leave(lm_cpu_mode saved) {
  if (saved.changed) lm_write_mxcsr(saved.mxcsr);
}

#elif defined(__aarch64__)

// DIT goes by its encoding, which every assembler knows. Touching it faults on a CPU without it.
#define LM_DIT_REGISTER "s3_3_c4_c2_5"
enum { LM_DIT_ON = 1 << 24 };

typedef struct {
  lm_limb fpcr;  // the standard state is 0
  bool turned_dit_on;
} lm_cpu_mode;

LM_INLINE lm_cpu_mode lm_cpu_mode_enter(unsigned features) {
  lm_limb fpcr = 0;
  __asm__ volatile("mrs %0, fpcr" : "=r"(fpcr) : : "memory");
  if (fpcr != 0) __asm__ volatile("msr fpcr, xzr" : : : "memory");
  lm_limb dit = LM_DIT_ON;
  if ((features & LM_CPU_DIT) != 0) __asm__ volatile("mrs %0, " LM_DIT_REGISTER : "=r"(dit));
  // The barriers keep the kernels from running ahead of the write.
  if (dit == 0) {
    __asm__ volatile("msr " LM_DIT_REGISTER ", %0\n dsb nsh\n isb" : : "r"((lm_limb)LM_DIT_ON) : "memory");
  }
  return (lm_cpu_mode){fpcr, dit == 0};
}

LM_INLINE void lm_cpu_mode_leave(lm_cpu_mode saved) {
  if (saved.turned_dit_on) __asm__ volatile("msr " LM_DIT_REGISTER ", xzr" : : : "memory");
  if (saved.fpcr != 0) __asm__ volatile("msr fpcr, %0" : : "r"(saved.fpcr) : "memory");
}

#else

#include <fenv.h>

typedef struct {
  fenv_t environment;
} lm_cpu_mode;

LM_INLINE lm_cpu_mode lm_cpu_mode_enter(unsigned features) {
  (void)features;
  lm_cpu_mode saved;
  (void)fegetenv(&saved.environment);
  (void)fesetenv(FE_DFL_ENV);
  return saved;
}

LM_INLINE void lm_cpu_mode_leave(lm_cpu_mode saved) { (void)fesetenv(&saved.environment); }

#endif

#endif
