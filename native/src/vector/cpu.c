#include "vector/cpu.h"

#ifdef __x86_64__

#include <cpuid.h>

// The bits of XCR0 that say which register files the operating system saves.
enum { SAVES_YMM = 0x06, SAVES_ZMM = 0xe6 };

// In edx of leaf 7, subleaf 2: no instruction's timing depends on MXCSR.
enum { MCDT_NO = 1 << 5 };

typedef struct {
  unsigned eax, ebx, ecx, edx;
} leaf;

static leaf query(unsigned number, unsigned subleaf) {
  leaf answer = {0};  // stays zero for a leaf that the CPU lacks
  (void)__get_cpuid_count(number, subleaf, &answer.eax, &answer.ebx, &answer.ecx, &answer.edx);
  return answer;
}

static bool has(unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; }

#ifdef __APPLE__

#include <stdlib.h>
#include <sys/sysctl.h>

// macOS turns AVX-512 on for a thread when that first uses it, so XCR0 tells nothing. Before macOS 12.2,
// which is Darwin 21.3, it lost the mask registers whenever a signal handler returned.
static bool saves_zmm(unsigned xcr0) {
  (void)xcr0;
  int offered = 0;
  char release[32] = "";
  if (sysctlbyname("hw.optional.avx512f", &offered, &(size_t){sizeof offered}, NULL, 0) != 0 ||
      sysctlbyname("kern.osrelease", release, &(size_t){sizeof release - 1}, NULL, 0) != 0) {
    return false;
  }
  char *rest = NULL;
  long major = strtol(release, &rest, 10);
  return offered != 0 && (major > 21 || (major == 21 && strtol(rest + 1, NULL, 10) >= 3));
}

#else

static bool saves_zmm(unsigned xcr0) { return has(xcr0, SAVES_ZMM); }

#endif

static unsigned detect(void) {
  leaf basic = query(1, 0);
  leaf extended = query(7, 0);
  unsigned saved = 0;
  if (has(basic.ecx, bit_OSXSAVE)) __asm__ volatile("xgetbv" : "=a"(saved) : "c"(0) : "edx");

  bool adx = has(extended.ebx, bit_ADX | bit_BMI | bit_BMI2);
  bool avx2 = has(saved, SAVES_YMM) && has(basic.ecx, bit_AVX | bit_FMA) && has(extended.ebx, bit_AVX2);
  bool avx512 =
      saves_zmm(saved) && has(extended.ebx, bit_AVX512F | bit_AVX512DQ | bit_AVX512BW | bit_AVX512VL);
  bool ifma =
      avx512 && has(extended.ebx, bit_AVX512IFMA) && has(extended.ecx, bit_AVX512VBMI | bit_AVX512VBMI2);
  bool mcdt = ifma && query(0, 0).ebx == signature_INTEL_ebx && !has(query(7, 2).edx, MCDT_NO);
#ifdef LM_EMULATED  // Valgrind runs ADX, but hides it
  adx = avx512 = ifma = avx2;
#endif
  return (adx ? LM_CPU_ADX : 0) | (avx2 ? LM_CPU_AVX2 : 0) | (avx512 ? LM_CPU_AVX512 : 0) |
         (ifma ? LM_CPU_IFMA : 0) | (has(basic.ecx, bit_PCLMUL) ? LM_CPU_CLMUL : 0) |
         (mcdt ? LM_CPU_MCDT : 0);
}

#elif defined(__aarch64__) && defined(__linux__)

#include <sys/auxv.h>

// Linux's HWCAP_CPUID and HWCAP_DIT, which the headers of an old C library lack.
enum { HAS_ID_REGISTERS = 1 << 11, HAS_DIT = 1 << 24, DIT_FIELD = 48 };

// qemu 7 shows DIT in the ID register alone.
static unsigned detect(void) {
  unsigned long present = getauxval(AT_HWCAP);
  unsigned long id = 0;
  if ((present & HAS_ID_REGISTERS) != 0) __asm__ volatile("mrs %0, id_aa64pfr0_el1" : "=r"(id));
  bool dit = (present & HAS_DIT) != 0 || (id >> DIT_FIELD & 15) != 0;
  return ((present & HWCAP_PMULL) != 0 ? LM_CPU_CLMUL : 0) | (dit ? LM_CPU_DIT : 0);
}

#elif defined(__aarch64__) && defined(__APPLE__)

// Every Arm CPU that runs macOS has both.
static unsigned detect(void) { return LM_CPU_CLMUL | LM_CPU_DIT; }

#else

static unsigned detect(void) { return 0; }

#endif

unsigned lm_cpu_features;

__attribute__((constructor)) static void detect_features(void) { lm_cpu_features = detect(); }
