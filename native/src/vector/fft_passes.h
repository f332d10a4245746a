// The kernels of vector/fft.h, written once. They need rounding to nearest, as Java does. A back end includes
// this file after it has given:
//
//   quad, quad_bits                  vectors of four doubles and of four limbs
//   plus_product(c, a, b)            c + a b, fused or not
//   minus_product(c, a, b)           c - a b
//   transpose_quads(&a, &b, &c, &d)
//   with_low_digits(x, limbs)        x, whose low 16 bits are zero, with those of the limbs
#ifndef LM_VECTOR_FFT_PASSES_H
#define LM_VECTOR_FFT_PASSES_H

#include "vector/fft.h"

// The bits of a double in [2^52, 2^53) end in the integer that it exceeds 2^52 by.
static const double INTEGERS = 0x1p52;

enum { LANES = LM_FFT_LANES, ROW = LM_FFT_ROW_LIMBS, DIGIT_BITS = 16, LIMB_DIGITS = 4 };

typedef struct {
  quad real, imaginary;
} row;

LM_INLINE row load(const lm_limb *x) { return (row){*(const quad *)x, *(const quad *)(x + LANES)}; }

LM_INLINE void store(lm_limb *x, row v) {
  *(quad *)x = v.real;
  *(quad *)(x + LANES) = v.imaginary;
}

LM_INLINE quad splat(double x) { return (quad){x, x, x, x}; }
LM_INLINE row all(double real, double imaginary) { return (row){splat(real), splat(imaginary)}; }
LM_INLINE row add(row a, row b) { return (row){a.real + b.real, a.imaginary + b.imaginary}; }
LM_INLINE row subtract(row a, row b) { return (row){a.real - b.real, a.imaginary - b.imaginary}; }

LM_INLINE row scaled(row a, quad x) { return (row){a.real * x, a.imaginary * x}; }

LM_INLINE row times(row a, row w) {
  return (row){minus_product(a.real * w.real, a.imaginary, w.imaginary),
               plus_product(a.real * w.imaginary, a.imaginary, w.real)};
}

LM_INLINE row times_conjugate(row a, row w) {
  return (row){plus_product(a.real * w.real, a.imaginary, w.imaginary),
               minus_product(a.imaginary * w.real, a.real, w.imaginary)};
}

LM_INLINE row accumulate(row sum, row a, row b) {
  return (row){minus_product(plus_product(sum.real, a.real, b.real), a.imaginary, b.imaginary),
               plus_product(plus_product(sum.imaginary, a.real, b.imaginary), a.imaginary, b.real)};
}

// The values of v[0] + v[1] X + v[2] X^2 + v[3] X^3 at u, -u, iu and -iu, given powers[s] = u^(s + 1). If
// `real`, the imaginary parts of v are zero.
LM_INLINE void split(row v[4], const row powers[3], bool real) {
  row second = real ? scaled(powers[1], v[2].real) : times(v[2], powers[1]);
  row a = real ? (row){v[0].real + second.real, second.imaginary} : add(v[0], second);
  row b = subtract(v[0], second);
  row first = real ? scaled(powers[0], v[1].real) : times(v[1], powers[0]);
  row third = real ? scaled(powers[2], v[3].real) : times(v[3], powers[2]);
  row c = add(first, third);
  row d = subtract(first, third);
  v[0] = add(a, c);
  v[1] = subtract(a, c);
  v[2] = (row){b.real - d.imaginary, b.imaginary + d.real};
  v[3] = (row){b.real + d.imaginary, b.imaginary - d.real};
}

// Undoes split, but for a factor of 4.
LM_INLINE void merge(row v[4], const row powers[3]) {
  row a = add(v[0], v[1]);
  row c = subtract(v[0], v[1]);
  row b = add(v[2], v[3]);
  row d = {v[2].imaginary - v[3].imaginary, v[3].real - v[2].real};
  v[0] = add(a, b);
  v[2] = times_conjugate(subtract(a, b), powers[1]);
  v[1] = times_conjugate(add(c, d), powers[0]);
  v[3] = times_conjugate(subtract(c, d), powers[2]);
}

LM_INLINE void one_level(lm_limb *x, size_t size, row w, bool forwards) {
  size_t half = size / 2;
  for (const lm_limb *end = x + half; x < end; x += ROW) {
    row low = load(x);
    row high = forwards ? times(load(x + half), w) : load(x + half);
    store(x, add(low, high));
    store(x + half, forwards ? subtract(low, high) : times_conjugate(subtract(low, high), w));
  }
}

