// Each entry of a matrix meets several long numbers, so it is made a factor (algorithm/mul/factor.h) once.
// Those numbers are cut into pieces about as long as the entries. One transform length then serves every
// product, and the scratch follows the matrix, not the numbers.
#include "algorithm/gcd/matrix.h"

#include "algorithm/mul/factor.h"

typedef struct {
  lm_mul_plan plan;
  lm_factor at[2][2];
  size_t tail;  // a piece's results are this much longer than it, with a sign
} prepared_matrix;

static lm_factor factor_of(const lm_context *cx, lm_mul_plan plan, const lm_limb *a, size_t n) {
  return lm_factor_of(cx, plan, a, lm_max(lm_trim(a, n), 1));
}

// Prepares m for numbers of `longest` limbs and fewer.
static prepared_matrix prepare(const lm_context *cx, const lm_pair m[2], size_t longest) {
  size_t n = lm_max(m[0].n, m[1].n);
  size_t pieces = lm_max((longest + n / 2) / n, 1);
  prepared_matrix prepared = {.tail = n + 1};
  prepared.plan = lm_plan_products(cx, lm_ceil_div(longest, pieces) + prepared.tail, lm_min(n, longest));
  // Without a transform to share, the numbers are better left whole.
  if (prepared.plan.transform == LM_NO_TRANSFORM)
    prepared.plan = lm_plan_products(cx, longest + prepared.tail, lm_min(n, longest));
  for (size_t i = 0; i < 2; i++) {
    for (size_t j = 0; j < 2; j++) prepared.at[i][j] = factor_of(cx, prepared.plan, m[i].of[j], m[i].n);
  }
  return prepared;
}

static bool is_negative(const lm_limb *a, size_t n) { return a[n - 1] >> (LM_LIMB_BITS - 1) != 0; }

// r += a mod B^length, for an a in two's complement.
static void add_signed(const lm_context *cx, lm_limb *r, size_t length, const lm_limb *a, size_t an) {
  size_t n = lm_min(length, an);
  lm_limb carry = cx->kernels->add(r, r, a, n);
  if (is_negative(a, an)) {
    (void)lm_decrease(r + n, length - n, 1 - carry);
  } else {
    (void)lm_increase(r + n, length - n, carry);
  }
}

// r = entry j of the row x m, or of the column m^-1 x, in two's complement.
static void dot(const lm_context *cx, const prepared_matrix *m, lm_limb *r, size_t length,
                const lm_factor x[2], size_t j, bool inverse) {
  if (inverse) {
    lm_sub_products(cx, m->plan, r, length,
                    (const lm_factor *[]){&m->at[1 - j][1 - j], &x[j], &m->at[j][1 - j], &x[1 - j]});
  } else {
    lm_add_products(cx, m->plan, r, length, (const lm_factor *[]){&x[0], &m->at[0][j], &x[1], &m->at[1][j]});
  }
}

// Multiplies the low n limbs of the pair by m or its inverse in place. What overflows joins the limbs above.
static void multiply(const lm_context *cx, const prepared_matrix *m, lm_pair *pair, size_t n, bool inverse) {
  lm_scratch_mark mark = lm_save(cx);
  size_t piece = lm_min(m->plan.limbs - m->tail, n);
  lm_limb *results[2] = {lm_take(cx, piece + m->tail), lm_take(cx, piece + m->tail)};
  // The highest piece goes first, so that each result overflows only into limbs that are already multiplied.
  for (size_t end = n; end > 0; end -= piece) {
    piece = lm_min(piece, end);
    size_t start = end - piece;
    lm_scratch_mark piece_mark = lm_save(cx);
    const lm_factor x[2] = {factor_of(cx, m->plan, pair->of[0] + start, piece),
                            factor_of(cx, m->plan, pair->of[1] + start, piece)};
    for (size_t j = 0; j < 2; j++) dot(cx, m, results[j], piece + m->tail, x, j, inverse);
    lm_release(cx, piece_mark);
    for (size_t j = 0; j < 2; j++) {
      lm_copy(pair->of[j] + start, results[j], piece);
      add_signed(cx, pair->of[j] + end, pair->room - end, results[j] + piece, m->tail);
    }
  }
  lm_pair_trim(pair, lm_min(lm_max(pair->n, n + m->tail), pair->room));
  lm_release(cx, mark);
}

void lm_take_long_steps(const lm_context *cx, lm_gcd_state *state, const lm_pair m[2], size_t low) {
  lm_scratch_mark mark = lm_save(cx);
  prepared_matrix prepared = prepare(cx, m, lm_max(low, lm_max(state->rows[0].n, state->rows[1].n)));
  multiply(cx, &prepared, &state->rest, low, true);
  for (size_t i = 0; i < 2; i++) {
    lm_pair *row = &state->rows[i];
    if (row->room == 0) continue;
    if (state->moved) {
      multiply(cx, &prepared, row, row->n, false);
    } else {
      row->n = m[i].n;
      for (size_t j = 0; j < 2; j++) lm_copy(row->of[j], m[i].of[j], row->n);
    }
  }
  state->moved = true;
  lm_release(cx, mark);
}

void lm_matrix_times_column(const lm_context *cx, lm_pair *r, const lm_pair m[2], const lm_pair *column) {
  lm_scratch_mark mark = lm_save(cx);
  size_t n = lm_max(m[0].n, m[1].n);
  size_t length = lm_min(n + column->n + 1, r->room);
  lm_mul_plan plan = lm_plan_products(cx, length + 1, lm_min(n, column->n));
  const lm_factor x[2] = {factor_of(cx, plan, column->of[0], column->n),
                          factor_of(cx, plan, column->of[1], column->n)};
  for (size_t i = 0; i < 2; i++) {
    if (m[i].room == 0) continue;
    lm_scratch_mark row_mark = lm_save(cx);
    const lm_factor row[2] = {factor_of(cx, plan, m[i].of[0], m[i].n),
                              factor_of(cx, plan, m[i].of[1], m[i].n)};
    lm_add_products(cx, plan, r->of[i], length, (const lm_factor *[]){&row[0], &x[0], &row[1], &x[1]});
    lm_release(cx, row_mark);
  }
  lm_pair_trim(r, length);
  lm_release(cx, mark);
}
