// The extended gcd and the modular inverse.
//
// Inside this file the cofactors satisfy
//
//   g = x a - y b,   0 < x <= b / g,   0 <= y < a / g,
//
// and the pair (y, x) holds them. For a = b = g they are x = 1 and y = 0. Now let (a, b) = M (a', b'), where
// M = (p q; r s) has no negative entry and the determinant 1, so p and s are at least 1. Given the cofactors
// of (a', b'), take (y, x) = M (y', x'). Then all three conditions carry over:
//
//   x a - y b  =  det(M) (x' a' - y' b')  =  g
//   0  <  s x'  <=  x = r y' + s x'  <=  r a' / g + s b' / g  =  b / g
//            0  <=  y = p y' + q x'  <   p a' / g + q b' / g  =  a / g
//
// So nothing is ever negative, or longer than the operands. Long numbers are halved by the half-gcd and
// solved from the inside out in that way. Short ones keep one row of M, which gives one cofactor, and a
// division gives the other.
#include "algorithm/div/div.h"
#include "algorithm/gcd/gcd.h"
#include "algorithm/gcd/matrix.h"
#include "algorithm/gcd/reduction.h"
#include "algorithm/mul/mul.h"

enum { Y, X };

// r = a / 2^bits mod m, in [1, m] unless a is 0, by Montgomery's reduction in a few blocks.
// Needs: m is odd; a <= m; r, a and m have n limbs.
static void halve_modulo(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t bits, const lm_limb *m,
                         size_t n) {
  lm_scratch_mark mark = lm_save(cx);
  size_t limbs = lm_limbs_for_bits(bits);
  size_t block = lm_ceil_div(limbs, lm_ceil_div(limbs, n / 3 + 8));
  lm_limb *sum = lm_take(cx, limbs + n + 1);
  sum[n] = cx->kernels->shift_left(sum, a, n, (unsigned)(limbs * LM_LIMB_BITS - bits));
  lm_zero(sum + n + 1, limbs);
  lm_limb *inverse = lm_take(cx, block);
  lm_inverse_2adic(cx, inverse, lm_take_copy(cx, block, m, lm_min(n, block)), block);
  lm_negate(inverse, inverse, block);
  lm_limb *q = lm_take(cx, block);
  lm_limb *product = lm_take(cx, n + block);
  for (size_t done = 0; done < limbs; done += block) {
    block = lm_min(block, limbs - done);
    lm_mul_low(cx, q, sum + done, inverse, block);
    lm_mul(cx, product, m, n, q, block);
    (void)lm_add_into(cx, sum + done, limbs + n + 1 - done, product, n + block);
  }
  // The shift was by under 64 bits, so the sum began at most B^limbs m / 2. It gained less than B^limbs m,
  // which cleared its low limbs. What remains is below 3m / 2, and positive unless a is 0.
  LM_ASSERT(lm_trim(sum, limbs) == 0);
  lm_copy(r, sum + limbs, n);
  if (sum[limbs + n] != 0 || lm_compare(r, m, n) > 0) (void)cx->kernels->sub(r, r, m, n);
  LM_ASSERT(lm_compare(r, m, n) <= 0);
  lm_release(cx, mark);
}

// Finds the cofactor other than `known`, from g = x a - y b.
static void complete(const lm_context *cx, lm_pair *cofactors, size_t known, const lm_pair *operands,
                     const lm_pair *g) {
  const lm_limb *divisor = operands->of[known];
  size_t dn = lm_pair_length(operands, known);
  size_t kn = lm_max(lm_pair_length(cofactors, known), 1);
  size_t on = lm_pair_length(operands, 1 - known);
  lm_limb *product = lm_take(cx, kn + on);
  lm_mul(cx, product, cofactors->of[known], kn, operands->of[1 - known], on);
  (void)(known == X ? lm_sub_from : lm_add_into)(cx, product, kn + on, g->of[0], g->n);
  size_t n = lm_trim(product, kn + on);
  if (n == 0) return;
  lm_divrem(cx, cofactors->of[1 - known], NULL, product, n, divisor, dn);
  lm_pair_trim(cofactors, cofactors->room);
}

// At the end (a, b) = M (g, g), where M = (p q; r s) has the determinant 2^h after h halvings. Hence
//
//   a / g = p + q,   b / g = r + s,   s (a / g) - q (b / g) = p s - q r = 2^h.
//
// Set beside x (a / g) - y (b / g) = 1, that gives x = s / 2^h mod (r + s), and y = q / 2^h mod (p + q). Each
// needs one row, and an odd modulus, which belongs to the operand with fewer trailing zeros. The residue in
// [1, r + s] is the x that is wanted. That of y is below p + q too: it is a unit, or else p + q is 1
// and q is 0.
static void solve_by_one_row(const lm_context *cx, lm_pair *cofactors, lm_pair *rest, bool both) {
  size_t n = rest->n;
  size_t i = lm_lowest_bit(rest->of[X]) <= lm_lowest_bit(rest->of[Y]) ? X : Y;
  bool completes = both || i == Y;
  lm_pair operands = completes ? lm_pair_of(cx, n, rest->of[0], n, rest->of[1], n) : *rest;
  lm_gcd_state state = {.rest = *rest};
  lm_keep_row(cx, &state, i, n);
  lm_reduce_to_gcd(cx, &state);
  *rest = state.rest;

  const lm_pair *row = &state.rows[i];
  if (state.halvings == 0) {
    lm_copy(cofactors->of[i], row->of[1], row->n);
  } else {
    lm_limb *modulus = row->of[0];
    (void)cx->kernels->add(modulus, row->of[0], row->of[1], row->n + 1);
    size_t mn = lm_trim(modulus, row->n + 1);
    halve_modulo(cx, cofactors->of[i], row->of[1], state.halvings, modulus, mn);
  }
  lm_pair_trim(cofactors, n);
  if (completes) complete(cx, cofactors, i, &operands, rest);
}

