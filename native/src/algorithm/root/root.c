// The k-th root by Newton's iteration ((k - 1) x + a / x^(k - 1)) / k, which nearly doubles the bits that are
// right (Brent and Zimmermann, "Modern Computer Arithmetic", 1.5.2). Bisection finds the first few bits.
//
// Powers keep only a few limbs more than the root has, so the time depends on the root's length and on log k.
// A whole power is computed only when a is a perfect power, or very near one.
#include "algorithm/root/root.h"

#include "algorithm/div/div.h"
#include "algorithm/mul/mul.h"

// A power loses a part in B^(limbs - 1) at each truncation, and less than 2k < B such parts in all. Its error
// therefore stays within the two lowest of these extra limbs.
enum { GUARD_LIMBS = 4, UNSURE_LIMBS = 2 };

// limbs B^dropped, with no leading zero limb.
typedef struct {
  lm_limb *limbs;
  size_t n;
  size_t dropped;
} number;

typedef struct {
  const lm_limb *a;
  size_t n;
  size_t bits;
  size_t degree;
} radicand;

// Keeps the top `limit` limbs of a product of n limbs.
static void truncate_into(number *x, const lm_limb *product, size_t n, size_t limit) {
  n = lm_trim(product, n);
  x->n = lm_min(n, limit);
  x->dropped += n - x->n;
  lm_copy(x->limbs, product + n - x->n, x->n);
}

// x^exponent from below, in scratch with a limb to spare. Needs: x != 0; exponent >= 1.
static number truncated_power(const lm_context *cx, const lm_limb *x, size_t n, size_t exponent) {
  n = lm_trim(x, n);
  size_t limit = n + GUARD_LIMBS;
  number power = {lm_take_copy(cx, limit + 1, x, n), n, 0};
  lm_limb *product = lm_take(cx, 2 * limit);
  for (unsigned bit = LM_LIMB_BITS - 1 - lm_leading_zeros(exponent); bit-- > 0;) {
    lm_sqr(cx, product, power.limbs, power.n);
    power.dropped *= 2;
    truncate_into(&power, product, 2 * power.n, limit);
    if ((exponent >> bit) % 2 == 1) {
      lm_mul(cx, product, power.limbs, power.n, x, n);
      truncate_into(&power, product, power.n + n, limit);
    }
  }
  return power;
}

// floor(a / 2^shift), in scratch. Needs: shift < a->bits.
static number scaled_down(const lm_context *cx, const radicand *a, size_t shift) {
  size_t n = a->n - shift / LM_LIMB_BITS;
  lm_limb *limbs = lm_take(cx, n);
  (void)cx->kernels->shift_right(limbs, a->a + shift / LM_LIMB_BITS, n, shift % LM_LIMB_BITS);
  return (number){limbs, lm_trim(limbs, n), 0};
}

// Whether x 2^shift > a. The scratch that it takes is left to the caller.
static bool is_above(const lm_context *cx, number x, size_t shift, const radicand *a) {
  shift += x.dropped * LM_LIMB_BITS;
  size_t bits = lm_bit_length(x.limbs, x.n) + shift;
  if (bits != a->bits) return bits > a->bits;
  return lm_compare(x.limbs, scaled_down(cx, a, shift).limbs, x.n) > 0;
}

// Whether x^k > a, exactly.
static bool exceeds_root(const lm_context *cx, const lm_limb *x, size_t n, const radicand *a) {
  lm_scratch_mark mark = lm_save(cx);
  number power = truncated_power(cx, x, n, a->degree);
  bool exceeds = is_above(cx, power, 0, a);
  if (!exceeds && power.dropped > 0) {
    power.limbs[power.n] = lm_increase(power.limbs + UNSURE_LIMBS, power.n - UNSURE_LIMBS, 1);
    power.n = lm_trim(power.limbs, power.n + 1);
    if (is_above(cx, power, 0, a)) {
      n = lm_trim(x, n);
      lm_limb *whole = lm_take(cx, lm_pow_limbs(x, n, a->degree));
      exceeds = is_above(cx, (number){whole, lm_pow(cx, whole, x, n, a->degree), 0}, 0, a);
    }
  }
  lm_release(cx, mark);
  return exceeds;
}

