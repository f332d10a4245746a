// Products and squares of the numbers of vector/form/float_digits.h, two vectors of columns at a time.
//
// One factor is first copied at every shift by a digit. A vector of columns is then a dot product of those
// copies with the other factor's digits, on aligned loads alone.
#ifndef LM_VECTOR_FORM_FLOAT_PRODUCT_H
#define LM_VECTOR_FORM_FLOAT_PRODUCT_H

#include "vector/form/float_digits.h"

LM_INLINE size_t lm_float_vectors(size_t n, size_t ways) { return lm_ceil_div(n * ways, LM_DOUBLE_LANES); }

LM_INLINE size_t lm_float_copies(size_t n, size_t ways) {
  return (lm_float_vectors(n, ways) + 3) * (LM_DOUBLE_LANES / ways);
}

// Returns the copies, where copy t ends with digit t of a. A vector's length of zero copies lies on either
// side.
LM_INLINE const lm_doubles *lm_float_copy_shifts(lm_doubles *copies, const lm_float *a, size_t n,
                                                 size_t ways) {
  const size_t step = LM_DOUBLE_LANES / ways;
  lm_doubles *next = copies;
  LM_UNROLL
  for (size_t i = 0; i < step; i++) *next++ = lm_all(0);
  lm_doubles below = lm_all(0);
  for (size_t v = lm_float_vectors(n, ways); v > 0; v--, a += LM_DOUBLE_LANES) {
    lm_doubles x = lm_doubles_load(a);
    LM_UNROLL
    for (size_t i = step; i-- > 1;) *next++ = lm_raise(x, below, i * ways);
    *next++ = below = x;
  }
  LM_UNROLL
  for (size_t i = step; i-- > 1;) *next++ = lm_raise(lm_all(0), below, i * ways);
  LM_UNROLL
  for (size_t i = 0; i <= step; i++) *next++ = lm_all(0);
  return copies + step;
}

// A square takes each cross term once and each digit's square by half, and then doubles. These are the
// weights of a row's lanes, when the first lane's digit lies `ahead` places above the row's own.
LM_INLINE lm_doubles lm_float_weights(int ahead, size_t ways) {
  lm_doubles weights;
  LM_UNROLL
  for (size_t lane = 0; lane < LM_DOUBLE_LANES; lane++) {
    int places = ahead + (int)(lane / ways);
    weights[lane] = 0.5 * ((places > 0) + (places >= 0));
  }
  return weights;
}

// Two vectors of columns, on their way down the rows. Even and odd rows have their own sums, whose biases
// cancel.
typedef struct {
  lm_exact_sum sums[2][2];
  const lm_float *row;     // the last digit taken
  const lm_doubles *copy;  // what that multiplied in the first vector
} lm_float_pair;

// Adds the next `count` rows to vectors [from, to).
LM_INLINE void lm_float_add_rows(lm_float_pair *pair, size_t count, size_t from, size_t to, size_t ways) {
  LM_UNROLL
  for (size_t k = 1; k <= count; k++) {
    lm_doubles digit = lm_repeat(pair->row - k * ways, ways);
    LM_UNROLL
    for (size_t v = from; v < to; v++) {
      lm_float_add_product(&pair->sums[v][k % 2], digit, pair->copy + v * (LM_DOUBLE_LANES / ways) + k);
    }
  }
  pair->row -= count * ways;
  pair->copy += count;
}

// Adds the rows of a square that meet its diagonal, which are the last ones taken.
LM_INLINE void lm_float_add_diagonal(lm_float_pair *pair, size_t ways) {
  const size_t step = LM_DOUBLE_LANES / ways;
  LM_UNROLL
  for (size_t k = 0; k < step; k++) {
    lm_doubles digit = lm_repeat(pair->row + k * ways, ways);
    LM_UNROLL
    for (size_t v = 0; v < 2; v++) {
      int ahead = (int)(v * step) - 2 * (int)k;
      if (ahead + (int)step <= 0) continue;
      lm_doubles weighed = digit;
      if (ahead <= 0) weighed *= lm_float_weights(ahead, ways);
      lm_float_add_product(&pair->sums[v][k % 2], weighed, pair->copy + v * step - k);
    }
  }
}

// r = a b, or a^2 if `square`, as 2n columns padded with zeros to whole pairs of vectors.
// Needs: a and b are padded to whole vectors; work has lm_float_copies(n) vectors.
LM_INLINE void lm_float_product(lm_float *r, const lm_float *a, const lm_float *b, size_t n, lm_doubles *work,
                                const lm_float_base *base, size_t ways, bool square) {
  const size_t step = LM_DOUBLE_LANES / ways;
  const lm_doubles *copies = lm_float_copy_shifts(work, a, n, ways) + step - 1;
  lm_doubles below = lm_all(0);
  for (size_t column = 0; column < 2 * n; column += 2 * step, r += 2 * (size_t)LM_DOUBLE_LANES) {
    size_t first = column >= n ? column + 1 - n : 0;
    size_t end = square ? column / 2 : lm_min(column + 2 * step, n);
    lm_float_pair pair = {
        {{{.high = base->bias}, {.high = -base->bias}}, {{.high = base->bias}, {.high = -base->bias}}},
        b + end * ways,
        copies + column - end};
    if (square) lm_float_add_diagonal(&pair, ways);
    if (!square && end == column + 2 * step) {
      lm_float_add_rows(&pair, step, 1, 2, ways);
      end -= step;
    }
    size_t count = end - lm_min(first, end);
    bool ragged = first > 0 && count >= step;
    if (ragged) count -= step;
    if (count & 1) lm_float_add_rows(&pair, 1, 0, 2, ways);
    if (count & 2) lm_float_add_rows(&pair, 2, 0, 2, ways);
    for (count /= 4; count > 0; count--) lm_float_add_rows(&pair, 4, 0, 2, ways);
    if (ragged) lm_float_add_rows(&pair, step, 0, 1, ways);
    LM_UNROLL
    for (size_t v = 0; v < 2; v++) {
      const lm_exact_sum *sums = pair.sums[v];
      lm_exact_sum sum = {sums[0].high + sums[1].high, sums[0].low + sums[1].low};
      lm_doubles columns = lm_float_columns(&below, sum, base, ways);
      if (square) columns += columns;
      lm_doubles_store(r + v * LM_DOUBLE_LANES, columns);
    }
  }
}

#endif
