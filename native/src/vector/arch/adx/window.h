// Products on a window of up to eight limbs that stays in registers.
//
// One step adds a strip of limbs times one limb to the window, and shifts the lowest limb out. Running it
// along the other factor gives a product with one load and one store for every eight multiplications. The
// same step serves a square's cross terms and Montgomery's reduction.
#ifndef LM_VECTOR_ARCH_ADX_WINDOW_H
#define LM_VECTOR_ARCH_ADX_WINDOW_H

#include "word/word.h"

enum { LM_WINDOW_LIMBS = 8 };

// clang-tidy does not see what assembly writes.
// NOLINTBEGIN(readability-non-const-parameter)
// clang-format off

// Each product's high half lands in the register that the last sum has just left, so the shift costs nothing.
#define LM_TERM(sum, k)                                           \
  "adox %[t" #k "], %[" sum "]\n"                                 \
  "mulx 8 * " #k "(%[strip]), %[low], %[t" #k "]\n"               \
  "adcx %[low], %[" sum "]\n"
#define LM_TERMS_1            LM_TERM("limb", 0)
#define LM_TERMS_2 LM_TERMS_1 LM_TERM("t0", 1)
#define LM_TERMS_3 LM_TERMS_2 LM_TERM("t1", 2)
#define LM_TERMS_4 LM_TERMS_3 LM_TERM("t2", 3)
#define LM_TERMS_5 LM_TERMS_4 LM_TERM("t3", 4)
#define LM_TERMS_6 LM_TERMS_5 LM_TERM("t4", 5)
#define LM_TERMS_7 LM_TERMS_6 LM_TERM("t5", 6)
#define LM_TERMS_8 LM_TERMS_7 LM_TERM("t6", 7)

#define LM_WINDOW_1              [t0] "+&r"(t[0])
#define LM_WINDOW_2 LM_WINDOW_1, [t1] "+&r"(t[1])
#define LM_WINDOW_3 LM_WINDOW_2, [t2] "+&r"(t[2])
#define LM_WINDOW_4 LM_WINDOW_3, [t3] "+&r"(t[3])
#define LM_WINDOW_5 LM_WINDOW_4, [t4] "+&r"(t[4])
#define LM_WINDOW_6 LM_WINDOW_5, [t5] "+&r"(t[5])
#define LM_WINDOW_7 LM_WINDOW_6, [t6] "+&r"(t[6])
#define LM_WINDOW_8 LM_WINDOW_7, [t7] "+&r"(t[7])

#define LM_STEP(limbs, top)                                                               \
  __asm__("xor %k[low], %k[low]\n" LM_TERMS_##limbs                                       \
          "mov $0, %k[low]\n adox %[low], %[" top "]\n adcx %[low], %[" top "]"           \
          : LM_WINDOW_##limbs, [limb] "+&r"(limb), [low] "=&r"(low)                       \
          : [strip] "r"(strip), "d"(x)                                                    \
          : "cc", "memory")

// Adds strip x + limb to the window t, and shifts it down. Returns the limb that leaves.
// Needs: width is a constant from 1 to 8; t and strip have that many limbs.
LM_INLINE lm_limb lm_window_step(lm_limb *t, size_t width, const lm_limb *strip, lm_limb x, lm_limb limb) {
  lm_limb low;
  if (width == 1) LM_STEP(1, "t0");
  if (width == 2) LM_STEP(2, "t1");
  if (width == 3) LM_STEP(3, "t2");
  if (width == 4) LM_STEP(4, "t3");
  if (width == 5) LM_STEP(5, "t4");
  if (width == 6) LM_STEP(6, "t5");
  if (width == 7) LM_STEP(7, "t6");
  if (width == 8) LM_STEP(8, "t7");
  return limb;
}

// Calls function(..., width) with width, from 1 to 8, as a constant.
#define LM_WITH_WIDTH(width, function, ...)           \
  switch (width) {                                    \
    case 1: function(__VA_ARGS__, 1); break;          \
    case 2: function(__VA_ARGS__, 2); break;          \
    case 3: function(__VA_ARGS__, 3); break;          \
    case 4: function(__VA_ARGS__, 4); break;          \
    case 5: function(__VA_ARGS__, 5); break;          \
    case 6: function(__VA_ARGS__, 6); break;          \
    case 7: function(__VA_ARGS__, 7); break;          \
    default: function(__VA_ARGS__, 8); break;         \
  }
// clang-format on
// NOLINTEND(readability-non-const-parameter)

// Limb by limb: a vector load of limbs that were stored singly would have to wait for all of them.
LM_INLINE void lm_window_copy(lm_limb *r, const lm_limb *a, size_t width) {
  LM_UNROLL
  for (size_t i = 0; i < width; i++) r[i] = lm_opaque(a[i]);
}

// Runs the window along limbs [from, n) of b, through the same limbs of r.
LM_INLINE void lm_window_run(lm_limb *t, lm_limb *r, const lm_limb *strip, const lm_limb *b, size_t from,
                             size_t n, size_t width) {
  for (size_t i = from; i < n; i++) r[i] = lm_window_step(t, width, strip, b[i], r[i]);
}

#endif
