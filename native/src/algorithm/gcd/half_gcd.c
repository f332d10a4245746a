// The half-gcd (Schonhage, "Schnelle Berechnung von Kettenbruchentwicklungen", 1971), in the form of Moller's
// paper of 2008. It is Lehmer's idea with the top half of the numbers for a digit: two recursive calls on
// half the length shed a quarter each, and fast products apply their matrices. It takes O(M(n) log n) time.
//
// Top parts of t limbs stay at B^s or above, for s = t / 2 + 1, so their matrix has entries below B^(s - 1).
// With p limbs beneath them, the whole numbers therefore stay above B^p (B^s - B^(s - 1)), and no step is
// ever undone.
#include "algorithm/gcd/matrix.h"
#include "algorithm/gcd/reduction.h"

bool lm_half_gcd_step(const lm_context *cx, lm_gcd_state *state, size_t top) {
  lm_scratch_mark mark = lm_save(cx);
  size_t low = state->rest.n - top;
  lm_gcd_state part = {.rest = {{state->rest.of[0] + low, state->rest.of[1] + low}, top, top},
                       .jacobi = state->jacobi};
  lm_keep_row(cx, &part, 0, top / 2);
  lm_keep_row(cx, &part, 1, top / 2);
  lm_half_gcd(cx, &part);
  if (part.moved) lm_take_long_steps(cx, state, part.rows, low);
  lm_release(cx, mark);
  return part.moved;
}

void lm_half_gcd(const lm_context *cx, lm_gcd_state *state) {
  const size_t n = state->rest.n;
  const size_t floor = n / 2 + 1;
  while (state->rest.n > floor) {
    // The longest top part whose steps respect the floor. At first that is nearly the whole, which would
    // not shorten the recursion, so the top half is taken instead.
    size_t top = 2 * (state->rest.n - floor);
    if (3 * top > 2 * n) top = n / 2;
    if (top >= cx->thresholds->gcd_half_recursion && lm_half_gcd_step(cx, state, top)) continue;
    if (lm_lehmer_step(cx, state, floor, 2)) continue;
    // The last few bits are not worth a division.
    if (state->rest.n == floor + 1 || !lm_euclid_step(cx, state, floor)) return;
  }
}
