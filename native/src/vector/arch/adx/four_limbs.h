// A square and Montgomery's reduction on exactly four limbs, in registers, for the 256-bit moduli of
// blockchains. They take three quarters of the instructions that steps of vector/arch/adx/window.h do, and no
// limb of the quotient waits for a row of the reduction.
//
// For a product p < B^8, take q = p / m mod B^4. Then q m has the same low half as p, so (p - q m) / B^4 is
// the difference of their high halves. Both are below B^4, and that of q m is below m, so adding m to a
// negative difference brings it into [0, B^4).
//
// The high half of q m needs the carry out of its low half, but not the low half itself:
//
//   limb       0    1    2  |  3    4    5    6    7
//   q m       p0   p1   p2  | p3   <-- high half -->
//   s            left out   | s3   s4   s5   s6   s7
//
// s sums the halves of products that land in limbs 3 to 7. Five halves land in limb 2, three in limb 1 and
// one in limb 0, so s falls short by some c < 6. We know s3 + c = p3 mod B. Hence c carries into limb 4
// exactly when p3 < s3, which is the borrow of p3 - s3: one subtraction over five limbs gives the exact
// difference.
#ifndef LM_VECTOR_ARCH_ADX_FOUR_LIMBS_H
#define LM_VECTOR_ARCH_ADX_FOUR_LIMBS_H

#include "word/word.h"

// clang-tidy does not see what assembly writes.
// NOLINTBEGIN(readability-non-const-parameter)
// clang-format off

// p = x^2, in eight limbs.
LM_INLINE void lm_square_4(lm_limb *p, const lm_limb *x) {
  lm_limb t;
  lm_limb x1 = x[1];
  lm_limb x2 = x[2];
  p[0] = x[0];
  p[7] = x[3];
  __asm__("mov %[x0], %%rdx\n  mulx %[x1], %[p1], %[p2]\n"
          "mulx %[x2], %[t], %[p3]\n  add %[t], %[p2]\n"
          "mulx %[x3], %[t], %[p4]\n  adc %[t], %[p3]\n"
          "mov %[x3], %%rdx\n"
          "mulx %[x1], %[t], %[p5]\n  adc %[t], %[p4]\n"
          "mulx %[x2], %[t], %[p6]\n  adc %[t], %[p5]\n  adc $0, %[p6]\n"
          "mov %[x1], %%rdx\n  mulx %[x2], %[t], %%rdx\n"
          "add %[t], %[p3]\n  adc %%rdx, %[p4]\n  adc $0, %[p5]\n  adc $0, %[p6]\n"
          // One carry doubles those cross terms, and the other adds the limbs' own squares.
          "xor %k[t], %k[t]\n"
          "mov %[x0], %%rdx\n  mulx %%rdx, %[x0], %%rdx\n  adcx %[p1], %[p1]\n  adox %%rdx, %[p1]\n"
          "mov %[x1], %%rdx\n  mulx %%rdx, %[x1], %%rdx\n  adcx %[p2], %[p2]\n  adox %[x1], %[p2]\n"
          "adcx %[p3], %[p3]\n  adox %%rdx, %[p3]\n"
          "mov %[x2], %%rdx\n  mulx %%rdx, %[x2], %%rdx\n  adcx %[p4], %[p4]\n  adox %[x2], %[p4]\n"
          "adcx %[p5], %[p5]\n  adox %%rdx, %[p5]\n"
          "mov %[x3], %%rdx\n  mulx %%rdx, %%rdx, %[x3]\n  adcx %[p6], %[p6]\n  adox %%rdx, %[p6]\n"
          "adcx %[t], %[x3]\n  adox %[t], %[x3]"
          : [x0] "+&r"(p[0]), [x1] "+&r"(x1), [x2] "+&r"(x2), [x3] "+&r"(p[7]), [p1] "=&r"(p[1]), [p2] "=&r"(p[2]),
            [p3] "=&r"(p[3]), [p4] "=&r"(p[4]), [p5] "=&r"(p[5]), [p6] "=&r"(p[6]), [t] "=&r"(t)
          :
          : "cc", "rdx");
}

// q = p inverse mod B^4.
LM_INLINE void lm_quotient_4(lm_limb *q, const lm_limb *p, const lm_limb *inverse) {
  lm_limb t;
  lm_limb p1 = p[1];
  lm_limb p2 = p[2];
  q[0] = p[0];
  __asm__("mov %[q0], %%rdx\n  mulx (%[i]), %[q0], %[q1]\n"
          "mulx 8(%[i]), %[t], %[q2]\n  add %[t], %[q1]\n"
          "mulx 16(%[i]), %[t], %[q3]\n  adc %[t], %[q2]\n"
          "mulx 24(%[i]), %[t], %%rdx\n  adc %[t], %[q3]\n"
          "mov %[p1], %%rdx\n  mulx (%[i]), %[p1], %[t]\n  add %[p1], %[q1]\n  adc %[t], %[q2]\n"
          "mulx 16(%[i]), %[p1], %[t]\n  adc %[p1], %[q3]\n"
          "mulx 8(%[i]), %[p1], %[t]\n  add %[p1], %[q2]\n  adc %[t], %[q3]\n"
          "mov %[p2], %%rdx\n  mulx (%[i]), %[p2], %[t]\n  imul 8(%[i]), %%rdx\n  add %%rdx, %[q3]\n"
          "add %[p2], %[q2]\n  adc %[t], %[q3]"
          : [q0] "+&r"(q[0]), [q1] "=&r"(q[1]), [q2] "=&r"(q[2]), [q3] "=&r"(q[3]), [p1] "+&r"(p1), [p2] "+&r"(p2),
            [t] "=&r"(t)
          : [i] "r"(inverse)
          : "cc", "rdx", "memory");
  q[3] += p[3] * inverse[0];
}

