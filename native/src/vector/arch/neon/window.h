// Products with their running sum in a window of n registers, which moves up one limb for each row.
//
// The CPU has one carry flag. So a row takes two chains of carries, one for the low halves of its products
// and one for the high halves: four instructions a product. They are in assembly, because compilers
// interleave such chains and then save the flag. One statement has operands for a chunk of eight limbs.
//
// Every length here must be a constant.
#ifndef LM_VECTOR_ARCH_NEON_WINDOW_H
#define LM_VECTOR_ARCH_NEON_WINDOW_H

#include "word/word.h"

enum { LM_CHUNK = 8 };

// What a row does at the window's lowest limb, which then leaves the window.
typedef enum {
  LM_EDGE_OUT,    // *edge = that limb
  LM_EDGE_ADD,    // the same, after the old *edge was added to it
  LM_EDGE_CLEAR,  // the limb is known to become 0, so it carries exactly if it was not 0
} lm_edge;

// NOLINTBEGIN(readability-non-const-parameter): clang-tidy does not see what assembly writes
// clang-format off

// LM_UP_TO_n(f) is f(0, 1) f(1, 2) ... f(n - 2, n - 1).
#define LM_UP_TO_1(f)
#define LM_UP_TO_2(f) f(0, 1)
#define LM_UP_TO_3(f) LM_UP_TO_2(f) f(1, 2)
#define LM_UP_TO_4(f) LM_UP_TO_3(f) f(2, 3)
#define LM_UP_TO_5(f) LM_UP_TO_4(f) f(3, 4)
#define LM_UP_TO_6(f) LM_UP_TO_5(f) f(4, 5)
#define LM_UP_TO_7(f) LM_UP_TO_6(f) f(5, 6)
#define LM_UP_TO_8(f) LM_UP_TO_7(f) f(6, 7)

#define LM_T(below, i) , [t##i] "+&r"(t[i])
#define LM_A(below, i) , [a##i] "r"(a[i])

// u = half of a[i] y. The limbs of a are loaded in pairs, and again for the second chain: registers are scarcer.
#define LM_HALF(multiply, i)                                                               \
  ".if " #i " & 1\n" multiply " %[u], %[v], %[y]\n .else\n"                                \
  ".if " #i " + 1 < %c[length]\n ldp %[u], %[v], [%[a], 8 * " #i "]\n"                     \
  ".else\n ldr %[u], [%[a], 8 * " #i "]\n .endif\n" multiply " %[u], %[u], %[y]\n .endif\n"
#define LM_LOW(below, i) LM_HALF("mul", i) "adcs %[t" #below "], %[t" #i "], %[u]\n"
#define LM_HIGH(below, i) LM_HALF("umulh", i) "adcs %[t" #i "], %[t" #i "], %[u]\n"
#define LM_SUM(below, i) "adcs %[t" #i "], %[t" #i "], %[a" #i "]\n"

// The first chain moves the window down, and its carry becomes the top limb.
#define LM_ROW(n, top, first_low, first_high, ...)                                          \
  __asm__(first_low LM_UP_TO_##n(LM_LOW) "cset %[t" #top "], cs\n"                          \
          LM_HALF("umulh", 0) first_high " %[t0], %[t0], %[u]\n" LM_UP_TO_##n(LM_HIGH)      \
          : [t0] "+&r"(t[0]) LM_UP_TO_##n(LM_T), [v] "=&r"(v), __VA_ARGS__                  \
          : [a] "r"(a), [y] "r"(y), [length] "i"(n)                                         \
          : "cc", "memory")

#define LM_CHAIN(n, top, first, ...)                                                        \
  __asm__(first " %[t0], %[t0], %[a0]\n" LM_UP_TO_##n(LM_SUM) "cset %[c], cs"               \
          : [t0] "+&r"(t[0]) LM_UP_TO_##n(LM_T), __VA_ARGS__                                \
          : [a0] "r"(a[0]) LM_UP_TO_##n(LM_A)                                               \
          : "cc")

#define LM_BY_LENGTH(n, statement, ...)                   \
  switch (n) {                                            \
    case 1: statement(1, 0, __VA_ARGS__); break;          \
    case 2: statement(2, 1, __VA_ARGS__); break;          \
    case 3: statement(3, 2, __VA_ARGS__); break;          \
    case 4: statement(4, 3, __VA_ARGS__); break;          \
    case 5: statement(5, 4, __VA_ARGS__); break;          \
    case 6: statement(6, 5, __VA_ARGS__); break;          \
    case 7: statement(7, 6, __VA_ARGS__); break;          \
    default: statement(8, 7, __VA_ARGS__); break;         \
  }

LM_INLINE void lm_chunk_step(lm_limb *t, size_t n, const lm_limb *a, lm_limb y, lm_limb *edge, lm_edge kind) {
  lm_limb u;
  lm_limb v;
  lm_limb low;
  if (kind == LM_EDGE_OUT) {
    LM_BY_LENGTH(n, LM_ROW, LM_HALF("mul", 0) "adds %[e], %[t0], %[u]\n", "adds",
                 [u] "=&r"(u), [e] "=&r"(*edge))
  } else if (kind == LM_EDGE_ADD) {
    LM_BY_LENGTH(n, LM_ROW, LM_HALF("mul", 0) "adds %[low], %[t0], %[u]\n", "adds %[e], %[e], %[low]\n adcs",
                 [u] "=&r"(u), [e] "+&r"(*edge), [low] "=&r"(low))
  } else {
    LM_BY_LENGTH(n, LM_ROW, ".if %c[length] > 1\n ldr %[v], [%[a], 8]\n .endif\n cmp %[t0], #1\n", "adds",
                 [u] "=&r"(u))
  }
}

// t += a, with *carry as well unless this is the first chunk. The new *carry is 0 or 1.
LM_INLINE void lm_chunk_add(lm_limb *t, size_t n, const lm_limb *a, lm_limb *carry, bool first) {
  if (first) {
    LM_BY_LENGTH(n, LM_CHAIN, "adds", [c] "=r"(*carry))
  } else {
    LM_BY_LENGTH(n, LM_CHAIN, "cmp %[c], #1\n adcs", [c] "+r"(*carry))
  }
}
// clang-format on
// NOLINTEND(readability-non-const-parameter)

// t = (t + a y) / B, on n <= 2 LM_CHUNK limbs.
LM_INLINE void lm_window_step(lm_limb *t, size_t n, const lm_limb *a, lm_limb y, lm_limb *edge,
                              lm_edge kind) {
  lm_chunk_step(t, lm_min(n, LM_CHUNK), a, y, edge, kind);
  if (n > LM_CHUNK) lm_chunk_step(t + LM_CHUNK, n - LM_CHUNK, a + LM_CHUNK, y, t + LM_CHUNK - 1, LM_EDGE_ADD);
}

LM_INLINE void lm_window_copy(lm_limb *r, const lm_limb *a, size_t n) {
  LM_UNROLL
  for (size_t i = 0; i < n; i++) r[i] = lm_opaque(a[i]);
}

#endif
