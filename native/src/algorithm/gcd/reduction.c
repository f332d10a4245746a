#include "algorithm/gcd/reduction.h"

#include "algorithm/div/div.h"
#include "algorithm/mul/mul.h"

lm_pair lm_pair_of(const lm_context *cx, size_t room, const lm_limb *a, size_t an, const lm_limb *b,
                   size_t bn) {
  lm_pair pair = {{lm_take_copy(cx, room, a, an), lm_take_copy(cx, room, b, bn)}, 0, room};
  lm_pair_trim(&pair, lm_max(an, bn));
  return pair;
}

lm_pair lm_pair_of_residue(const lm_context *cx, const lm_limb *a, size_t an, const lm_limb *b, size_t bn) {
  lm_pair pair = lm_pair_of(cx, bn, a, an <= bn ? an : 0, b, bn);
  if (an > bn) lm_divrem(cx, NULL, pair.of[0], a, an, b, bn);
  return pair;
}

void lm_pair_set_both(lm_pair *pair, const lm_limb *a) {
  lm_copy(pair->of[0], a, pair->n);
  lm_copy(pair->of[1], a, pair->n);
  lm_pair_trim(pair, pair->n);
}

void lm_pair_halve(const lm_context *cx, lm_pair *pair, size_t i, size_t bits) {
  lm_limb *a = pair->of[i];
  size_t limbs = bits / LM_LIMB_BITS;
  (void)cx->kernels->shift_right(a, a + limbs, pair->n - limbs, bits % LM_LIMB_BITS);
  lm_zero(a + pair->n - limbs, limbs);
  lm_pair_trim(pair, pair->n);
}

void lm_pair_double(const lm_context *cx, lm_pair *pair, size_t i, size_t bits) {
  size_t n = lm_pair_length(pair, i);
  if (n == 0) return;
  lm_limb *a = pair->of[i];
  size_t limbs = bits / LM_LIMB_BITS;
  a[limbs + n] = cx->kernels->shift_left(a + limbs, a, n, bits % LM_LIMB_BITS);
  lm_zero(a, limbs);
  lm_pair_trim(pair, lm_max(pair->n, limbs + n + 1));
}

// A row has a spare limb, for the products that may or may not reach it.
void lm_keep_row(const lm_context *cx, lm_gcd_state *state, size_t i, size_t limbs) {
  const lm_limb one = 1;
  state->rows[i] = lm_pair_of(cx, limbs + 1, &one, i == 0, &one, i == 1);
}

void lm_take_steps(const lm_context *cx, lm_gcd_state *state, const lm_limb_matrix *m) {
  lm_apply_kernel *apply = cx->kernels->apply;
  lm_limb_matrix adjugate = {{{m->at[1][1], -m->at[0][1]}, {-m->at[1][0], m->at[0][0]}}};
  apply(state->rest.of[0], state->rest.of[1], state->rest.n, &adjugate);
  lm_limb_matrix transpose = {{{m->at[0][0], m->at[1][0]}, {m->at[0][1], m->at[1][1]}}};
  for (lm_pair *row = state->rows; row < state->rows + 2; row++) {
    if (row->room == 0) continue;
    apply(row->of[0], row->of[1], row->n + 1, &transpose);
    row->n += (row->of[0][row->n] | row->of[1][row->n]) != 0;
  }
  state->moved = true;
}

// Entry 1 - i of the row grows by q times entry i.
static void add_multiple(const lm_context *cx, lm_pair *row, size_t i, const lm_limb *q, size_t qn) {
  size_t n = lm_pair_length(row, i);
  if (n == 0) return;
  lm_limb *sum = row->of[1 - i];
  if (qn == 1) {
    (void)lm_increase(sum + n, row->room - n, cx->kernels->addmul_1(sum, row->of[i], n, q[0]));
  } else {
    lm_scratch_mark mark = lm_save(cx);
    lm_limb *product = lm_take(cx, n + qn);
    lm_mul(cx, product, row->of[i], n, q, qn);
    (void)lm_add_into(cx, sum, row->room, product, n + qn);
    lm_release(cx, mark);
  }
  lm_pair_trim(row, lm_min(row->n + qn, row->room));
}

void lm_record_quotient(const lm_context *cx, lm_gcd_state *state, size_t i, const lm_limb *q, size_t qn) {
  add_multiple(cx, &state->rows[0], i, q, qn);
  add_multiple(cx, &state->rows[1], i, q, qn);
  if (state->jacobi != NULL) lm_jacobi_subtract(state->jacobi, i, q[0]);
  state->moved = true;
}