// Reduces the positive pair rest to (g, g), and returns (y, x) in scratch. Unless `both`, y is undefined.
static lm_pair solve(const lm_context *cx, lm_pair *rest, bool both) {
  const size_t n = rest->n;
  lm_pair cofactors = lm_pair_of(cx, n + 1, rest->of[0], 0, rest->of[1], 0);
  lm_scratch_mark mark = lm_save(cx);
  if (n < cx->thresholds->gcd_extended_half || lm_pair_order(rest) == 0) {
    solve_by_one_row(cx, &cofactors, rest, both);
  } else {
    lm_gcd_state state = {.rest = *rest};
    if (both) lm_keep_row(cx, &state, Y, lm_pair_length(rest, Y));
    lm_keep_row(cx, &state, X, lm_pair_length(rest, X));
    lm_half_gcd(cx, &state);
    while (state.rest.n > lm_min(n / 2 + 2, n - 1) && lm_euclid_step(cx, &state, 0)) {
    }
    *rest = state.rest;
    lm_pair inner = solve(cx, rest, true);
    lm_matrix_times_column(cx, &cofactors, state.rows, &inner);
  }
  LM_ASSERT(cofactors.n <= n && lm_pair_length(&cofactors, X) > 0);
  lm_release(cx, mark);
  return cofactors;
}

// a / g - cofactor, in n limbs of scratch. Needs: a has an <= n limbs, with a[an - 1] != 0.
static lm_limb *opposite(const lm_context *cx, const lm_limb *cofactor, size_t n, const lm_limb *a, size_t an,
                         const lm_pair *g) {
  lm_limb *r = lm_take_copy(cx, n, a, an);
  if (!lm_gcd_is_one(g)) {
    lm_divrem(cx, r, NULL, a, an, g->of[0], g->n);
    lm_zero(r + an - g->n + 1, g->n - 1);
  }
  LM_ASSERT(lm_compare(r, cofactor, n) >= 0);
  (void)cx->kernels->sub(r, r, cofactor, n);
  return r;
}

static size_t copy_trimmed(lm_limb *r, const lm_limb *a, size_t n) {
  n = lm_trim(a, n);
  lm_copy(r, a, n);
  return n;
}

lm_bezout lm_gcd_extended(const lm_context *cx, lm_limb *g, lm_limb *x, lm_limb *y, const lm_limb *a,
                          size_t an, const lm_limb *b, size_t bn) {
  an = lm_trim(a, an);
  bn = lm_trim(b, bn);
  if (an == 0 || bn == 0) {
    x[0] = y[0] = 1;
    return (lm_bezout){.gn = lm_gcd(cx, g, a, an, b, bn), .xn = an > 0, .yn = bn > 0};
  }
  lm_scratch_mark mark = lm_save(cx);
  size_t n = lm_max(an, bn);
  lm_pair rest = lm_pair_of(cx, n, a, an, b, bn);
  lm_pair cofactors = solve(cx, &rest, true);

  // The only other small solution is g = (a / g - y) b - (b / g - x) a.
  lm_limb *other_x = opposite(cx, cofactors.of[X], n, b, bn, &rest);
  bool negative = lm_compare(other_x, cofactors.of[X], n) < 0;
  lm_bezout result = {.gn = copy_trimmed(g, rest.of[0], rest.n)};
  result.xn = copy_trimmed(x, negative ? other_x : cofactors.of[X], n);
  result.yn = copy_trimmed(y, negative ? opposite(cx, cofactors.of[Y], n, a, an, &rest) : cofactors.of[Y], n);
  result.x_negative = negative && result.xn > 0;
  result.y_negative = !negative && result.yn > 0;
  lm_release(cx, mark);
  return result;
}

bool lm_invert(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *m, size_t mn) {
  lm_zero(r, mn);
  mn = lm_trim(m, mn);
  if (mn == 1 && m[0] == 1) return true;
  lm_scratch_mark mark = lm_save(cx);
  lm_pair rest = lm_pair_of_residue(cx, a, lm_trim(a, an), m, mn);
  if (lm_pair_length(&rest, 0) > 0) lm_copy(r, solve(cx, &rest, false).of[X], mn);
  bool invertible = lm_gcd_is_one(&rest);
  lm_release(cx, mark);
  return invertible;
}
