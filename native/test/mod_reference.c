#include "mod_reference.h"

#include "algorithm/div/div.h"

lm_bounded test_bounded(const lm_context *cx, size_t bits) {
  size_t used = test_between(0, 3) == 0 ? test_between(0, bits) : bits;
  const lm_limb *a = test_number_of_bits(cx, used);
  return (lm_bounded){lm_take_copy(cx, lm_limbs_for_bits(bits), a, lm_limbs_for_bits(used)), bits};
}

lm_bounded test_odd_modulus(const lm_context *cx, size_t bits) {
  size_t used = test_between(0, 2) == 0 ? test_between((bits - 1) / 64 * 64 + 1, bits) : bits;
  lm_limb *m = test_number_of_bits(cx, used);
  m[0] |= 1;
  return (lm_bounded){m, bits};
}

lm_bounded test_mod_mul(const lm_context *cx, lm_bounded a, lm_bounded b, lm_bounded m) {
  lm_limb *r = lm_take(cx, lm_size(m));
  lm_scratch_mark mark = lm_save(cx);
  const lm_limb *product = test_product(cx, a.limbs, lm_size(a), b.limbs, lm_size(b));
  lm_divrem(cx, NULL, r, product, lm_size(a) + lm_size(b), m.limbs, lm_size(m));
  lm_release(cx, mark);
  return (lm_bounded){r, m.bits};
}

lm_bounded test_mod_pow(const lm_context *cx, lm_bounded base, lm_bounded exponent, lm_bounded m) {
  lm_bounded one = {&(lm_limb){1}, 1};
  lm_limb *r = lm_take_copy(cx, lm_size(m), test_mod_mul(cx, one, one, m).limbs, lm_size(m));
  for (size_t i = exponent.bits; i-- > 0;) {
    lm_scratch_mark mark = lm_save(cx);
    lm_bounded x = test_mod_mul(cx, (lm_bounded){r, m.bits}, (lm_bounded){r, m.bits}, m);
    if (exponent.limbs[i / 64] >> i % 64 & 1) x = test_mod_mul(cx, x, base, m);
    lm_copy(r, x.limbs, lm_size(m));
    lm_release(cx, mark);
  }
  return (lm_bounded){r, m.bits};
}
