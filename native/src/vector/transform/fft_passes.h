// The kernels of vector/transform/fft.h, written once. Include it after a back end's part of
// vector/doubles.h.
#ifndef LM_VECTOR_TRANSFORM_FFT_PASSES_H
#define LM_VECTOR_TRANSFORM_FFT_PASSES_H

#include "vector/doubles.h"
#include "vector/transform/fft.h"

enum {
  LANES = LM_DOUBLE_LANES,
  ROW = 2 * LANES,
  NODES = LM_FFT_MAX_LEAVES / LANES,
  DIGIT_BITS = 16,
  LIMB_DIGITS = 4,
  // spread cuts a number into ROW parts, and reads a vector of each.
  LEAST_LENGTH = ROW * LANES > LM_FFT_TILE ? (ROW *LANES) : LM_FFT_TILE,
};

static lm_fft_roots all_roots;

typedef struct {
  lm_doubles real, imaginary;
} row;

LM_INLINE row load(const lm_limb *x) {
  return (row){*(const lm_doubles *)x, *(const lm_doubles *)(x + LANES)};
}

LM_INLINE void store(lm_limb *x, row v) {
  *(lm_doubles *)x = v.real;
  *(lm_doubles *)(x + LANES) = v.imaginary;
}

LM_INLINE row all(double real, double imaginary) { return (row){lm_all(real), lm_all(imaginary)}; }
LM_INLINE row add(row a, row b) { return (row){a.real + b.real, a.imaginary + b.imaginary}; }
LM_INLINE row subtract(row a, row b) { return (row){a.real - b.real, a.imaginary - b.imaginary}; }

LM_INLINE row scaled(row a, lm_doubles x) { return (row){a.real * x, a.imaginary * x}; }

LM_INLINE row times(row a, row w) {
  return (row){lm_minus_product(a.real * w.real, a.imaginary, w.imaginary),
               lm_plus_product(a.real * w.imaginary, a.imaginary, w.real)};
}

LM_INLINE row times_conjugate(row a, row w) {
  return (row){lm_plus_product(a.real * w.real, a.imaginary, w.imaginary),
               lm_minus_product(a.imaginary * w.real, a.real, w.imaginary)};
}