LM_INLINE void two_levels(lm_limb *x, size_t size, const lm_limb *roots, size_t node, bool forwards) {
  const row powers[3] = {load(roots + 2 * node * ROW), load(roots + node * ROW),
                         load(roots + (LM_FFT_NODES + node) * ROW)};
  size_t quarter = size / 4;
  for (const lm_limb *end = x + quarter; x < end; x += ROW) {
    row v[4] = {load(x), load(x + quarter), load(x + 2 * quarter), load(x + 3 * quarter)};
    if (forwards) {
      split(v, powers, false);
    } else {
      merge(v, powers);
    }
    LM_UNROLL
    for (size_t i = 0; i < 4; i++) store(x + i * quarter, v[i]);
  }
}

LM_INLINE void pass(lm_limb *x, size_t size, const lm_limb *roots, size_t node, size_t count, unsigned levels,
                    bool forwards) {
  for (size_t end = node + count; node < end; node++, x += size) {
    if (levels == 1) {
      one_level(x, size, load(roots + node * ROW), forwards);
    } else {
      two_levels(x, size, roots, node, forwards);
    }
  }
}

static void forward(const lm_ntt_field *none, lm_limb *x, size_t size, const lm_limb *roots, size_t node,
                    size_t count, unsigned levels) {
  (void)none;
  pass(x, size, roots, node, count, levels, true);
}

static void backward(const lm_ntt_field *none, lm_limb *x, size_t size, const lm_limb *roots, size_t node,
                     size_t count, unsigned levels) {
  (void)none;
  pass(x, size, roots, node, count, levels, false);
}

// sums = a b modulo x^leaf - w. Coefficient j of b meets the others as it is or, where they wrap around,
// times w. A square meets each cross term twice, so it takes one and doubles it.
LM_INLINE void multiply_leaf(row *sums, const lm_limb *a, const lm_limb *b, size_t leaf, row w, bool square) {
  LM_UNROLL
  for (size_t j = 0; j < leaf; j++) {
    row plain = load(b + j * ROW);
    row wrapped = times(plain, w);
    // Otherwise the compiler would keep all of a in registers, and the sums out of them.
    __asm__ volatile("" : "+r"(a));
    LM_UNROLL
    for (size_t i = 0; i < leaf; i++) {
      if (square && i > j) continue;
      row term = load(a + i * ROW);
      if (square && i < j) term = add(term, term);
      row factor = i + j < leaf ? plain : wrapped;
      size_t k = (i + j) % leaf;
      bool first = square ? i + j < leaf && i + 1 >= j : j == 0;
      sums[k] = first ? times(term, factor) : accumulate(sums[k], term, factor);
    }
  }
}

LM_INLINE void multiply_leaves(lm_limb *r, const lm_limb *a, const lm_limb *b, size_t leaf,
                               const lm_limb *roots, size_t count, lm_ntt_mode mode, bool square) {
  for (size_t index = 0; index < 2 * count; index++) {
    row w = load(roots + index / 2 * ROW);
    if (index % 2 != 0) w = (row){-w.real, -w.imaginary};
    size_t at = index * leaf * ROW;
    row sums[LM_NTT_MAX_LEAF] = {0};
    multiply_leaf(sums, a + at, b + at, leaf, w, square);
    if (!square && mode != LM_NTT_SET) {
      quad sign = splat(mode == LM_NTT_ADD ? 1 : -1);
      LM_UNROLL
      for (size_t k = 0; k < leaf; k++) {
        row old = load(r + at + k * ROW);
        sums[k] = (row){plus_product(old.real, sums[k].real, sign),
                        plus_product(old.imaginary, sums[k].imaginary, sign)};
      }
    }
    LM_UNROLL
    for (size_t k = 0; k < leaf; k++) store(r + at + k * ROW, sums[k]);
  }
}

static void multiply(const lm_ntt_field *none, lm_limb *r, const lm_limb *a, const lm_limb *b, size_t leaf,
                     const lm_limb *roots, size_t count, lm_ntt_mode mode) {
  (void)none;
  // Each length of leaf gets its own unrolled code, which keeps the rows in registers.
  LM_UNROLL
  for (size_t fixed = LM_NTT_MIN_LEAF; fixed <= LM_NTT_MAX_LEAF; fixed++) {
    if (leaf != fixed) continue;
    if (a == b && mode == LM_NTT_SET) {
      multiply_leaves(r, a, a, fixed, roots, count, mode, true);
    } else {
      multiply_leaves(r, a, b, fixed, roots, count, mode, false);
    }
  }
}

