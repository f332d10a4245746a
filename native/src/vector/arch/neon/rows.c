// Sums, and products by one limb.
//
// The CPU has one carry flag, which C cannot keep around a loop. A row therefore takes four limbs at a time:
// one chain of carries adds the products' low halves, and a second their high halves. The compiler places the
// loads, mul and umulh.
#include "vector/arch/neon/neon.h"

enum { BLOCK = 4 };

// Goes through `blocks` blocks with adcs or sbcs. Nothing else in the loop touches the flags.
// The carry flag is `flag` before and after; for a subtraction it is set when there is no borrow.
#define CARRY_LOOP(instruction, r, a, b, blocks, flag)                                                    \
  do {                                                                                                    \
    lm_limb x[2];                                                                                         \
    lm_limb y[2];                                                                                         \
    __asm__ volatile(                                                                                     \
        "cmp %[c], #1\n"                                                                                  \
        "cbz %[n], 2f\n"                                                                                  \
        "1: sub %[n], %[n], #1\n"                                                                         \
        ".rept 2\n"                                                                                       \
        "ldp %[x0], %[x1], [%[x]], #16\n"                                                                 \
        "ldp %[y0], %[y1], [%[y]], #16\n" instruction " %[x0], %[x0], %[y0]\n" instruction                \
        " %[x1], %[x1], %[y1]\n"                                                                          \
        "stp %[x0], %[x1], [%[z]], #16\n"                                                                 \
        ".endr\n"                                                                                         \
        "cbnz %[n], 1b\n"                                                                                 \
        "2: cset %[c], cs"                                                                                \
        : [z] "+&r"(r), [x] "+&r"(a), [y] "+&r"(b), [n] "+&r"(blocks), [c] "+&r"(flag), [x0] "=&r"(x[0]), \
          [x1] "=&r"(x[1]), [y0] "=&r"(y[0]), [y1] "=&r"(y[1])                                            \
        :                                                                                                 \
        : "cc", "memory");                                                                                \
  } while (0)

lm_limb lm_neon_add(lm_limb *r, const lm_limb *a, const lm_limb *b, size_t n) {
  size_t blocks = n / BLOCK;
  lm_limb carry = 0;
  CARRY_LOOP("adcs", r, a, b, blocks, carry);
  for (size_t i = 0; i < n % BLOCK; i++) r[i] = lm_add_carry(a[i], b[i], &carry);
  return carry;
}

lm_limb lm_neon_sub(lm_limb *r, const lm_limb *a, const lm_limb *b, size_t n) {
  size_t blocks = n / BLOCK;
  lm_limb no_borrow = 1;
  CARRY_LOOP("sbcs", r, a, b, blocks, no_borrow);
  lm_limb borrow = no_borrow ^ 1;
  for (size_t i = 0; i < n % BLOCK; i++) r[i] = lm_sub_borrow(a[i], b[i], &borrow);
  return borrow;
}

// x += (y0, y1, y2, y3), least significant first. Returns top plus the carry.
// NOLINTNEXTLINE(readability-non-const-parameter): clang-tidy does not see what assembly writes
LM_INLINE lm_limb add_block(lm_limb x[BLOCK], lm_limb y0, lm_limb y1, lm_limb y2, lm_limb y3, lm_limb top) {
  __asm__(
      "adds %0, %0, %5\n"
      "adcs %1, %1, %6\n"
      "adcs %2, %2, %7\n"
      "adcs %3, %3, %8\n"
      "adc %4, %4, xzr"
      : "+&r"(x[0]), "+&r"(x[1]), "+&r"(x[2]), "+&r"(x[3]), "+r"(top)
      : "r"(y0), "r"(y1), "r"(y2), "r"(y3)
      : "cc");
  return top;
}

// r = a b, or (r ^ flip) + a b with flip applied again: r - a b is the complement of ~r + a b.
// The sum is below B^5, so a block's top limb never overflows.
LM_INLINE lm_limb row(lm_limb *r, const lm_limb *a, size_t n, lm_limb b, bool accumulate, lm_limb flip) {
  lm_limb carry = 0;
  for (; n >= BLOCK; n -= BLOCK, r += BLOCK, a += BLOCK) {
    lm_limb x[BLOCK];
    lm_limb high[BLOCK];
    LM_UNROLL
    for (size_t i = 0; i < BLOCK; i++) {
      x[i] = a[i] * b;
      high[i] = lm_high(lm_mul_wide(a[i], b));
    }
    if (accumulate) high[3] = add_block(x, r[0] ^ flip, r[1] ^ flip, r[2] ^ flip, r[3] ^ flip, high[3]);
    carry = add_block(x, carry, high[0], high[1], high[2], high[3]);
    LM_UNROLL
    for (size_t i = 0; i < BLOCK; i++) r[i] = x[i] ^ flip;
  }
  for (size_t i = 0; i < n; i++) r[i] = lm_mul_add(a[i], b, accumulate ? r[i] ^ flip : 0, &carry) ^ flip;
  return carry;
}

lm_limb lm_neon_mul_1(lm_limb *r, const lm_limb *a, size_t n, lm_limb b) { return row(r, a, n, b, false, 0); }

lm_limb lm_neon_addmul_1(lm_limb *r, const lm_limb *a, size_t n, lm_limb b) {
  return row(r, a, n, b, true, 0);
}

lm_limb lm_neon_submul_1(lm_limb *r, const lm_limb *a, size_t n, lm_limb b) {
  return row(r, a, n, b, true, LM_LIMB_MAX);
}
