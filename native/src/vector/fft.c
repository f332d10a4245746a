// The roots of the complex transform, made once, when the library loads. They are worked out in fixed point
// to within 2^-57, so that the last rounding is nearly all of their error.
#include "vector/fft.h"

enum {
  POINT = 62,
  TURN_BITS = LM_FFT_MAX_DEPTH + 4,  // an angle counts turns in units of 2^-TURN_BITS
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

static _Alignas(sizeof(lm_fft_row)) lm_fft_roots roots;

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

static void set_lane(lm_fft_row *row, size_t lane, const circle *points, size_t angle) {
  point root = times(points->coarse[angle % TURN >> FINE_BITS], points->fine[angle % (1 << FINE_BITS)]);
  row->real[lane] = (double)root.real / (double)ONE;
  row->imaginary[lane] = (double)root.imaginary / (double)ONE;
}

// A node with the root w splits x^2h - w^2, so its children have the square roots of w and of -w.
static void fill_tree(const circle *points, size_t lane, size_t node, size_t angle) {
  set_lane(&roots.of_node[node], lane, points, angle);
  if (2 * node >= LM_FFT_NODES) return;
  set_lane(&roots.cubes[node], lane, points, angle / 2 * 3);
  fill_tree(points, lane, 2 * node, angle / 2);
  fill_tree(points, lane, 2 * node + 1, angle / 2 + TURN / 4);
}

// The lanes' moduli end in 1, 9, 5 and 13 sixteenths of a turn.
__attribute__((constructor)) static void fill_roots(void) {
  circle points;
  fill_points(points.fine, 0, FINE_BITS);
  fill_points(points.coarse, FINE_BITS, TURN_BITS);
  static const size_t SIXTEENTHS[LM_FFT_LANES] = {1, 9, 5, 13};
  for (size_t lane = 0; lane < LM_FFT_LANES; lane++)
    fill_tree(&points, lane, 1, SIXTEENTHS[lane] * TURN / 32);
}

const lm_fft_kernels *lm_fft_kernels_for(lm_backend backend) {
#ifdef __x86_64__
  if (backend != LM_PORTABLE) return &lm_adx_fft;
#endif
  (void)backend;
  return &lm_portable_fft;
}

const lm_fft_roots *lm_fft_shared_roots(void) { return &roots; }
