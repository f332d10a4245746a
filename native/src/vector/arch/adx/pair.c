// The kernels of vector/gcd/pair.h with mulx, tzcnt and conditional moves.
#include "vector/arch/adx/adx.h"
#include "vector/gcd/signed_row.h"

LM_INLINE lm_limb dot(lm_signed_row *row, lm_limb x, lm_limb y) {
  lm_limb low;
  lm_limb high;
  lm_limb other;
  __asm__(
      "mov %[x], %%rdx\n xor %[x_mask], %%rdx\n mulx %[x_factor], %[low], %[high]\n"
      "mov %[y], %%rdx\n xor %[y_mask], %%rdx\n mulx %[y_factor], %[other], %%rdx\n"
      "add %[other], %[low]\n adc %%rdx, %[high]\n"
      "add %[carry], %[low]\n adc $0, %[high]"
      : [low] "=&r"(low), [high] "=&r"(high), [other] "=&r"(other)
      : [x] "r"(x), [y] "r"(y), [carry] "r"(row->carry), [x_mask] "rm"(row->negative[0]),
        [y_mask] "rm"(row->negative[1]), [x_factor] "m"(row->magnitude[0]), [y_factor] "m"(row->magnitude[1])
      : "cc", "rdx");
  row->carry = high;
  return low;
}

void lm_adx_apply(lm_limb *x, lm_limb *y, size_t n, const lm_limb_matrix *m) {
  lm_apply_by_limbs(x, y, n, m, dot);
}

// One step waits for the one before through three instructions: a subtraction, a conditional move beside
// tzcnt, and a shift. Compilers turn some of these moves into branches, which miss half the time.
// The loop leaves between the subtraction and the halving. `swapped` runs with the carry flag set if a and b
// traded places, and `halved` once the step is certain.
// clang-format off
#define BINARY_STEPS(swapped, halved)                                                                        \
  __asm__(".p2align 5\n 1:\n"                                                                                \
          "mov %[a_low], %[gap]\n sub %[b_low], %[gap]\n tzcnt %[gap], %[zeros]\n"                           \
          "mov %[b_low], %[t]\n sub %[a_low], %[t]\n"                                                        \
          "cmp %[b_high], %[a_high]\n"                                                                       \
          "cmovc %[t], %[gap]\n cmovc %[a_low], %[b_low]\n"                                                  \
          "lea (%[m00], %[m01]), %[t]\n cmovc %[m01], %[m00]\n mov %[t], %[m01]\n"                           \
          "lea (%[m10], %[m11]), %[t]\n cmovc %[m11], %[m10]\n mov %[t], %[m11]\n"                           \
          swapped                                                                                            \
          "mov %[b_high], %[t]\n sub %[a_high], %[t]\n"                                                      \
          "mov %[a_high], %[a_low]\n sub %[b_high], %[a_high]\n"                                             \
          "cmovc %[t], %[a_high]\n cmovc %[a_low], %[b_high]\n"                                              \
          "sub %[zeros], %[left]\n jc 2f\n"                                                                  \
          "cmp %[margin], %[a_high]\n jb 2f\n"                                                               \
          halved                                                                                             \
          "shrx %[zeros], %[gap], %[a_low]\n shrx %[zeros], %[a_high], %[a_high]\n"                          \
          "shlx %[zeros], %[m00], %[m00]\n shlx %[zeros], %[m10], %[m10]\n"                                  \
          "jmp 1b\n 2:"                                                                                      \
          : [a_low] "+&r"(a_low), [b_low] "+&r"(b_low), [a_high] "+&r"(a_high), [b_high] "+&r"(b_high),      \
            [m00] "+&r"(m00), [m01] "+&r"(m01), [m10] "+&r"(m10), [m11] "+&r"(m11), [left] "+&r"(left),      \
            [flips] "+&r"(toggles), [zeros] "=&r"(zeros), [gap] "=&r"(gap), [t] "=&r"(t)                     \
          : [margin] "i"(LM_BINARY_MARGIN)                                                                   \
          : "cc")

// A swap flips the symbol if both numbers are 3 mod 4, and a halving if b is 3 or 5 mod 8.
#define RECIPROCITY "sbb %[t], %[t]\n andn %[b_low], %[gap], %[a_low]\n and %[a_low], %[t]\n xor %[t], %[flips]\n"
#define SYMBOL_OF_TWO                                                                                        \
  "lea 2(%[b_low]), %[t]\n shr $1, %[t]\n lea (%[zeros], %[zeros]), %[a_low]\n and %[a_low], %[t]\n"         \
  "xor %[t], %[flips]\n"
// clang-format on

unsigned lm_adx_binary_steps(lm_limb_matrix *m, const lm_limb high[2], const lm_limb low[2], lm_limb *flips) {
  lm_limb a_high = high[0];
  lm_limb b_high = high[1];
  lm_limb a_low = low[0];
  lm_limb b_low = low[1];
  int64_t m00 = 1;
  int64_t m01 = 0;
  int64_t m10 = 0;
  int64_t m11 = 1;
  lm_limb left = LM_BINARY_HALVINGS;
  lm_limb toggles = 0;
  lm_limb zeros;
  lm_limb gap;
  lm_limb t;
  if (flips == NULL) {
    BINARY_STEPS("", "");
  } else {
    BINARY_STEPS(RECIPROCITY, SYMBOL_OF_TWO);
    *flips ^= toggles;
  }
  // Take back the last subtraction.
  *m = (lm_limb_matrix){{{m00, m01 - m00}, {m10, m11 - m10}}};
  return (unsigned)(LM_BINARY_HALVINGS - (left + zeros));
}
