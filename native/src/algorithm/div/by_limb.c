// Division by one limb, with a multiplication by its reciprocal in place of each divide instruction.
#include "algorithm/div/div.h"
#include "algorithm/div/estimate.h"

enum { STRIDE = 4, TERMS = STRIDE + 3, PARTS = 3 };

// The remainder of (rest : a), given powers[i] = B^i mod d. Both remainders are shifted as the divisor is.
//
// This needs no quotient limbs. A sum of two limbs and a small third one stays congruent to the limbs read so
// far when its upper limbs are multiplied by the powers. Those products do not wait for each other, whereas
// each step of a division waits for the last.
static lm_limb fold(lm_limb rest, const lm_limb *a, size_t n, const lm_limb powers[TERMS],
                    lm_limb_divisor d) {
  lm_wide sum = rest >> d.shift;
  lm_limb top = 0;
  for (; n >= STRIDE; n -= STRIDE) {
    const lm_limb *group = a + n - STRIDE;
    lm_limb terms[TERMS] = {group[0], group[1], group[2], group[3], lm_low(sum), lm_high(sum), top};
    sum = lm_join(terms[1], terms[0]);
    top = 0;
    LM_UNROLL
    for (size_t i = 2; i < TERMS; i++)
      top += __builtin_add_overflow(sum, lm_mul_wide(terms[i], powers[i]), &sum);
  }
  rest = 0;
  (void)lm_divide_next_limb(&rest, top, d);
  (void)lm_divide_next_limb(&rest, lm_high(sum), d);
  (void)lm_divide_next_limb(&rest, lm_low(sum), d);
  while (n-- > 0) (void)lm_divide_next_limb(&rest, a[n], d);
  return rest;
}

static void fill_powers(lm_limb powers[TERMS], lm_limb_divisor d) {
  lm_limb power = 0;
  for (size_t i = 0; i < TERMS; i++) {
    (void)lm_divide_next_limb(&power, i == 0, d);
    powers[i] = power >> d.shift;
  }
}

// Divides a by an odd d in place. With the remainder taken off, the division is exact, and its steps are
// cheaper. Folding finds the remainder at the foot of each part of a, so the parts go side by side.
static lm_limb divide_in_parts(lm_limb *a, size_t n, lm_limb d) {
  lm_limb_divisor divisor = lm_limb_divisor_of(d);
  lm_limb powers[TERMS];
  fill_powers(powers, divisor);
  size_t part = n / PARTS;
  lm_limb owed[PARTS];
  lm_limb rest = 0;
  LM_UNROLL
  for (size_t j = PARTS; j-- > 0;) {
    rest = fold(rest, a + j * part, j == PARTS - 1 ? n - j * part : part, powers, divisor);
    owed[j] = rest >> divisor.shift;
  }
  lm_limb inverse = lm_inverse_mod_limb(d);
  for (lm_limb *x = a; x < a + part; x++) {
    LM_UNROLL
    for (size_t j = 0; j < PARTS; j++) x[j * part] = lm_divide_lowest_limb(&owed[j], x[j * part], d, inverse);
  }
  for (size_t i = PARTS * part; i < n; i++) a[i] = lm_divide_lowest_limb(&owed[PARTS - 1], a[i], d, inverse);
  return rest >> divisor.shift;
}

lm_limb lm_divrem_1(const lm_context *cx, lm_limb *q, const lm_limb *a, size_t n, lm_limb d) {
  if (q != NULL && n >= PARTS * cx->thresholds->div_limb_folding) {
    unsigned twos = lm_trailing_zeros(d);
    lm_limb low_bits = a[0] & (((lm_limb)1 << twos) - 1);
    (void)cx->kernels->shift_right(q, a, n, twos);
    return divide_in_parts(q, n, d >> twos) << twos | low_bits;
  }
  lm_limb_divisor divisor = lm_limb_divisor_of(d);
  lm_limb rest = 0;
  if (q != NULL) {
    while (n-- > 0) q[n] = lm_divide_next_limb(&rest, a[n], divisor);
  } else if (n >= cx->thresholds->div_limb_folding) {
    lm_limb powers[TERMS];
    fill_powers(powers, divisor);
    rest = fold(0, a, n, powers, divisor);
  } else {
    while (n-- > 0) (void)lm_divide_next_limb(&rest, a[n], divisor);
  }
  return rest >> divisor.shift;
}
