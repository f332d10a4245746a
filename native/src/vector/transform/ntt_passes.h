// The kernels of vector/transform/ntt.h, written once. A back end defines its arithmetic on a row, then
// includes this file.
//
// Values are not kept fully reduced. A "tidy" value is in a narrow range that the back end chooses, and a
// "loose" one is what forward butterflies leave. The back end gives:
//
//   LANES, row, modulus, twiddle, accumulator
//   modulus_of(field)
//   load(x), store(x, v), transpose(rows)
//   stream(x, v)                        a store to an aligned row, which may go past the caches
//   from_limbs(m, a)                    any LANES limbs, made tidy
//   from_residues(m, a), splat(m, x)    numbers below p, as they are least; a least value is tidy
//   store_residues(m, r, v)             a tidy value, as numbers below p
//   least(m, v), opposite(m, v)         a tidy value made least; minus a least value
//   twiddle_of(m, v)                    a least multiplier, made ready
//   times(m, v, w)                      a loose or tidy value times a twiddle, made tidy
//   add(m, x, y), subtract(m, x, y)     tidy to tidy
//   split(m, &x, &y, w, tidy)           x + w y and x - w y, loose; of two levels, tidy is set for the first
//                                       input of the first
//   merge(m, &x, &y, w, tidy)           x + y and w (x - y); of two levels, tidy is set on the second, which
//                                       makes the results as fit to merge as tidy values are
//   factor_of(m, v)                     a loose value, fit to accumulate; so is any result of times
//   empty(), accumulate(sum, a, b), twice(sum)
//   total(m, sum)                       a sum of up to LM_NTT_MAX_LEAF products, over R, made tidy
#ifndef LM_VECTOR_TRANSFORM_NTT_PASSES_H
#define LM_VECTOR_TRANSFORM_NTT_PASSES_H

#include "vector/limbs.h"
#include "vector/transform/ntt.h"
#include "vector/wide.h"

LM_INLINE twiddle root_at(modulus m, const lm_limb *roots, size_t node) {
  return twiddle_of(m, load(roots + node * LANES));
}

LM_INLINE twiddle constant(modulus m, lm_limb multiplier) { return twiddle_of(m, splat(m, multiplier)); }

// Within one depth, the root of node j + 2^b is that of node j times z[b], for j < 2^b.
static void fill_roots(const lm_ntt_field *field, lm_limb *roots, const lm_ntt_first_roots first,
                       unsigned depth) {
  modulus m = modulus_of(field);
  for (unsigned d = 0; d < depth; d++) store(roots + ((size_t)LANES << d), from_residues(m, first[d]));
  for (unsigned b = 0; b + 1 < depth; b++) {
    twiddle z = constant(m, first[b][1]);
    size_t known = (size_t)LANES << b;
    for (unsigned d = b + 1; d < depth; d++) {
      lm_limb *level = roots + ((size_t)LANES << d);
      for (size_t i = 0; i < known; i += LANES)
        store(level + known + i, least(m, times(m, load(level + i), z)));
    }
  }
}

// The splits into lanes need the roots of the first nodes of one polynomial, which are a row at depth 0.
LM_INLINE void lane_twiddles(modulus m, twiddle w[LANES], const lm_ntt_first_roots first) {
  LM_UNROLL
  for (size_t j = 0; 2 * j < LANES; j++) w[j] = constant(m, first[0][j]);
}

LM_INLINE row padded_limbs(modulus m, const lm_limb *a, size_t an, size_t at, const lm_limb tail[LANES]) {
  static const lm_limb ZEROS[LANES];
  if (at + LANES <= an) return from_limbs(m, a + at);
  return from_limbs(m, at < an ? tail : ZEROS);
}

// If the upper half is zero, the first split is a copy.
LM_INLINE void spread_tiles(const lm_ntt_field *field, lm_limb *x, size_t count, size_t length,
                            const lm_limb *a, size_t an, bool half_zero) {
  modulus m = modulus_of(field);
  twiddle w[LANES];
  lane_twiddles(m, w, field->forward);
  lm_limb tail[LANES];
  lm_extend(tail, LANES, a + (an - an % LANES), an % LANES);
  size_t part = length / LANES;
  size_t inputs = half_zero ? LANES / 2 : LANES;
  for (size_t i = 0; i < count / LANES; i += LANES) {
    row v[LANES];
    LM_UNROLL
    for (size_t t = 0; t < LANES; t++)
      v[t] = t < inputs ? padded_limbs(m, a, an, t * part + i, tail) : v[t - inputs];
    LM_UNROLL
    for (size_t half = LANES / 2; half > 0; half /= 2) {
      LM_UNROLL
      for (size_t t = 0; t < LANES; t++) {
        if (half < inputs && (t & half) == 0) split(m, &v[t], &v[t + half], w[t / (2 * half)], false);
      }
    }
    transpose(v);
    LM_UNROLL
    for (size_t t = 0; t < LANES; t++) store(x + (i + t) * LANES, v[t]);
  }
  lm_wipe(tail, sizeof tail);
}

