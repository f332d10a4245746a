// Passes over limb arrays, as straight runs of assembly. mulx leaves the flags alone, and adcx and adox each
// use a flag of their own, so a row adds its two halves in two independent carry chains (Ozturk, Guilford,
// Gopal and Feghali, "New instructions supporting large integer arithmetic on Intel architecture", 2012).
#ifndef LM_VECTOR_ARCH_ADX_ROWS_H
#define LM_VECTOR_ARCH_ADX_ROWS_H

#include "word/word.h"

typedef enum {
  LM_PASS_ADD,     // r = a + b
  LM_PASS_SUB,     // r = a - b
  LM_PASS_MUL,     // r = a x
  LM_PASS_ADDMUL,  // r += a x
  LM_PASS_SUBMUL,  // r -= a x, as r + ~(a x) + 1
  LM_PASS_SQUARES  // r = 2 r + the squares of a's limbs; r has two limbs for each of a's
} lm_pass;

// clang-tidy does not see that assembly is a literal, or what it writes.
// NOLINTBEGIN(bugprone-macro-parentheses, readability-non-const-parameter)
// clang-format off

// Repeats `step` for each of `count` limbs, with .Lat as the limb's offset in bytes.
// In a step, write a constant as $(0): on macOS the assembler takes $0 for an argument of the repetition.
#define LM_REPEAT(count, step) ".set .Lat, 0\n .rept " #count "\n" step "\n .set .Lat, .Lat + 8\n .endr\n"

#define LM_STRETCH(text)                                                                \
  __asm__ volatile(text                                                             \
                   : [carry] "+&r"(carry), [low] "=&r"(low), [high] "=&r"(high)     \
                   : [r] "r"(r), [a] "r"(a), [b] "r"(b), "d"(x), [zero] "r"(0ULL)   \
                   : "cc", "memory")

#define LM_CLEAR_FLAGS  "xor %k[low], %k[low]\n"
#define LM_SET_OVERFLOW "mov $0x7fffffff, %k[low]\n add $1, %k[low]\n"  // and clear the carry flag
#define LM_ADD_R        "adox .Lat(%[r]), %[low]\n"
#define LM_TAKE_CARRY   "adcx %[zero], %[carry]\n"
#define LM_TAKE_OVERFLOW "adox %[zero], %[carry]\n"

#define LM_SUMS(count, op)                      \
  "neg %[carry]\n"                              \
  LM_REPEAT(count, "mov .Lat(%[a]), %[low]\n"   \
                   op " .Lat(%[b]), %[low]\n"   \
                   "mov %[low], .Lat(%[r])")    \
  "mov $0, %k[carry]\n setc %b[carry]"

#define LM_PRODUCT(waiting, next, merge)        \
  "mulx .Lat(%[a]), %[low], %[" next "]\n"      \
  "adcx %[" waiting "], %[low]\n"               \
  merge                                         \
  "mov %[low], .Lat(%[r])\n"

// The high half of each product waits for the next limb, in `high` and `carry` by turns.
#define LM_PRODUCTS(count, merge)                                           \
  LM_REPEAT(count, ".if .Lat & 8\n" LM_PRODUCT("high", "carry", merge)      \
                   ".else\n" LM_PRODUCT("carry", "high", merge) ".endif")   \
  ".if .Lat & 8\n mov %[high], %[carry]\n .endif\n"                         \
  LM_TAKE_CARRY

#define LM_DOUBLE_AND_ADD(offset, half)           \
  "mov 2 * .Lat + " offset "(%[r]), %%rdx\n"      \
  "adcx %%rdx, %%rdx\n"                           \
  "adox %[" half "], %%rdx\n"                     \
  "mov %%rdx, 2 * .Lat + " offset "(%[r])\n"

