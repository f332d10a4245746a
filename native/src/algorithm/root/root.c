// The k-th root by Newton's iteration x + (a - x^k) / (k x^(k - 1)), which nearly doubles the bits that are
// right (Brent and Zimmermann, "Modern Computer Arithmetic", 1.5.2). Doubles find the first bits.
//
// Powers keep only a few limbs more than the root has, so the time depends on the root's length and on log k.
// A whole power is computed only when a is a perfect power, or very near one.
#include "algorithm/root/root.h"

#include "algorithm/div/div.h"
#include "algorithm/mul/methods.h"

enum {
  // A power loses a part in B^(limbs - 1) at each truncation, and less than 2k < B such parts in all. With
  // this many limbs beyond the root's, its error stays within the lowest UNSURE_LIMBS.
  GUARD_LIMBS = 4,
  UNSURE_LIMBS = 2,
  FRACTION_BITS = 16,  // that are right in the last approximation
  GUESSED_BITS = 46,   // that are right in the first
};

// limbs B^exponent, with no leading zero limb.
typedef struct {
  lm_limb *limbs;
  size_t n;
  ptrdiff_t exponent;
} number;

typedef struct {
  const lm_limb *a;
  size_t n;
  size_t bits;
  size_t degree;
  size_t root_bits;
} radicand;

// Keeps the top `limit` limbs of a product of n limbs.
static void truncate_into(number *x, const lm_limb *product, size_t n, size_t limit) {
  n = lm_trim(product, n);
  x->n = lm_min(n, limit);
  x->exponent += (ptrdiff_t)(n - x->n);
  lm_copy(x->limbs, product + n - x->n, x->n);
}

// x^k from below, in limit limbs of scratch with one to spare. Needs: k >= 1; limit >= x.n.
static number truncated_power(const lm_context *cx, number x, size_t k, size_t limit) {
  number power = {lm_take_copy(cx, limit + 1, x.limbs, x.n), x.n, x.exponent};
  lm_limb *product = lm_take(cx, 2 * limit);
  for (unsigned bit = LM_LIMB_BITS - 1 - lm_leading_zeros(k); bit-- > 0;) {
    lm_sqr(cx, product, power.limbs, power.n);
    power.exponent *= 2;
    truncate_into(&power, product, 2 * power.n, limit);
    if ((k >> bit) % 2 == 1) {
      lm_mul(cx, product, power.limbs, power.n, x.limbs, x.n);
      power.exponent += x.exponent;
      truncate_into(&power, product, power.n + x.n, limit);
    }
  }
  return power;
}

// Whether x > a. Needs: x.exponent >= 0.
static bool is_above(number x, const radicand *a) {
  size_t n = x.n + (size_t)x.exponent;
  return n != a->n ? n > a->n : lm_compare(x.limbs, a->a + x.exponent, x.n) > 0;
}

// Whether x^k > a, exactly, for an integer x. The scratch that it takes is left to the caller.
static bool exceeds_root(const lm_context *cx, number x, const radicand *a) {
  number power = truncated_power(cx, x, a->degree, x.n + GUARD_LIMBS);
  if (power.exponent == 0 || is_above(power, a)) return is_above(power, a);
  power.limbs[power.n] = lm_increase(power.limbs + UNSURE_LIMBS, power.n - UNSURE_LIMBS, 1);
  power.n = lm_trim(power.limbs, power.n + 1);
  if (!is_above(power, a)) return false;
  lm_limb *whole = lm_take(cx, lm_pow_limbs(x.limbs, x.n, a->degree));
  return is_above((number){whole, lm_pow(cx, whole, x.limbs, x.n, a->degree), 0}, a);
}

// The root over 2^(root_bits - 1), from the series of the logarithm and the exponential. Their terms end
// below 2^-53, and their roundings come to a few times that.
static double guess_mantissa(const radicand *a) {
  enum { TERMS = 17, TOP_BITS = 63 };
  const double log_of_2 = 0x1.62e42fefa39efp-1;
  lm_limb top = a->bits > TOP_BITS ? lm_bits_at_ct(a->a, a->n, a->bits - TOP_BITS, TOP_BITS)
                                   : a->a[0] << (TOP_BITS - a->bits);
  double mantissa = (double)(int64_t)top * 0x1p-62;
  double z = (mantissa - 1) / (mantissa + 1);
  double sum = 0;
  LM_UNROLL
  for (int i = TERMS - 1; i >= 0; i--) sum = sum * (z * z) + 2.0 / (2 * i + 1);
  double log = ((double)((a->bits - 1) % a->degree) * log_of_2 + z * sum) / (double)a->degree;
  double power = 1;
  LM_UNROLL
  for (int i = TERMS; i > 0; i--) power = 1 + power * (log * (1.0 / i));
  return power;
}