// The root of a / 2^(k skipped), which has `bits` < 64 bits, within 1.
static lm_limb bisect(const lm_context *cx, const radicand *a, size_t bits, size_t skipped) {
  lm_limb x = (lm_limb)1 << (bits - 1);
  for (lm_limb bit = x / 2; bit > 0; bit /= 2) {
    lm_scratch_mark mark = lm_save(cx);
    lm_limb trial = x | bit;
    if (!is_above(cx, truncated_power(cx, &trial, 1, a->degree), a->degree * skipped, a)) x = trial;
    lm_release(cx, mark);
  }
  return x;
}

// One step toward the root of a / 2^(k skipped). The top one of the n limbs of x is zero before and after.
static void newton_step(const lm_context *cx, lm_limb *x, size_t n, const radicand *a, size_t skipped) {
  lm_scratch_mark mark = lm_save(cx);
  number power = truncated_power(cx, x, n, a->degree - 1);
  number top = scaled_down(cx, a, a->degree * skipped + power.dropped * LM_LIMB_BITS);
  lm_divrem(cx, top.limbs, NULL, top.limbs, top.n, power.limbs, power.n);
  (void)cx->kernels->mul_1(x, x, n, a->degree - 1);
  (void)lm_add_into(cx, x, n, top.limbs, top.n - power.n + 1);
  (void)lm_divrem_1(cx, x, x, n, a->degree);
  lm_release(cx, mark);
}

static size_t room_for(size_t bits) { return lm_limbs_for_bits(bits + 1) + 1; }

// The root of a / 2^(k skipped), which has `bits` bits, within 2, in room_for(bits) limbs of scratch.
static lm_limb *approximate_root(const lm_context *cx, const radicand *a, size_t bits, size_t skipped) {
  size_t n = room_for(bits);
  lm_limb *x = lm_take(cx, n + 1);
  lm_zero(x, n + 1);
  size_t degree_bits = LM_LIMB_BITS - lm_leading_zeros(a->degree);
  if (bits <= degree_bits + 8) {
    x[0] = bisect(cx, a, bits, skipped);
    return x;
  }
  // A step turns an error e into about k e^2 / 2x, which this many bits keep under 1/8.
  size_t known = (bits + degree_bits) / 2 + 3;
  size_t fresh = bits - known;
  const lm_limb *leading = approximate_root(cx, a, known, skipped + fresh);
  (void)cx->kernels->shift_left(x + fresh / LM_LIMB_BITS, leading, room_for(known), fresh % LM_LIMB_BITS);
  newton_step(cx, x, n, a, skipped);
  return x;
}

void lm_root(const lm_context *cx, lm_limb *s, const lm_limb *a, size_t n, size_t degree) {
  if (degree == 1) {
    lm_copy(s, a, n);
    return;
  }
  if (degree == 2) {
    lm_sqrtrem(cx, s, NULL, a, n);
    return;
  }
  lm_scratch_mark mark = lm_save(cx);
  radicand operand = {a, n, lm_bit_length(a, n), degree};
  size_t bits = lm_ceil_div(operand.bits, degree);
  size_t xn = room_for(bits);
  lm_limb *x = approximate_root(cx, &operand, bits, 0);
  if (exceeds_root(cx, x, xn, &operand)) {
    do (void)lm_decrease(x, xn, 1);
    while (exceeds_root(cx, x, xn, &operand));
  } else {
    do (void)lm_increase(x, xn, 1);
    while (!exceeds_root(cx, x, xn, &operand));
    (void)lm_decrease(x, xn, 1);
  }
  size_t sn = lm_ceil_div(n, degree);
  lm_extend(s, sn, x, lm_min(sn, xn));
  lm_release(cx, mark);
}
