// Montgomery products for a modulus that fits in the window of window.h, in the form of
// vector/form/limb_form.h. Each length has its own kernel.
#include "vector/arch/neon/neon.h"
#include "vector/arch/neon/window.h"
#include "vector/form/limb_form.h"

enum { MOST_LIMBS = LM_NEON_WINDOW_LIMBS, UNROLLED_LIMBS = 8 };

// NOLINTBEGIN(bugprone-macro-parentheses): these declare the names that they are given
// Runs a statement for each row i of a product, and unrolls the long ones only by two.
#define FOR_EACH_ROW(i, n, statement)                                   \
  if ((n) <= UNROLLED_LIMBS) {                                          \
    LM_UNROLL                                                           \
    for (size_t i = 0; i < (n); i++) statement;                         \
  } else {                                                              \
    _Pragma("GCC unroll 2") for (size_t i = 0; i < (n); i++) statement; \
  }

#define FOR_EACH_CHUNK(at, size, n) \
  LM_UNROLL                         \
  for (size_t at = 0, size = lm_min(n, LM_CHUNK); at < (n); at += LM_CHUNK, size = lm_min((n) - at, LM_CHUNK))
// NOLINTEND(bugprone-macro-parentheses)

// r = p / R, where p has 2n limbs.
LM_INLINE void reduce(lm_limb *r, const lm_limb *p, const lm_limb *constants, size_t n) {
  const lm_limb *m = constants + LM_INVERSE_LIMBS;
  lm_limb t[MOST_LIMBS];
  lm_window_copy(t, p, n);
  FOR_EACH_ROW(i, n, lm_window_step(t, n, m, t[0] * constants[0], NULL, LM_EDGE_CLEAR))
  lm_limb carry = 0;
  FOR_EACH_CHUNK(at, size, n) lm_chunk_add(t + at, size, p + n + at, &carry, at == 0);
  // m is odd, so -m is ~m with its lowest bit set.
  lm_limb carried = lm_mask_from_bit(carry);
  FOR_EACH_CHUNK(at, size, n) {
    lm_limb correction[LM_CHUNK];
    LM_UNROLL
    for (size_t i = 0; i < size; i++) correction[i] = carried & (~m[at + i] | (at + i == 0));
    lm_chunk_add(t + at, size, correction, &carry, at == 0);
    lm_window_copy(r + at, t + at, size);
  }
}

LM_INLINE void multiply(lm_limb *p, const lm_limb *a, const lm_limb *b, size_t n) {
  lm_limb t[MOST_LIMBS] = {0};
  FOR_EACH_ROW(i, n, lm_window_step(t, n, b, a[i], p + i, LM_EDGE_OUT))
  lm_window_copy(p + n, t, n);
}

// Row i completes the square of the lowest i + 1 limbs: it adds a[i] times twice the limbs below, and a[i]^2.
// The bit that doubling pushes out of those limbs adds a[i] once more, beside its square.
LM_INLINE void square(lm_limb *p, const lm_limb *a, size_t n) {
  lm_limb twice[MOST_LIMBS];
  lm_limb t[MOST_LIMBS];
  lm_limb below = 0;
  p[0] = a[0] * a[0];
  t[0] = lm_high(lm_mul_wide(a[0], a[0]));
  LM_UNROLL
  for (size_t i = 1; i < n; i++) {
    twice[i - 1] = a[i - 1] << 1 | below >> (LM_LIMB_BITS - 1);
    below = a[i - 1];
    lm_limb limb = a[i];
    lm_limb low;
    lm_limb high;
    lm_window_step(t, i, twice, limb, p + i, LM_EDGE_OUT);
    __asm__(
        "and %[high], %[limb], %[below], asr #63\n mul %[low], %[limb], %[limb]\n"
        "adds %[low], %[low], %[high]\n"
        "umulh %[high], %[limb], %[limb]\n adc %[high], %[high], xzr\n"
        "adds %[top], %[top], %[low]\n adc %[high], %[high], xzr"
        : [top] "+r"(t[i - 1]), [low] "=&r"(low), [high] "=&r"(high)
        : [limb] "r"(limb), [below] "r"(below)
        : "cc");
    t[i] = high;
  }
  lm_window_copy(p + n, t, n);
}

#define DEFINE_KERNEL(n)                                                                     \
  static void mul_##n(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b) { \
    lm_limb p[2 * (n)];                                                                      \
    multiply(p, a, b, n);                                                                    \
    reduce(r, p, form->constants, n);                                                        \
  }                                                                                          \
  static void sqr_##n(const lm_form *form, lm_limb *r, const lm_limb *a, size_t times) {     \
    for (; times > 0; times--, a = r) {                                                      \
      lm_limb p[2 * (n)];                                                                    \
      square(p, a, n);                                                                       \
      reduce(r, p, form->constants, n);                                                      \
    }                                                                                        \
  }
#define KERNEL(n) LM_LIMB_FORM_KERNEL(lm_limb_form_prepare, mul_##n, sqr_##n, lm_limb_form_select),
#define EACH_LENGTH(f) f(1) f(2) f(3) f(4) f(5) f(6) f(7) f(8) f(9) f(10) f(11) f(12) f(13) f(14) f(15) f(16)

EACH_LENGTH(DEFINE_KERNEL)

bool lm_neon_limb_form(lm_form *form, size_t limb_product_cycles) {
  static const lm_form_kernel KERNELS[MOST_LIMBS] = {EACH_LENGTH(KERNEL)};
  size_t n = form->limbs;
  lm_limb_form_describe(form, &KERNELS[n - 1]);
  form->product_cycles = limb_product_cycles * 2 * n * n + 5 * n + 10;
  form->read_cycles = 1 + n / 4;
  return true;
}