// s = limbs 3 to 7 of q m, less what the columns below carry into them, which is under 6.
LM_INLINE void lm_multiple_4(lm_limb *s, const lm_limb *q, const lm_limb *m) {
  lm_limb t;
  lm_limb u;
  s[0] = q[0];
  s[2] = q[1];
  s[3] = q[2];
  s[4] = q[3];
  __asm__("mov %[s3], %%rdx\n  mulx 16(%[m]), %[t], %[s3]\n"
          "mulx 24(%[m]), %[t], %[s4]\n  add %[t], %[s3]\n  adc $0, %[s4]\n"

          "mov %[s5], %%rdx\n  xor %k[s5], %k[s5]\n  mulx 8(%[m]), %[t], %[u]\n  adox %[u], %[s3]\n"
          "mulx 16(%[m]), %[t], %[u]\n  adcx %[t], %[s3]\n  adox %[u], %[s4]\n"
          "mulx 24(%[m]), %[t], %[u]\n  adcx %[t], %[s4]\n  adox %[u], %[s5]\n  adc $0, %[s5]\n"

          "mov %[s6], %%rdx\n  xor %k[s6], %k[s6]\n  mulx (%[m]), %[t], %[u]\n  adox %[u], %[s3]\n"
          "mulx 8(%[m]), %[t], %[u]\n  adcx %[t], %[s3]\n  adox %[u], %[s4]\n"
          "mulx 16(%[m]), %[t], %[u]\n  adcx %[t], %[s4]\n  adox %[u], %[s5]\n"
          "mulx 24(%[m]), %[t], %[u]\n  adcx %[t], %[s5]\n  adox %[u], %[s6]\n  adc $0, %[s6]\n"

          "mov %[s7], %%rdx\n  xor %k[s7], %k[s7]\n"
          "mulx (%[m]), %[t], %[u]\n  adcx %[t], %[s3]\n  adox %[u], %[s4]\n"
          "mulx 8(%[m]), %[t], %[u]\n  adcx %[t], %[s4]\n  adox %[u], %[s5]\n"
          "mulx 16(%[m]), %[t], %[u]\n  adcx %[t], %[s5]\n  adox %[u], %[s6]\n"
          "mulx 24(%[m]), %[t], %[u]\n  adcx %[t], %[s6]\n  adox %[u], %[s7]\n  adc $0, %[s7]"
          : [s3] "+&r"(s[0]), [s4] "=&r"(s[1]), [s5] "+&r"(s[2]), [s6] "+&r"(s[3]), [s7] "+&r"(s[4]), [t] "=&r"(t),
            [u] "=&r"(u)
          : [m] "r"(m)
          : "cc", "rdx", "memory");
}

// x = p / B^4 mod m, below B^4. Needs: constants are m and 1 / m mod B^4.
LM_INLINE void lm_reduce_4(lm_limb *x, const lm_limb *p, const lm_limb *constants) {
  lm_limb q[4];
  lm_limb s[5];
  lm_quotient_4(q, p, constants + 4);
  lm_multiple_4(s, q, constants);
  lm_limb p3 = p[3];
  LM_ASSERT(p3 - s[0] < 6);
  LM_UNROLL
  for (size_t i = 0; i < 4; i++) x[i] = p[4 + i];
  __asm__("sub %[s3], %[p3]\n  sbb %[s4], %[x0]\n  sbb %[s5], %[x1]\n  sbb %[s6], %[x2]\n  sbb %[s7], %[x3]\n"
          "mov $0, %k[s4]\n  mov $0, %k[s5]\n  mov $0, %k[s6]\n  mov $0, %k[s7]\n"
          "cmovc (%[m]), %[s4]\n  cmovc 8(%[m]), %[s5]\n  cmovc 16(%[m]), %[s6]\n  cmovc 24(%[m]), %[s7]\n"
          "add %[s4], %[x0]\n  adc %[s5], %[x1]\n  adc %[s6], %[x2]\n  adc %[s7], %[x3]"
          : [x0] "+&r"(x[0]), [x1] "+&r"(x[1]), [x2] "+&r"(x[2]), [x3] "+&r"(x[3]), [p3] "+&r"(p3),
            [s4] "+&r"(s[1]), [s5] "+&r"(s[2]), [s6] "+&r"(s[3]), [s7] "+&r"(s[4])
          : [s3] "r"(s[0]), [m] "r"(constants)
          : "cc", "memory");
}

// clang-format on
// NOLINTEND(readability-non-const-parameter)

#endif
