// Roots of signed numbers.
#include "algorithm/root/root.h"
#include "limber.h"

lm_int lm_int_sqrt(const lm_context *cx, lm_int *remainder, lm_int a) {
  size_t n = lm_ceil_div(lm_int_limbs(a), 2);
  lm_int root = lm_int_take(cx, n, false);
  if (remainder != NULL) *remainder = lm_int_take(cx, n + 1, false);
  lm_sqrtrem(cx, root.limbs, remainder != NULL ? remainder->limbs : NULL, a.limbs, lm_int_limbs(a));
  return root;
}

lm_int lm_int_root(const lm_context *cx, lm_int a, size_t degree) {
  lm_int root = lm_int_take(cx, lm_ceil_div(lm_int_limbs(a), degree), a.negative);
  lm_root(cx, root.limbs, a.limbs, lm_int_limbs(a), degree);
  return root;
}