static void spread(const lm_ntt_field *field, lm_limb *x, size_t count, size_t length, const lm_limb *a,
                   size_t an) {
  if (LANES > 1 && an <= length / 2) {
    spread_tiles(field, x, count, length, a, an, true);
  } else {
    spread_tiles(field, x, count, length, a, an, false);
  }
}

LM_INLINE void one_level(modulus m, lm_limb *x, size_t size, const lm_limb *roots, size_t node,
                         bool forwards) {
  twiddle w = root_at(m, roots, node);
  size_t half = size / 2;
  for (const lm_limb *end = x + half; x < end; x += LANES) {
    row low = load(x);
    row high = load(x + half);
    if (forwards) {
      split(m, &low, &high, w, true);
    } else {
      merge(m, &low, &high, w, true);
    }
    store(x, low);
    store(x + half, high);
  }
}

LM_INLINE void two_levels(modulus m, lm_ntt_quarters to, lm_ntt_quarters from, size_t quarter,
                          const lm_limb *roots, size_t node, lm_ntt_direction direction) {
  twiddle w = root_at(m, roots, node);
  twiddle left = root_at(m, roots, 2 * node);
  twiddle right = root_at(m, roots, 2 * node + 1);
  for (const lm_limb *end = from.first + quarter; from.first < end; from.first += LANES, to.first += LANES) {
    row v[4];
    LM_UNROLL
    for (size_t i = 0; i < 4; i++) v[i] = load(from.first + i * from.step);
    if (direction != LM_NTT_BACKWARD) {
      split(m, &v[1], &v[3], w, false);
      split(m, &v[0], &v[2], w, true);
      split(m, &v[0], &v[1], left, false);
      split(m, &v[2], &v[3], right, false);
    } else {
      merge(m, &v[0], &v[1], left, false);
      merge(m, &v[2], &v[3], right, false);
      merge(m, &v[0], &v[2], w, true);
      merge(m, &v[1], &v[3], w, true);
    }
    LM_UNROLL
    for (size_t i = 0; i < 4; i++) {
      if (direction == LM_NTT_FORWARD_PAST_CACHES) {
        stream(to.first + i * to.step, v[i]);
      } else {
        store(to.first + i * to.step, v[i]);
      }
    }
  }
}

LM_INLINE void pass(const lm_ntt_field *field, lm_limb *x, size_t size, const lm_limb *roots, size_t node,
                    size_t count, unsigned levels, bool forwards) {
  modulus m = modulus_of(field);
  if (levels == 1) {
    for (size_t i = 0; i < count; i++) one_level(m, x + i * size, size, roots, node + i, forwards);
  } else {
    for (size_t i = 0; i < count; i++) {
      lm_ntt_quarters quarters = {x + i * size, size / 4};
      two_levels(m, quarters, quarters, size / 4, roots, node + i,
                 forwards ? LM_NTT_FORWARD : LM_NTT_BACKWARD);
    }
  }
}

static void forward(const lm_ntt_field *field, lm_limb *x, size_t size, const lm_limb *roots, size_t node,
                    size_t count, unsigned levels) {
  pass(field, x, size, roots, node, count, levels, true);
}

static void backward(const lm_ntt_field *field, lm_limb *x, size_t size, const lm_limb *roots, size_t node,
                     size_t count, unsigned levels) {
  pass(field, x, size, roots, node, count, levels, false);
}

static void moving_pass(const lm_ntt_field *field, lm_ntt_quarters to, lm_ntt_quarters from, size_t quarter,
                        const lm_limb *roots, size_t node, lm_ntt_direction direction) {
  modulus m = modulus_of(field);
  if (direction == LM_NTT_BACKWARD) {
    two_levels(m, to, from, quarter, roots, node, LM_NTT_BACKWARD);
  } else if (direction == LM_NTT_FORWARD) {
    two_levels(m, to, from, quarter, roots, node, LM_NTT_FORWARD);
  } else {
    two_levels(m, to, from, quarter, roots, node, LM_NTT_FORWARD_PAST_CACHES);
    lm_finish_streams();
  }
}

