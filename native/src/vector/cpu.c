#include "vector/cpu.h"

#ifdef __x86_64__

#include <cpuid.h>
#include <stdbool.h>

// The bits of XCR0 that say which register files the operating system saves.
enum { SAVES_YMM = 0x06, SAVES_ZMM = 0xe6 };

typedef struct {
  unsigned eax, ebx, ecx, edx;
} leaf;

static leaf query(unsigned number) {
  leaf answer = {0};  // stays zero for a leaf that the CPU lacks
  (void)__get_cpuid_count(number, 0, &answer.eax, &answer.ebx, &answer.ecx, &answer.edx);
  return answer;
}

static bool has(unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; }

unsigned lm_cpu_features(void) {
  leaf basic = query(1);
  leaf extended = query(7);
  unsigned saved = 0;
  if (has(basic.ecx, bit_OSXSAVE)) __asm__ volatile("xgetbv" : "=a"(saved) : "c"(0) : "edx");

  bool adx = has(extended.ebx, bit_ADX | bit_BMI | bit_BMI2);
  bool avx2 = has(saved, SAVES_YMM) && has(basic.ecx, bit_AVX | bit_FMA) && has(extended.ebx, bit_AVX2);
  bool avx512 =
      has(saved, SAVES_ZMM) && has(extended.ebx, bit_AVX512F | bit_AVX512DQ | bit_AVX512BW | bit_AVX512VL);
  bool ifma =
      avx512 && has(extended.ebx, bit_AVX512IFMA) && has(extended.ecx, bit_AVX512VBMI | bit_AVX512VBMI2);
#ifdef LM_EMULATED  // Valgrind runs ADX, but hides it
  adx = ifma = avx2;
#endif
  return (adx ? LM_CPU_ADX : 0) | (avx2 ? LM_CPU_AVX2 : 0) | (avx512 ? LM_CPU_AVX512 : 0) |
         (ifma ? LM_CPU_IFMA : 0) | (has(basic.ecx, bit_PCLMUL) ? LM_CPU_CLMUL : 0);
}

#elif defined(__aarch64__) && defined(__linux__)

#include <sys/auxv.h>

unsigned lm_cpu_features(void) { return (getauxval(AT_HWCAP) & HWCAP_PMULL) != 0 ? LM_CPU_CLMUL : 0; }

#elif defined(__aarch64__) && defined(__APPLE__)

// Every Apple CPU has pmull.
unsigned lm_cpu_features(void) { return LM_CPU_CLMUL; }

#else

unsigned lm_cpu_features(void) { return 0; }

#endif