// The limbs of a from `from` up, with zeros below its lowest, in n limbs of scratch that hold them all.
static lm_limb *limbs_from(const lm_context *cx, const radicand *a, ptrdiff_t from, size_t n) {
  size_t zeros = from < 0 ? (size_t)-from : 0;
  size_t first = from < 0 ? 0 : (size_t)from;
  lm_limb *r = lm_take(cx, n);
  lm_zero(r, zeros);
  lm_extend(r + zeros, n - zeros, a->a + first, a->n - first);
  return r;
}

// x = the step from y. The correction is half as long as x, and so is the division.
// Needs: x is zero, with room for the result; x.exponent <= y.exponent.
static void newton_step(const lm_context *cx, number x, number y, const radicand *a) {
  size_t fresh = (size_t)(y.exponent - x.exponent);
  lm_copy(x.limbs + fresh, y.limbs, y.n);
  number power = truncated_power(cx, y, a->degree - 1, x.n + 1);
  size_t n = fresh + power.n + y.n;
  lm_limb *product = lm_take(cx, n);
  lm_zero(product, fresh);
  lm_mul(cx, product + fresh, power.limbs, power.n, y.limbs, y.n);
  lm_limb *error = limbs_from(cx, a, power.exponent + x.exponent, n + 1);
  bool too_large = lm_distance(cx, error, error, n + 1, product, n);

  power.limbs[power.n] = cx->kernels->mul_1(power.limbs, power.limbs, power.n, a->degree);
  size_t dn = lm_trim(power.limbs, power.n + 1);
  n = lm_trim(error, n + 1);
  if (n < dn) return;
  lm_divrem(cx, error, NULL, error, n, power.limbs, dn);
  (void)(too_large ? lm_sub_from : lm_add_into)(cx, x.limbs, x.n, error, lm_trim(error, n - dn + 1));
}

// The root to within a part in 2^bits, in scratch. Its last unit is below an eighth of that.
// Needs: bits <= root_bits + FRACTION_BITS.
static number approximate_root(const lm_context *cx, const radicand *a, size_t bits) {
  size_t above = (a->root_bits + LM_LIMB_BITS - bits - 4) / LM_LIMB_BITS;
  size_t length = a->root_bits + LM_LIMB_BITS - above * LM_LIMB_BITS;
  size_t n = length / LM_LIMB_BITS + 1;
  number x = {lm_take_copy(cx, n, a->a, 0), n, (ptrdiff_t)above - 1};
  if (bits <= GUESSED_BITS) {
    lm_wide guess = lm_join((lm_limb)(int64_t)(guess_mantissa(a) * 0x1p61), 0) >> (126 - length);
    x.limbs[0] = lm_low(guess);
    x.limbs[n - 1] |= lm_high(guess);
  } else {
    // A step turns a relative error e into about k e^2 / 2.
    size_t degree_bits = LM_LIMB_BITS - lm_leading_zeros(a->degree);
    lm_scratch_mark mark = lm_save(cx);
    newton_step(cx, x, approximate_root(cx, a, (bits + degree_bits) / 2 + 1), a);
    lm_release(cx, mark);
  }
  x.n = lm_trim(x.limbs, n);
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
  size_t bits = lm_bit_length(a, n);
  radicand operand = {a, n, bits, degree, lm_ceil_div(bits, degree)};
  number x = approximate_root(cx, &operand, operand.root_bits + FRACTION_BITS);

  // The lowest limb is a fraction. With the error added, the whole part is the root or 1 more.
  const lm_limb error = (lm_limb)1 << (LM_LIMB_BITS - FRACTION_BITS);
  lm_limb *raised = lm_take_copy(cx, x.n + 1, x.limbs, x.n);
  (void)lm_increase(raised, x.n + 1, error);
  number root = {raised + 1, lm_trim(raised + 1, x.n), 0};
  if (raised[0] < 2 * error && exceeds_root(cx, root, &operand)) (void)lm_decrease(root.limbs, root.n, 1);
  lm_extend(s, lm_ceil_div(n, degree), root.limbs, lm_trim(root.limbs, root.n));
  lm_release(cx, mark);
}
