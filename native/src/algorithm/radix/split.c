// From a number to its chunks, by divide and conquer (Brent and Zimmermann, "Modern Computer
// Arithmetic", 1.7.2): divide by the power of the base that halves the number, and go on with quotient and
// remainder. All the divisions of one level share a prepared divisor, and a level is finished before the next
// begins, so only one divisor is held at a time.
#include "algorithm/div/div.h"
#include "algorithm/div/estimate.h"
#include "algorithm/radix/chunks.h"

// Each step of a division by one limb waits for the last, so a pass runs several divisions, each on the
// quotient of the one before. Their remainders take the low limbs, and the last quotient moves up.
LM_INLINE void split_by_passes(lm_limb *x, size_t m, lm_limb_divisor base) {
  enum { DIVISIONS = 3 };
  for (; m > DIVISIONS; x += DIVISIONS, m -= DIVISIONS) {
    lm_limb rests[DIVISIONS] = {0};
    for (size_t i = m; i-- > 0;) {
      lm_limb limb = x[i];
      LM_UNROLL
      for (size_t j = 0; j < DIVISIONS; j++) limb = lm_divide_next_limb(&rests[j], limb, base);
      if (i + DIVISIONS < m) x[i + DIVISIONS] = limb;
    }
    for (size_t j = 0; j < DIVISIONS; j++) x[j] = rests[j] >> base.shift;
  }
  for (; m > 1; x++, m--) {
    lm_limb rest = x[m - 1] << base.shift;
    for (size_t i = m - 1; i-- > 0;) x[i + 1] = lm_divide_next_limb(&rest, x[i], base);
    x[0] = rest >> base.shift;
  }
}

static void split_leaf(const lm_context *cx, lm_limb *x, size_t m, const void *argument) {
  (void)cx;
  lm_limb_divisor base = *(const lm_limb_divisor *)argument;
  if (lm_trim(x, m) == 0) return;
  // The decimal base needs no shift, and the compiler drops those steps when it knows.
  if (base.shift == 0) {
    split_by_passes(x, m, (lm_limb_divisor){base.shifted, base.reciprocal, 0});
  } else {
    split_by_passes(x, m, base);
  }
}

typedef struct {
  lm_power power;
  const lm_barrett *divisor;
} cut;

// The remainder by the power goes to the piece's low chunks, and the quotient to the others.
static void halve(const lm_context *cx, lm_limb *x, size_t m, const void *argument) {
  const cut *by = argument;
  size_t zeros = by->power.zeros;
  size_t length = zeros + by->power.n;
  size_t n = lm_trim(x, m);
  if (n < length) return;
  lm_scratch_mark mark = lm_save(cx);
  size_t qn = n - length + 1;
  lm_limb *q = lm_take(cx, qn);
  lm_barrett_divrem(cx, q, x + zeros, x + zeros, n - zeros, by->divisor);
  lm_zero(x + length, n - length);
  lm_copy(x + by->power.chunks, q, lm_trim(q, qn));
  lm_release(cx, mark);
}

void lm_split_chunks(const lm_context *cx, lm_limb *x, size_t m, lm_limb base) {
  lm_scratch_mark mark = lm_save(cx);
  lm_power powers[LM_MAX_LEVELS];
  size_t levels = lm_halving_powers(cx, powers, m, base, cx->thresholds->radix_format_halves);
  for (size_t level = 0; level < levels; level++) {
    lm_scratch_mark level_mark = lm_save(cx);
    lm_power power = powers[level];
    size_t qn = power.zeros + power.n + 2;
    const cut by = {power, lm_barrett_prepare_for(cx, power.limbs, power.n, qn, (size_t)1 << level)};
    lm_each_piece(cx, x, m, powers, level, halve, &by);
    lm_release(cx, level_mark);
  }
  const lm_limb_divisor divisor = lm_limb_divisor_of(base);
  lm_each_piece(cx, x, m, powers, levels, split_leaf, &divisor);
  lm_release(cx, mark);
}
