// The binary gcd (Stein, "Computational problems associated with Racah algebra", 1967): subtract the smaller
// odd number from the larger, and halve the difference until it is odd. The highest and lowest words decide
// about thirty steps at a time, as in Pornin, "Optimized binary GCD for modular inversion" (2020), but a run
// ends before any step that is in doubt, so no number ever turns negative.
//
// The passes over the long numbers do not shift. Both numbers gather zeros at the low end, and a window
// slides up over them. The rows of M double in place of that, as in Kaliski, "The Montgomery inverse and its
// applications" (1995).
//
// The Jacobi symbol is followed as (numerator / denominator), where the denominator is one of the two numbers
// and is odd. Bit 1 of `flips` says whether the sign has changed, and its other bits are garbage.
//
//   step                                  the sign changes if             which is bit 1 of
//   numerator -= denominator              never
//   odd x and y trade roles               x = y = 3 mod 4                 x & y
//   numerator /= 2^k, denominator d       k is odd, and d = 3 or 5 mod 8  (k << 1) & ((d + 2) >> 1)
//
// The second line is quadratic reciprocity, and the third is (2 / d)^k. For d = 1, 3, 5 and 7 mod 8, d + 2 is
// 3, 5, 7 and 1, so its bit 2 marks just the middle two.
#include "algorithm/gcd/reduction.h"

// state->rest holds a 2^offset and b 2^offset. The limb below the window can be read, and is zero.
typedef struct {
  lm_gcd_state *state;
  unsigned offset;      // below 64
  lm_limb denominator;  // of the Jacobi symbol, which is followed here at no cost even if nobody asks for it
  lm_limb flips;
} window;

LM_INLINE lm_limb low_word(const window *w, size_t i) {
  const lm_limb *a = w->state->rest.of[i];
  return lm_low(lm_join(a[1], a[0]) >> (w->offset % LM_LIMB_BITS));
}

LM_INLINE lm_limb high_word(const lm_limb *top, unsigned zeros) {
  return lm_high(lm_join(top[0], top[-1]) << (zeros % LM_LIMB_BITS));
}

// Makes number i the denominator, by reciprocity if it was the numerator. Needs: both numbers are odd.
LM_INLINE void make_denominator(window *w, size_t i) {
  LM_ASSERT((low_word(w, 0) & low_word(w, 1) & 1) != 0);
  w->flips ^= (0 - (w->denominator ^ i)) & low_word(w, 0) & low_word(w, 1);
  w->denominator = i;
}

// Moves the window past `bits` zeros that both numbers have.
LM_INLINE void slide(window *w, size_t bits) {
  lm_pair *rest = &w->state->rest;
  size_t limbs = (w->offset + bits) / LM_LIMB_BITS;
  w->offset = (w->offset + bits) % LM_LIMB_BITS;
  rest->of[0] += limbs;
  rest->of[1] += limbs;
  rest->room -= limbs;
  lm_pair_trim(rest, rest->n - limbs);
}

// Halves number i until it is odd. Needs: it is the numerator, or odd already.
static void make_odd(const lm_context *cx, window *w, size_t i) {
  lm_gcd_state *state = w->state;
  size_t zeros = lm_lowest_bit(state->rest.of[i]) - w->offset;
  if (zeros == 0) return;
  LM_ASSERT((low_word(w, 1 - i) & 1) != 0);
  lm_pair_halve(cx, &state->rest, i, zeros);
  lm_pair_double(cx, &state->rows[0], i, zeros);
  lm_pair_double(cx, &state->rows[1], i, zeros);
  state->halvings += zeros;
  w->flips ^= zeros << 1 & (low_word(w, 1 - i) + 2) >> 1;
}

