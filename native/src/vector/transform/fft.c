// The roots of the complex transform, made once, when a back end starts. They are worked out in fixed point
// to within 2^-57, so that the last rounding is nearly all of their error.
#include "vector/transform/fft.h"

enum {
  POINT = 62,
  DROPPED_BITS = POINT - 53,
  TURN_BITS = LM_FFT_MAX_LEVELS + 2,  // an angle counts turns in units of 2^-TURN_BITS
  TURN = 1 << TURN_BITS,
  FINE_BITS = 7,
};

static const int64_t ONE = (int64_t)1 << POINT;
static const int64_t QUARTER_TURN = 0x6487ed5110b4611a;

typedef struct {
  int64_t real, imaginary;
} point;

// An angle is a coarse one plus a fine one.
typedef struct {
  point fine[1 << FINE_BITS];
  point coarse[TURN >> FINE_BITS];
} circle;

static int64_t rounded(lm_signed_wide product) { return (int64_t)((product + ONE / 2) >> POINT); }

static point times(point a, point b) {
  return (point){rounded((lm_signed_wide)a.real * b.real - (lm_signed_wide)a.imaginary * b.imaginary),
                 rounded((lm_signed_wide)a.real * b.imaginary + (lm_signed_wide)a.imaginary * b.real)};
}

// The point at the angle 2^bit. Below a quarter turn, Horner's rule on its series damps the roundings.
static point power_of_two_angle(unsigned bit) {
  if (bit >= TURN_BITS - 2) return bit == TURN_BITS - 2 ? (point){0, ONE} : (point){-ONE, 0};
  point angle = {0, QUARTER_TURN >> (TURN_BITS - 2 - bit)};
  point sum = {ONE, 0};
  for (int term = 20; term > 0; term--) {
    sum = times(sum, angle);
    sum = (point){ONE + sum.real / term, sum.imaginary / term};
  }
  return sum;
}

// points[i] has the angle i 2^low, for i below 2^(high - low).
static void fill_points(point *points, unsigned low, unsigned high) {
  points[0] = (point){ONE, 0};
  for (size_t known = 1; low < high; low++, known *= 2) {
    point step = power_of_two_angle(low);
    for (size_t i = 0; i < known; i++) points[known + i] = times(points[i], step);
  }
}

// x is rounded as an integer, so that neither step on doubles has anything left to round.
static double nearest(int64_t x) {
  return (double)((x + (1 << (DROPPED_BITS - 1))) >> DROPPED_BITS) * 0x1p-53;
}

// The imaginary part goes `stride` doubles after the real one.
static void put_root(double *real, size_t stride, const circle *points, size_t angle) {
  point root = times(points->coarse[angle % TURN >> FINE_BITS], points->fine[angle % (1 << FINE_BITS)]);
  real[0] = nearest(root.real);
  real[stride] = nearest(root.imaginary);
}

// A node with the root w splits x^2h - w^2, so its children have the square roots of w and of -w.
static void fill_tree(const lm_fft_kernels *kernels, const circle *points, size_t lane, size_t node,
                      size_t angle) {
  size_t lanes = kernels->lanes;
  size_t at = 2 * lanes * node + lane;
  put_root(kernels->roots->of_node + at, lanes, points, angle);
  if (2 * lanes * node >= LM_FFT_MAX_LEAVES) return;
  put_root(kernels->roots->cubes + at, lanes, points, angle / 2 * 3);
  fill_tree(kernels, points, lane, 2 * node, angle / 2);
  fill_tree(kernels, points, lane, 2 * node + 1, angle / 2 + TURN / 4);
}

void lm_fft_fill_roots(const lm_fft_kernels *kernels) {
  circle points;
  fill_points(points.fine, 0, FINE_BITS);
  fill_points(points.coarse, FINE_BITS, TURN_BITS);
  for (size_t k = 0; k < 16; k++) put_root(kernels->roots->half_turn[k], 1, &points, k * TURN / 32);
  for (size_t lane = 0; lane < kernels->lanes; lane++) {
    // x^2L - i has the root at an eighth of a turn. The bits of the lane, highest first, lead down from
    // there.
    size_t angle = TURN / 8;
    for (size_t bit = kernels->lanes / 2; bit > 0; bit /= 2)
      angle = angle / 2 + ((lane & bit) != 0 ? TURN / 4 : 0);
    fill_tree(kernels, &points, lane, 1, angle);
  }
}
