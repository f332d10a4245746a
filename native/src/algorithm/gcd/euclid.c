// One step of Euclid's algorithm (Elements VII.2; Knuth, TAOCP 4.5.2): a long division of the larger number
// by the smaller. The other algorithms fall back on it when a quotient is too large for them.
#include "algorithm/div/div.h"
#include "algorithm/gcd/reduction.h"

bool lm_euclid_step(const lm_context *cx, lm_gcd_state *state, size_t floor) {
  lm_pair *rest = &state->rest;
  size_t i = lm_pair_order(rest) < 0;
  lm_limb *larger = rest->of[i];
  const lm_limb *smaller = rest->of[1 - i];
  size_t n = rest->n;
  size_t dn = lm_pair_length(rest, 1 - i);
  if (dn <= floor) return false;

  // B^floor is set aside during the division, so that the remainder cannot fall below it.
  (void)lm_decrease(larger + floor, n - floor, 1);
  bool fits = lm_compare(larger, smaller, n) >= 0;
  if (fits) {
    lm_scratch_mark mark = lm_save(cx);
    lm_limb *q = lm_take(cx, n - dn + 1);
    lm_divrem(cx, q, larger, larger, n, smaller, dn);
    lm_zero(larger + dn, n - dn);
    lm_record_quotient(cx, state, i, q, lm_trim(q, n - dn + 1));
    lm_release(cx, mark);
  }
  (void)lm_increase(larger + floor, n - floor, 1);
  lm_pair_trim(rest, n);
  return fits;
}