// The first split is at a sixteenth of a turn.
LM_INLINE void first_powers(row powers[3]) {
  const double cosine = 0x1.d906bcf328d46p-1;
  const double sine = 0x1.87de2a6aea963p-2;
  const double diagonal = 0x1.6a09e667f3bcdp-1;
  powers[0] = all(cosine, sine);
  powers[1] = all(diagonal, diagonal);
  powers[2] = all(sine, cosine);
}

LM_INLINE void transpose(row v[4]) {
  transpose_quads(&v[0].real, &v[1].real, &v[2].real, &v[3].real);
  transpose_quads(&v[0].imaginary, &v[1].imaginary, &v[2].imaginary, &v[3].imaginary);
}

// One digit of each of four limbs.
LM_INLINE quad digits_at(const lm_limb *a, size_t digit) {
  quad_bits raised = with_low_digits((quad_bits)splat(INTEGERS), *(const quad_bits *)a >> digit * DIGIT_BITS);
  return (quad)raised - splat(INTEGERS + (1 << (DIGIT_BITS - 1)));
}

// Each eighth of a gives four limbs at a time, and those make sixteen rows.
LM_INLINE void spread_tiles(lm_limb *x, const lm_limb *a, size_t length, bool real) {
  row powers[3];
  first_powers(powers);
  size_t eighth = length / 8;
  for (size_t i = 0; i < eighth; i += LANES) {
    LM_UNROLL
    for (size_t digit = 0; digit < LIMB_DIGITS; digit++) {
      __asm__ volatile("" : "+r"(a));
      row v[4];
      LM_UNROLL
      for (size_t s = 0; s < 4; s++) {
        v[s] = (row){digits_at(a + s * eighth + i, digit),
                     real ? splat(0) : digits_at(a + (s + 4) * eighth + i, digit)};
      }
      split(v, powers, real);
      transpose(v);
      LM_UNROLL
      for (size_t t = 0; t < LANES; t++) store(x + ((i + t) * LIMB_DIGITS + digit) * ROW, v[t]);
    }
  }
}

// B^L is -1 and B^(L / 2) is i, in every lane.
static void spread(lm_limb *x, size_t length, const lm_limb *a, size_t an, bool top) {
  if (an < length) {
    spread_tiles(x, a, length, true);
  } else {
    spread_tiles(x, a, length, false);
  }
  if (top) store(x, add(load(x), an < length ? all(0, 1) : all(-1, 0)));
}

// Rounds four coefficients. Two neighbours make a limb; shifting the odd one drops its exponent.
LM_INLINE void put_coefficients(lm_limb *half, quad v, quad scale, bool odd) {
  const double bias = (double)((1 << DIGIT_BITS) - 1) * (1 << LM_FFT_BIAS_BITS);
  quad_bits bits = (quad_bits)plus_product(splat(INTEGERS + bias), v, scale);
  *(quad_bits *)half = odd ? *(quad_bits *)half + (bits << DIGIT_BITS) : bits - (quad_bits)splat(INTEGERS);
}

static void gather(lm_limb *const halves[2], const lm_limb *x, size_t length, unsigned depth) {
  row powers[3];
  first_powers(powers);
  quad scale = splat(1.0 / (LANES << depth));
  size_t eighth = length / 8;
  lm_limb *const outputs[2] = {halves[0], halves[1]};
  for (size_t i = 0; i < eighth; i += LANES) {
    LM_UNROLL
    for (size_t digit = 0; digit < LIMB_DIGITS; digit++) {
      row v[4];
      LM_UNROLL
      for (size_t t = 0; t < LANES; t++) v[t] = load(x + ((i + t) * LIMB_DIGITS + digit) * ROW);
      transpose(v);
      merge(v, powers);
      lm_limb *half = outputs[digit / 2] + i;
      LM_UNROLL
      for (size_t s = 0; s < 4; s++) {
        put_coefficients(half + s * eighth, v[s].real, scale, digit % 2 != 0);
        put_coefficients(half + (s + 4) * eighth, v[s].imaginary, scale, digit % 2 != 0);
      }
    }
  }
}

#endif