// One step on the whole numbers. Returns false if they are equal.
static bool take_exact_step(const lm_context *cx, window *w) {
  lm_pair *rest = &w->state->rest;
  int order = lm_pair_order(rest);
  if (order == 0) return false;
  size_t i = order < 0;
  make_denominator(w, 1 - i);
  (void)cx->kernels->sub(rest->of[i], rest->of[i], rest->of[1 - i], rest->n);
  const lm_limb one = 1;
  lm_record_quotient(cx, w->state, i, &one, 1);
  make_odd(cx, w, i);
  return true;
}

// Returns false if the numbers agree in nearly all of their top word or of their low word.
LM_INLINE bool take_run(const lm_context *cx, window *w, lm_binary_steps_kernel *steps, bool jacobi) {
  lm_pair *rest = &w->state->rest;
  size_t top = rest->n - 1;
  unsigned zeros = lm_leading_zeros(rest->of[0][top] | rest->of[1][top]);
  const lm_limb high[2] = {high_word(rest->of[0] + top, zeros), high_word(rest->of[1] + top, zeros)};
  const lm_limb low[2] = {low_word(w, 0), low_word(w, 1)};
  make_denominator(w, 1);
  lm_limb_matrix run;
  unsigned halvings = steps(&run, high, low, jacobi ? &w->flips : NULL);

  // The kernel keeps the denominator second, and each of its swaps negates the determinant. After an odd
  // number of them, swapping the columns puts the numbers back in their own places, and so the denominator
  // first.
  lm_limb determinant =
      (lm_limb)run.at[0][0] * (lm_limb)run.at[1][1] - (lm_limb)run.at[0][1] * (lm_limb)run.at[1][0];
  size_t traded = determinant >> (LM_LIMB_BITS - 1);
  LM_ASSERT((traded != 0 ? 0 - determinant : determinant) == (lm_limb)1 << halvings);
  w->denominator = 1 - traded;
  if (halvings == 0) return false;
  lm_limb_matrix m = {
      {{run.at[0][traded], run.at[0][1 - traded]}, {run.at[1][traded], run.at[1][1 - traded]}}};
  LM_ASSERT(rest->n < rest->room);
  rest->n++;
  lm_take_steps(cx, w->state, &m);
  w->state->halvings += halvings;
  slide(w, halvings);
  return true;
}

void lm_binary_gcd(const lm_context *cx, lm_gcd_state *state) {
  lm_scratch_mark mark = lm_save(cx);
  lm_pair result = state->rest;
  lm_jacobi_state *jacobi = state->jacobi;
  state->jacobi = NULL;

  // With their zeros the numbers are det(M) M^-1 (a, b) = (s a - q b, p b - r a), for M = (p q; r s). Since
  // s <= b and p <= a, both are below B^2n.
  size_t n = result.n;
  state->rest.room = 2 * n + 1;
  lm_limb *starts[2];
  for (size_t i = 0; i < 2; i++) {
    starts[i] = lm_take(cx, 1 + state->rest.room) + 1;
    starts[i][-1] = 0;
    lm_extend(starts[i], state->rest.room, result.of[i], n);
    state->rest.of[i] = starts[i];
  }
  window w = {state, 0, jacobi != NULL ? jacobi->denominator : 0, 0};
  size_t common_zeros = lm_min(lm_lowest_bit(starts[0]), lm_lowest_bit(starts[1]));
  slide(&w, common_zeros);
  make_odd(cx, &w, 0);
  make_odd(cx, &w, 1);

  lm_binary_steps_kernel *steps = cx->kernels->binary_steps;
  while (take_run(cx, &w, steps, jacobi != NULL) || take_exact_step(cx, &w)) {
  }

  size_t limbs = (size_t)(state->rest.of[0] - starts[0]);
  lm_pair whole = {{starts[0], starts[1]}, limbs + state->rest.n, 2 * n + 1};
  lm_pair_halve(cx, &whole, 0, limbs * LM_LIMB_BITS + w.offset - common_zeros);
  lm_pair_set_both(&result, starts[0]);
  state->rest = result;
  state->jacobi = jacobi;
  if (jacobi != NULL) jacobi->flips ^= w.flips;
  lm_release(cx, mark);
}