LM_INLINE row accumulate(row sum, row a, row b) {
  return (row){lm_minus_product(lm_plus_product(sum.real, a.real, b.real), a.imaginary, b.imaginary),
               lm_plus_product(lm_plus_product(sum.imaginary, a.real, b.imaginary), a.imaginary, b.real)};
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

// The same for one level: the values of low + high X at w and -w.
LM_INLINE void split_in_two(row *low, row *high, row w, bool real) {
  row product = real ? scaled(w, high->real) : times(*high, w);
  *high = subtract(*low, product);
  *low = real ? (row){low->real + product.real, product.imaginary} : add(*low, product);
}

LM_INLINE void merge_two(row *low, row *high, row w) {
  row difference = subtract(*low, *high);
  *low = add(*low, *high);
  *high = times_conjugate(difference, w);
}

LM_INLINE void one_level(lm_limb *x, size_t size, row w, bool forwards) {
  size_t half = size / 2;
  for (const lm_limb *end = x + half; x < end; x += ROW) {
    row low = load(x);
    row high = load(x + half);
    if (forwards) {
      split_in_two(&low, &high, w, false);
    } else {
      merge_two(&low, &high, w);
    }
    store(x, low);
    store(x + half, high);
  }
}

LM_INLINE void two_levels(lm_limb *x, size_t size, const lm_limb *roots, size_t node, bool forwards) {
  const row powers[3] = {load(roots + 2 * node * ROW), load(roots + node * ROW),
                         load(roots + (NODES + node) * ROW)};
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
      lm_doubles sign = lm_all(mode == LM_NTT_ADD ? 1 : -1);
      LM_UNROLL
      for (size_t k = 0; k < leaf; k++) {
        row old = load(r + at + k * ROW);
        sums[k] = (row){lm_plus_product(old.real, sums[k].real, sign),
                        lm_plus_product(old.imaginary, sums[k].imaginary, sign)};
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

// The roots that split x^2L - i into lanes. Two lanes take one level, four take two, and eight take one and
// then two in each half.
typedef struct {
  row halves;
  row quarters[2][3];
} lane_roots;

LM_INLINE row root_at(size_t thirty_seconds) {
  return all(all_roots.half_turn[thirty_seconds][0], all_roots.half_turn[thirty_seconds][1]);
}

LM_INLINE lane_roots first_roots(void) {
  lane_roots w = {.halves = root_at(4)};
  LM_UNROLL
  for (size_t s = 0; s < 3; s++) {
    w.quarters[0][s] = root_at((s + 1) * (LANES == 8 ? 1 : 2));
    w.quarters[1][s] = root_at((s + 1) * 5);
  }
  return w;
}

LM_INLINE void split_into_lanes(row *v, const lane_roots *w, bool real) {
  LM_UNROLL
  for (size_t s = 0; LANES != 4 && s < LANES / 2; s++)
    split_in_two(v + s, v + s + LANES / 2, w->halves, real);
  LM_UNROLL
  for (size_t s = 0; s + 4 <= LANES; s += 4) split(v + s, w->quarters[s / 4], real && LANES == 4);
}

LM_INLINE void merge_lanes(row *v, const lane_roots *w) {
  LM_UNROLL
  for (size_t s = 0; s + 4 <= LANES; s += 4) merge(v + s, w->quarters[s / 4]);
  LM_UNROLL
  for (size_t s = 0; LANES != 4 && s < LANES / 2; s++) merge_two(v + s, v + s + LANES / 2, w->halves);
}

LM_INLINE void transpose(row v[LANES]) {
  lm_doubles real[LANES];
  lm_doubles imaginary[LANES];
  LM_UNROLL
  for (size_t t = 0; t < LANES; t++) {
    real[t] = v[t].real;
    imaginary[t] = v[t].imaginary;
  }
  lm_transpose(real);
  lm_transpose(imaginary);
  LM_UNROLL
  for (size_t t = 0; t < LANES; t++) v[t] = (row){real[t], imaginary[t]};
}

// Where the step at limb i of a part starts. Only eight lanes can fail to divide a part; their last step then
// overlaps the one before, and writes the same values again.
LM_INLINE size_t step_at(size_t i, size_t part) {
  return (size_t)LEAST_LENGTH > LM_FFT_TILE ? lm_min(i, part - LANES) : i;
}

// One balanced digit of each limb of a vector. All but the top one already lie within a double's mantissa.
LM_INLINE lm_doubles digits_at(const lm_limb *a, size_t digit) {
  const double half = 1 << (DIGIT_BITS - 1);
  size_t shift = digit * DIGIT_BITS;
  if (digit == LIMB_DIGITS - 1) return lm_doubles_of(lm_pack_load(a) >> shift, 1, half);
  return lm_doubles_of(lm_pack_load(a) & (lm_limb)UINT16_MAX << shift, 1 / (double)((lm_limb)1 << shift),
                       half);
}

// Each step takes a vector of limbs from each part of a, and makes four rows for each lane.
LM_INLINE void spread_tiles(lm_limb *x, const lm_limb *a, size_t length, bool real) {
  const lane_roots w = first_roots();
  size_t part = length / ROW;
  for (size_t next = 0; next < part; next += LANES) {
    size_t i = step_at(next, part);
    LM_UNROLL
    for (size_t digit = 0; digit < LIMB_DIGITS; digit++) {
      __asm__ volatile("" : "+r"(a));  // reloading the limbs costs less than spilling them
      row v[LANES];
      LM_UNROLL
      for (size_t s = 0; s < LANES; s++) {
        v[s] = (row){digits_at(a + s * part + i, digit),
                     real ? lm_all(0) : digits_at(a + (s + LANES) * part + i, digit)};
      }
      split_into_lanes(v, &w, real);
      transpose(v);
      LM_UNROLL
      for (size_t t = 0; t < LANES; t++) store(x + ((i + t) * LIMB_DIGITS + digit) * ROW, v[t]);
    }
  }
}

// B^L is -1 and B^(L / 2) is i, in every lane.
static void spread(lm_limb *x, size_t length, const lm_limb *a, size_t an, bool top) {
  LM_ASSERT(length >= LEAST_LENGTH && length % LM_FFT_TILE == 0);
  if (an < length) {
    spread_tiles(x, a, length, true);
  } else {
    spread_tiles(x, a, length, false);
  }
  if (top) store(x, add(load(x), an < length ? all(0, 1) : all(-1, 0)));
}

// Rounds a vector of coefficients. Two neighbours make a limb; shifting the odd one drops its exponent.
LM_INLINE void put_coefficients(lm_limb *half, lm_doubles v, lm_doubles scale, bool odd) {
  const double bias = (double)((1 << DIGIT_BITS) - 1) * (1 << LM_FFT_BIAS_BITS);
  lm_doubles raised = lm_plus_product(lm_all(LM_INTEGERS + bias), v, scale);
  // The error bound is far from tight, so a coefficient that is even a quarter off shows a fault.
  LM_ASSERT(lm_doubles_within(v * scale, bias) &&
            lm_doubles_within(raised - (LM_INTEGERS + bias) - v * scale, 0.25));
  lm_pack bits = (lm_pack)raised;
  lm_pack_store(half, odd ? lm_pack_load(half) + (bits << DIGIT_BITS) : bits - (lm_pack)lm_all(LM_INTEGERS));
}

static void gather(lm_limb *const halves[2], const lm_limb *x, size_t length, unsigned depth) {
  const lane_roots w = first_roots();
  lm_doubles scale = lm_all(1.0 / (LANES << depth));
  size_t part = length / ROW;
  lm_limb *const outputs[2] = {halves[0], halves[1]};
  for (size_t next = 0; next < part; next += LANES) {
    size_t i = step_at(next, part);
    LM_UNROLL
    for (size_t digit = 0; digit < LIMB_DIGITS; digit++) {
      row v[LANES];
      LM_UNROLL
      for (size_t t = 0; t < LANES; t++) v[t] = load(x + ((i + t) * LIMB_DIGITS + digit) * ROW);
      transpose(v);
      merge_lanes(v, &w);
      lm_limb *half = outputs[digit / 2] + i;
      LM_UNROLL
      for (size_t s = 0; s < LANES; s++) {
        put_coefficients(half + s * part, v[s].real, scale, digit % 2 != 0);
        put_coefficients(half + (s + LANES) * part, v[s].imaginary, scale, digit % 2 != 0);
      }
    }
  }
}

// The initialiser of the back end's lm_fft_kernels.
#define LM_FFT_KERNELS {LANES, LEAST_LENGTH, &all_roots, spread, forward, backward, multiply, gather}

#endif
