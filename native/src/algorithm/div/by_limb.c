// Division by one limb, with a multiplication by its reciprocal in place of each divide instruction.
#include "algorithm/div/div.h"
#include "algorithm/div/estimate.h"

// The remainder alone needs no quotient limbs. A sum of two limbs and a small third one stays congruent to
// the limbs read so far when its upper limbs are multiplied by powers of B mod d. Those products do not wait
// for each other, whereas each step of a division waits for the last.
static lm_limb remainder_by_folding(const lm_limb *a, size_t n, lm_limb_divisor d) {
  enum { STRIDE = 4 };
  lm_limb powers[STRIDE + 3];
  lm_limb rest = 0;
  for (size_t i = 0; i < STRIDE + 3; i++) {
    (void)lm_divide_next_limb(&rest, i == 0, d);
    powers[i] = rest >> d.shift;
  }
  lm_wide sum = 0;
  lm_limb top = 0;
  for (; n >= STRIDE; n -= STRIDE) {
    const lm_limb *group = a + n - STRIDE;
    lm_limb terms[STRIDE + 3] = {group[0], group[1], group[2], group[3], lm_low(sum), lm_high(sum), top};
    sum = lm_join(terms[1], terms[0]);
    top = 0;
    LM_UNROLL
    for (size_t i = 2; i < STRIDE + 3; i++) {
      top += __builtin_add_overflow(sum, lm_mul_wide(terms[i], powers[i]), &sum);
    }
  }
  rest = 0;
  (void)lm_divide_next_limb(&rest, top, d);
  (void)lm_divide_next_limb(&rest, lm_high(sum), d);
  (void)lm_divide_next_limb(&rest, lm_low(sum), d);
  while (n-- > 0) (void)lm_divide_next_limb(&rest, a[n], d);
  return rest >> d.shift;
}

lm_limb lm_divrem_1(const lm_context *cx, lm_limb *q, const lm_limb *a, size_t n, lm_limb d) {
  lm_limb_divisor divisor = lm_limb_divisor_of(d);
  if (q == NULL && n >= cx->thresholds->div_limb_folding) return remainder_by_folding(a, n, divisor);
  lm_limb rest = 0;
  while (n-- > 0) {
    lm_limb digit = lm_divide_next_limb(&rest, a[n], divisor);
    if (q != NULL) q[n] = digit;
  }
  return rest >> divisor.shift;
}