// The carry, at most 2, joins the first square, which has room for it.
#define LM_SQUARES(count)                                                                         \
  __asm__ volatile(                                                                               \
      LM_REPEAT(count, "mov .Lat(%[a]), %%rdx\n mulx %%rdx, %[low], %[high]\n"                    \
                       ".ifeq .Lat\n"                                                             \
                       "add %[carry], %[low]\n adc $(0), %[high]\n xor %k[carry], %k[carry]\n"      \
                       ".endif\n"                                                                 \
                       LM_DOUBLE_AND_ADD("0", "low") LM_DOUBLE_AND_ADD("8", "high"))              \
      LM_TAKE_CARRY LM_TAKE_OVERFLOW                                                              \
      : [carry] "+&r"(carry), [low] "=&r"(low), [high] "=&r"(high)                                \
      : [r] "r"(r), [a] "r"(a), [zero] "r"(0ULL)                                                  \
      : "cc", "memory", "rdx")

// Defines lm_stretch_N: one pass over N limbs, from a carry to a carry.
#define LM_DEFINE_STRETCH(count)                                                                        \
  LM_INLINE lm_limb lm_stretch_##count(lm_pass pass, lm_limb *r, const lm_limb *a, const lm_limb *b,        \
                                   lm_limb x, lm_limb carry) {                                          \
    lm_limb low;                                                                                        \
    lm_limb high;                                                                                       \
    if (pass == LM_PASS_ADD) LM_STRETCH(LM_SUMS(count, "adc"));                                             \
    if (pass == LM_PASS_SUB) LM_STRETCH(LM_SUMS(count, "sbb"));                                             \
    if (pass == LM_PASS_MUL) LM_STRETCH(LM_CLEAR_FLAGS LM_PRODUCTS(count, ""));                             \
    if (pass == LM_PASS_ADDMUL) LM_STRETCH(LM_CLEAR_FLAGS LM_PRODUCTS(count, LM_ADD_R) LM_TAKE_OVERFLOW);   \
    if (pass == LM_PASS_SUBMUL) LM_STRETCH(LM_SET_OVERFLOW LM_PRODUCTS(count, "not %[low]\n" LM_ADD_R)      \
                                       "not %[carry]\n" LM_TAKE_OVERFLOW "neg %[carry]");               \
    if (pass == LM_PASS_SQUARES) LM_SQUARES(count);                                                     \
    return carry;                                                                                       \
  }

LM_DEFINE_STRETCH(1)
LM_DEFINE_STRETCH(2)
LM_DEFINE_STRETCH(4)
LM_DEFINE_STRETCH(8)
LM_DEFINE_STRETCH(16)
// clang-format on
// NOLINTEND(bugprone-macro-parentheses, readability-non-const-parameter)

// One pass over n limbs. Returns the carry.
LM_INLINE lm_limb lm_adx_pass(lm_pass pass, lm_limb *r, const lm_limb *a, const lm_limb *b, size_t n,
                              lm_limb x) {
  size_t spread = pass == LM_PASS_SQUARES ? 2 : 1;
  lm_limb carry = 0;
  size_t i = 0;
  for (; i + 16 <= n; i += 16) carry = lm_stretch_16(pass, r + spread * i, a + i, b + i, x, carry);
  if (n % 16 == 0) return carry;
  if (n & 8) carry = lm_stretch_8(pass, r + spread * i, a + i, b + i, x, carry);
  i += n & 8;
  if (n & 4) carry = lm_stretch_4(pass, r + spread * i, a + i, b + i, x, carry);
  i += n & 4;
  if (n & 2) carry = lm_stretch_2(pass, r + spread * i, a + i, b + i, x, carry);
  i += n & 2;
  if (n & 1) carry = lm_stretch_1(pass, r + spread * i, a + i, b + i, x, carry);
  return carry;
}

// The kernels of vector/rows/rows.h, for inlining.
LM_INLINE lm_limb lm_pass_add(lm_limb *r, const lm_limb *a, const lm_limb *b, size_t n) {
  return lm_adx_pass(LM_PASS_ADD, r, a, b, n, 0);
}

LM_INLINE lm_limb lm_pass_mul_1(lm_limb *r, const lm_limb *a, size_t n, lm_limb b) {
  return lm_adx_pass(LM_PASS_MUL, r, a, a, n, b);
}

LM_INLINE lm_limb lm_pass_addmul_1(lm_limb *r, const lm_limb *a, size_t n, lm_limb b) {
  return lm_adx_pass(LM_PASS_ADDMUL, r, a, a, n, b);
}

#endif
