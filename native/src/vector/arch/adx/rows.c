// Sums, shifts and products by one limb.
#include "vector/arch/adx/rows.h"

#include "vector/arch/adx/adx.h"
#include "vector/wide.h"

lm_limb lm_adx_add(lm_limb *r, const lm_limb *a, const lm_limb *b, size_t n) {
  return lm_pass_add(r, a, b, n);
}

lm_limb lm_adx_sub(lm_limb *r, const lm_limb *a, const lm_limb *b, size_t n) {
  return lm_adx_pass(LM_PASS_SUB, r, a, b, n, 0);
}

lm_limb lm_adx_mul_1(lm_limb *r, const lm_limb *a, size_t n, lm_limb b) { return lm_pass_mul_1(r, a, n, b); }

lm_limb lm_adx_addmul_1(lm_limb *r, const lm_limb *a, size_t n, lm_limb b) {
  return lm_pass_addmul_1(r, a, n, b);
}

lm_limb lm_adx_submul_1(lm_limb *r, const lm_limb *a, size_t n, lm_limb b) {
  return lm_adx_pass(LM_PASS_SUBMUL, r, a, a, n, b);
}

lm_limb lm_adx_shift_left(lm_limb *r, const lm_limb *a, size_t n, unsigned bits) {
  return lm_shift_left_by_packs(r, a, n, bits);
}

lm_limb lm_adx_shift_right(lm_limb *r, const lm_limb *a, size_t n, unsigned bits) {
  return lm_shift_right_by_packs(r, a, n, bits);
}
