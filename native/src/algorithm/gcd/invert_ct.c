// The modular inverse in constant time, by Bernstein and Yang's divsteps ("Fast constant-time gcd computation
// and modular inversion", 2019). From (f, g) = (m, a) and delta = 1/2, each step maps
//
//   (delta, f, g) to (1 - delta, g, (g - f) / 2)               if delta > 0 and g is odd,
//                    (1 + delta, f, (g + (g mod 2) f) / 2)     otherwise.
//
// It looks at the low bits alone, so one word of f and g decides a batch of steps. g ends as 0, and f as the
// gcd or its negative. Beside them run d and e, with f = d a and g = e a modulo m.
#include "algorithm/gcd/gcd.h"
#include "vector/gcd/pair.h"

enum { BATCH = 62 };

// For odd f and 0 <= g <= f <= 2^bits, g is 0 after any number of steps with 4096 steps >= 9437 bits + 1.
// That is the theorem DIVSTEP_ENDTOEND_BITS_SIMPLE, proved in HOL Light for every length.
static size_t batches_for(size_t bits) { return lm_ceil_div(lm_ceil_div(9437 * bits + 1, 4096), BATCH); }

// With the masks of the two conditions above: the step on one pair of values that follow f and g.
LM_INLINE void add_or_trade(lm_limb *f, lm_limb *g, lm_limb positive, lm_limb odd) {
  lm_limb sum = *g + (((*f ^ positive) - positive) & odd);
  *f = lm_choose(positive & odd, *g, *f);
  *g = sum;
}

// Takes a batch of steps on the low words, and returns 2^BATCH times its matrix, in which the magnitudes of a
// row add up to 2^BATCH at most. *zeta is -delta - 1/2, so it is negative when delta is positive.
static lm_limb_matrix divsteps(lm_limb *zeta, lm_limb f, lm_limb g) {
  lm_limb f_row[2] = {1, 0};
  lm_limb g_row[2] = {0, 1};
  lm_limb z = *zeta;
  for (int step = 0; step < BATCH; step++) {
    lm_limb positive = lm_mask_from_bit(z >> (LM_LIMB_BITS - 1));
    lm_limb odd = lm_mask_from_bit(g & 1);
    z = (z ^ (positive & odd)) - 1;
    add_or_trade(&f, &g, positive, odd);
    g >>= 1;
    LM_UNROLL
    for (size_t k = 0; k < 2; k++) {
      add_or_trade(&f_row[k], &g_row[k], positive, odd);
      f_row[k] <<= 1;
    }
  }
  *zeta = z;
  return (lm_limb_matrix){{{(int64_t)f_row[0], (int64_t)f_row[1]}, {(int64_t)g_row[0], (int64_t)g_row[1]}}};
}

static lm_limb sign_mask(const lm_limb *a, size_t n) {
  return lm_mask_from_bit(a[n - 1] >> (LM_LIMB_BITS - 1));
}

// a /= 2^BATCH, in two's complement.
static void shift_down(const lm_context *cx, lm_limb *a, size_t n) {
  lm_limb sign = sign_mask(a, n);
  (void)cx->kernels->shift_right(a, a, n, BATCH);
  a[n - 1] |= sign << (LM_LIMB_BITS - BATCH);
}

// a = -a where the mask is set.
static void negate_if(lm_limb *a, size_t n, lm_limb mask) {
  lm_limb carry = mask & 1;
  for (size_t i = 0; i < n; i++) a[i] = lm_add_carry(a[i] ^ mask, 0, &carry);
}

// Brings d into [0, m), from at most `multiples` m in magnitude. All have n limbs, with room for the sign.
static void reduce(const lm_context *cx, lm_limb *d, const lm_limb *m, size_t n, size_t multiples) {
  unsigned bits = LM_LIMB_BITS - lm_leading_zeros(multiples);
  lm_limb *trial = lm_take(cx, n);
  (void)cx->kernels->addmul_1(d, m, n, (lm_limb)1 << bits);
  for (unsigned shift = bits + 1; shift-- > 0;) {
    (void)cx->kernels->shift_left(trial, m, n, shift);
    lm_choose_ct(d, lm_mask_from_bit(cx->kernels->sub(trial, d, trial, n)), d, trial, n);
  }
}

lm_limb lm_invert_ct(const lm_context *cx, lm_limb *r, const lm_limb *a, const lm_limb *m, size_t n) {
  lm_scratch_mark mark = lm_save(cx);
  lm_apply_kernel *apply = cx->kernels->apply_ct;
  // |f| and |g| never exceed m, while |d| and |e| may gain m in each batch. The products add BATCH bits.
  const size_t fn = n + 1;
  const size_t dn = n + 2;
  const lm_limb *one = lm_take_copy(cx, dn, &(lm_limb){1}, 1);
  const lm_limb *modulus = lm_take_copy(cx, dn, m, n);
  lm_limb *f = lm_take_copy(cx, fn, m, n);
  lm_limb *g = lm_take_copy(cx, fn, a, n);
  lm_limb *d_and_e[2] = {lm_take_copy(cx, dn, one, 0), lm_take_copy(cx, dn, one, 1)};
  const lm_limb minus_inverse = 0 - lm_inverse_mod_limb(m[0]);
  const size_t batches = batches_for(n * LM_LIMB_BITS);
  lm_limb zeta = LM_LIMB_MAX;
  for (size_t batch = 0; batch < batches; batch++) {
    lm_limb_matrix steps = divsteps(&zeta, f[0], g[0]);
    apply(f, g, fn, &steps);
    shift_down(cx, f, fn);
    shift_down(cx, g, fn);
    apply(d_and_e[0], d_and_e[1], dn, &steps);
    for (size_t k = 0; k < 2; k++) {
      lm_limb multiple = d_and_e[k][0] * minus_inverse & (((lm_limb)1 << BATCH) - 1);
      (void)cx->kernels->addmul_1(d_and_e[k], modulus, dn, multiple);
      shift_down(cx, d_and_e[k], dn);
    }
  }
  lm_limb *d = d_and_e[0];
  lm_limb negative = sign_mask(f, fn);
  negate_if(f, fn, negative);
  negate_if(d, dn, negative);
  reduce(cx, d, modulus, dn, batches + 1);
  lm_limb invertible = lm_equal_ct(f, one, fn);
  for (size_t i = 0; i < n; i++) r[i] = d[i] & invertible;
  lm_release(cx, mark);
  return invertible;
}
