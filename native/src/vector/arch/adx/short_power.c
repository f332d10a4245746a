// The kernel for powers modulo two limbs. Each bit takes a square and a product, which do not wait for each
// other. That wins on the wide cores that have IFMA, and loses to windows on Zen 3.
#include "vector/arch/adx/adx.h"

// a b / B^2 mod m, below m: the high half of a b, less that of the multiple q m with the same low half.
// Needs: a, b < m; constants are m and 1 / m mod B^2.
LM_INLINE lm_wide product(lm_wide a, lm_wide b, const lm_limb *constants) {
  lm_limb p0, p1, p2, p3, t, u, v, w;  // NOLINT(readability-isolate-declaration)
  lm_limb factor = lm_low(b);
  __asm__(
      "mulx %[a0], %[p0], %[p1]\n mulx %[a1], %[t], %[p2]\n"
      "mov %[b1], %%rdx\n mulx %[a0], %[u], %[v]\n mulx %[a1], %[w], %[p3]\n"
      "add %[t], %[p1]\n adc %[w], %[p2]\n adc $0, %[p3]\n"
      "add %[u], %[p1]\n adc %[v], %[p2]\n adc $0, %[p3]\n"
      // q = (u:t)
      "mov %[p0], %%rdx\n mulx 16(%[c]), %[t], %[v]\n imul 24(%[c]), %[p0]\n add %[p0], %[v]\n"
      "mov 16(%[c]), %[u]\n imul %[p1], %[u]\n add %[v], %[u]\n"
      // q m without q0 m0, whose carry into limb 2 comes back as the borrow of p1 - u, as in four_limbs.h.
      "mov %[t], %%rdx\n mulx 8(%[c]), %[t], %[w]\n"
      "mov %[u], %%rdx\n mulx (%[c]), %[u], %[v]\n mulx 8(%[c]), %[p0], %%rdx\n"
      "add %[w], %[p0]\n adc $0, %%rdx\n add %[t], %[u]\n adc %[v], %[p0]\n adc $0, %%rdx\n"
      "mov $0, %k[t]\n mov $0, %k[w]\n"
      "sub %[u], %[p1]\n sbb %[p0], %[p2]\n sbb %%rdx, %[p3]\n"
      "cmovc (%[c]), %[t]\n cmovc 8(%[c]), %[w]\n add %[t], %[p2]\n adc %[w], %[p3]"
      : [p0] "=&r"(p0), [p1] "=&r"(p1), [p2] "=&r"(p2), [p3] "=&r"(p3), [t] "=&r"(t), [u] "=&r"(u),
        [v] "=&r"(v), [w] "=&r"(w), "+&d"(factor)
      : [a0] "r"(lm_low(a)), [a1] "r"(lm_high(a)), [b1] "r"(lm_high(b)), [c] "r"(constants)
      : "cc", "memory");
  return lm_join(p3, p2);
}

void lm_adx_short_power(lm_limb *r, const lm_limb *scaled, const lm_limb *exponent, size_t bits,
                        const lm_limb *m) {
  lm_wide inverse = lm_inverse_mod_wide(lm_join(m[1], m[0]));
  const lm_limb constants[] = {m[0], m[1], lm_low(inverse), lm_high(inverse)};
  lm_wide square = lm_join(scaled[1], scaled[0]);
  lm_limb low = 1;
  lm_limb high = 0;
  for (size_t i = 0; i < bits; i++) {
    lm_wide last = square;
    square = product(square, square, constants);
    lm_wide next = product(last, lm_join(high, low), constants);
    __asm__("bt %[i], %[limb]\n cmovc %[next_low], %[low]\n cmovc %[next_high], %[high]"
            : [low] "+&r"(low), [high] "+&r"(high)
            : [i] "r"(i), [limb] "r"(exponent[i / LM_LIMB_BITS]), [next_low] "r"(lm_low(next)),
              [next_high] "r"(lm_high(next))
            : "cc");
  }
  r[0] = low;
  r[1] = high;
}