// Coefficient k of a product modulo x^leaf - w. b[leaf + j] is coefficient j, and b[j] is w times that. A
// square meets each cross term twice, so it takes one and doubles it.
LM_INLINE row coefficient(modulus m, const row *a, const row *b, size_t leaf, size_t k, bool square) {
  accumulator sum = empty();
  LM_UNROLL
  for (size_t i = 0; i < leaf; i++) {
    if (!square || i < (leaf + k - i) % leaf) sum = accumulate(sum, a[i], b[leaf + k - i]);
  }
  if (square) {
    sum = twice(sum);
    LM_UNROLL
    for (size_t i = 0; i < leaf; i++) {
      if (i == (leaf + k - i) % leaf) sum = accumulate(sum, a[i], b[leaf + k - i]);
    }
  }
  return total(m, sum);
}

LM_INLINE void multiply_leaves(modulus m, lm_limb *r, const lm_limb *a, const lm_limb *b, size_t leaf,
                               const lm_limb *roots, size_t count, lm_ntt_mode mode, bool square) {
  for (size_t index = 0; index < 2 * count; index++) {
    row root = load(roots + index / 2 * LANES);
    twiddle w = twiddle_of(m, index % 2 == 0 ? root : opposite(m, root));
    size_t at = index * leaf * LANES;
    row left[LM_NTT_MAX_LEAF];
    row right[2 * LM_NTT_MAX_LEAF];
    LM_UNROLL
    for (size_t i = 0; i < leaf; i++) {
      left[i] = factor_of(m, load(a + at + i * LANES));
      right[leaf + i] = square ? left[i] : factor_of(m, load(b + at + i * LANES));
      right[i] = times(m, right[leaf + i], w);
    }
    LM_UNROLL
    for (size_t k = leaf; k-- > 0;) {
      lm_limb *out = r + at + k * LANES;
      row term = coefficient(m, left, right, leaf, k, square);
      if (!square && mode != LM_NTT_SET)
        term = mode == LM_NTT_ADD ? add(m, load(out), term) : subtract(m, load(out), term);
      store(out, term);
    }
  }
}

static void multiply(const lm_ntt_field *field, lm_limb *r, const lm_limb *a, const lm_limb *b, size_t leaf,
                     const lm_limb *roots, size_t count, lm_ntt_mode mode) {
  modulus m = modulus_of(field);
  // Each length of leaf gets its own unrolled code, which keeps the rows in registers.
  LM_UNROLL
  for (size_t fixed = LM_NTT_MIN_LEAF; fixed <= LM_NTT_MAX_LEAF; fixed++) {
    if (leaf != fixed) continue;
    if (a == b && mode == LM_NTT_SET) {
      multiply_leaves(m, r, a, a, fixed, roots, count, mode, true);
    } else {
      multiply_leaves(m, r, a, b, fixed, roots, count, mode, false);
    }
  }
}

static void gather(const lm_ntt_field *field, lm_limb *const digits[], unsigned prime, const lm_limb *x,
                   size_t length, unsigned depth, lm_limb bias) {
  modulus m = modulus_of(field);
  twiddle w[LANES];
  lane_twiddles(m, w, field->backward);
  twiddle scale = constant(m, field->scale[depth]);
  twiddle over[LM_NTT_MAX_PRIMES];
  for (unsigned j = 0; j < prime; j++) over[j] = constant(m, field->earlier[j]);
  row offset = splat(m, bias);
  lm_limb *out = digits[prime];
  size_t part = length / LANES;
  for (size_t i = 0; i < part; i += LANES) {
    row v[LANES];
    LM_UNROLL
    for (size_t t = 0; t < LANES; t++) v[t] = load(x + (i + t) * LANES);
    transpose(v);
    LM_UNROLL
    for (size_t half = 1; half < LANES; half *= 2) {
      LM_UNROLL
      for (size_t t = 0; t < LANES; t++) {
        if ((t & half) == 0) merge(m, &v[t], &v[t + half], w[t / (2 * half)], half > 1);
      }
    }
    LM_UNROLL
    for (size_t t = 0; t < LANES; t++) v[t] = times(m, v[t], scale);
    if (bias != 0) {
      LM_UNROLL
      for (size_t t = 0; t < LANES; t++) v[t] = add(m, v[t], offset);
    }
    for (unsigned j = 0; j < prime; j++) {
      LM_UNROLL
      for (size_t t = 0; t < LANES; t++) {
        // Of the merge, only (v - digit) over[j] is wanted.
        row digit = from_residues(m, digits[j] + t * part + i);
        merge(m, &v[t], &digit, over[j], false);
        v[t] = digit;
      }
    }
    LM_UNROLL
    for (size_t t = 0; t < LANES; t++) store_residues(m, out + t * part + i, v[t]);
  }
}

static lm_ntt_field fields[LM_NTT_MAX_PRIMES];

// The initialiser of the back end's lm_ntt_kernels.
#define LM_NTT_KERNELS(radix_bits, recombine) \
  {LANES, radix_bits, fields, fill_roots, spread, forward, backward, moving_pass, multiply, gather, recombine}

#endif
