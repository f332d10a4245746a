// The transforms at each of their lengths, their residues, and shared operands.
//
// LIMBER_LONGEST=33554432 takes the all-ones test up to the longest BigInteger, in a minute and 2 GB.
#include <float.h>
#include <pthread.h>
#include <stdlib.h>

#include "algorithm/mul/mul.h"
#include "algorithm/mul/named.h"
#include "algorithm/mul/ntt.h"
#include "harness.h"
#include "vector/transform/fft.h"

static lm_limb *ones(const lm_context *cx, size_t n) {
  return memset(lm_take(cx, n), 0xff, n * sizeof(lm_limb));
}

static bool all_are(const lm_limb *a, size_t n, lm_limb value) {
  while (n > 0 && a[n - 1] == value) n--;
  return n == 0;
}

// (B^an - 1) (B^bn - 1) = B^(an + bn) - B^an - B^bn + 1, where an >= bn. All ones make each coefficient
// largest.
static void check_all_ones(const lm_context *cx, size_t an, size_t bn, bool square) {
  lm_scratch_mark mark = lm_save(cx);
  const lm_limb *a = ones(cx, an + 1);
  lm_limb *r = lm_take(cx, an + bn);
  lm_mul(cx, r, a, an, square ? a : a + 1, bn);
  CHECK(r[0] == 1 && all_are(r + 1, bn - 1, 0) && all_are(r + bn, an - bn, LM_LIMB_MAX) &&
            r[an] == LM_LIMB_MAX - 1 && all_are(r + an + 1, bn - 1, LM_LIMB_MAX),
        "%zu by %zu", an, bn);
  lm_release(cx, mark);
}

static lm_context with_transform(const lm_context *cx, lm_thresholds *table, lm_transform transform) {
  *table = *cx->thresholds;
  table->mul_ntt = table->sqr_ntt = table->mul_ntt_wrap = 1;
  table->mul_ntt_primes = transform == LM_NTT ? 1 : LM_NEVER;
  return (lm_context){cx->kernels, table, cx->scratch};
}

TEST(mul_transform_all_ones) {
  const char *chosen = getenv("LIMBER_LONGEST");
  size_t longest = chosen != NULL ? strtoull(chosen, NULL, 0) : (size_t)1 << 17;
  for (lm_transform transform = LM_FFT; transform <= LM_NTT; transform++) {
    lm_thresholds table;
    lm_context forced = with_transform(cx, &table, transform);
    size_t last = transform == LM_FFT ? LM_FFT_MAX_LENGTH : longest;
    for (size_t length = LM_FFT_TILE; length <= last; length = lm_transform_length(length + 1)) {
      check_all_ones(&forced, length / 2, length / 2, true);
      check_all_ones(&forced, length / 2 + 1, length / 2, false);
    }
  }
}

// The longest operands that the schoolbook kernel on doubles takes fill its sums furthest.
TEST(mul_schoolbook_at_the_limit_of_its_sums) {
  lm_thresholds table = lm_thresholds_for_mul(*cx->thresholds, LM_MUL_SCHOOLBOOK, 1);
  size_t n =
      strcmp(test_backend()->name, "adx") == 0 || strcmp(test_backend()->name, "avx512") == 0 ? 16000 : 1600;
  check_all_ones(&(lm_context){cx->kernels, &table, cx->scratch}, n, n, false);
  check_all_ones(&(lm_context){cx->kernels, &table, cx->scratch}, n, n, true);
}

// The fullest coefficients that three primes take, and the first that they could not.
TEST(mul_transform_at_the_limit_of_three_primes) {
  size_t n = (size_t)7 << 18;
  check_all_ones(cx, 4128000, 4128000, true);  // just within the bound on their norms
  lm_mul_plan plan = lm_plan_products(cx, n, n);
  CHECK(plan.limbs == n && plan.primes == 3 && lm_plan_products(cx, n + 1, n).primes == 4, "the limit moved");
  lm_limb *r = ones(cx, n);
  r[0]--;
  const lm_factor minus_one = lm_factor_of(cx, plan, r, n);
  const lm_factor two = lm_factor_of(cx, plan, (const lm_limb[]){2}, 1);
  r = lm_take(cx, n);
  lm_transform_products(cx, plan, r, n, (const lm_factor *[]){&minus_one, &minus_one, &minus_one, &minus_one},
                        LM_NTT_ADD);
  CHECK(r[0] == 2 && all_are(r + 1, n - 1, 0), "1 + 1");
  lm_transform_products(cx, plan, r, n, (const lm_factor *[]){&two, &two, &minus_one, &minus_one},
                        LM_NTT_SUBTRACT);
  CHECK(r[0] == 3 && all_are(r + 1, n - 1, 0), "4 - 1");
}

// Balanced digits of the greatest size, whose signs repeat with a period or are random. A period puts nearly
// all the weight on a few points of the spectrum.
static lm_limb *loudest(const lm_context *cx, size_t n, size_t period) {
  lm_limb *a = lm_take_copy(cx, n, ones(cx, 1), 0);
  lm_limb *offset = lm_take(cx, n);
  for (size_t i = 0; i < 4 * n; i++) {
    bool positive = period == 0 ? test_between(0, 1) : i % period < (period + 1) / 2;
    a[i / 4] |= (lm_limb)(positive ? 0xffff : 0) << 16 * (i % 4);
    offset[i / 4] = LM_FFT_OFFSET;
  }
  (void)cx->kernels->sub(a, a, offset, n);
  return a;
}

// Against the exact transform, at each length and up to the longest operands that the error bound allows.
TEST(mul_transform_of_the_largest_digits) {
  lm_thresholds tables[2];
  lm_context rounded = with_transform(cx, &tables[0], LM_FFT);
  lm_context exact = with_transform(cx, &tables[1], LM_NTT);
  for (size_t length = LM_FFT_TILE; length <= LM_FFT_MAX_LENGTH; length = lm_transform_length(length + 1)) {
    for (size_t period = 0; period <= 3; period++) {
      lm_scratch_mark mark = lm_save(cx);
      size_t n = period % 2 == 0 ? length / 2 : lm_min(length / 2 + length / 16, LM_FFT_MAX_MEAN);
      const lm_limb *a = loudest(cx, n, period);
      const lm_limb *b = test_between(0, 1) ? a : loudest(cx, n, period);
      lm_limb *r = lm_take(cx, 2 * n);
      lm_limb *expected = lm_take(cx, 2 * n);
      lm_mul(&rounded, r, a, n, b, n);
      lm_mul(&exact, expected, a, n, b, n);
      CHECK(test_equal(r, expected, 2 * n), "%zu limbs with the period %zu", n, period);
      lm_release(cx, mark);
    }
  }
  size_t most = LM_FFT_MAX_MEAN;
  CHECK(lm_transform_plan(&rounded, LM_FFT_MAX_LENGTH, most, most).transform == LM_FFT &&
            lm_transform_plan(&rounded, LM_FFT_MAX_LENGTH, most + 1, most).transform == LM_NTT,
        "the limit moved");
}

#if LDBL_MANT_DIG >= 64
// Against the series of the exponential, from the nearest quarter turn.
static void check_root(const double *real, size_t stride, long double turns) {
  int quarters = (int)(4 * turns + 0.5L);
  long double angle = (4 * turns - quarters) * 1.57079632679489661923132169164L;
  long double x = 1;
  long double y = 0;
  for (int term = 22; term > 0; term--) {
    long double next = 1 - y * angle / term;
    y = x * angle / term;
    x = next;
  }
  const long double turned[] = {x, -y, -x, y};
  x = real[0] - turned[quarters % 4];
  y = real[stride] - turned[(quarters + 3) % 4];
  CHECK(x * x + y * y < 0.77 * 0.77 * 0x1p-106, "the root at %Lf turns", turns);
}

static void check_roots(const lm_fft_kernels *fft, size_t lane, size_t node, long double turns) {
  size_t at = 2 * fft->lanes * node + lane;
  check_root(fft->roots->of_node + at, fft->lanes, turns);
  if (2 * node * fft->lanes >= LM_FFT_MAX_LEAVES) return;
  check_root(fft->roots->cubes + at, fft->lanes, turns / 2 * 3);
  check_roots(fft, lane, 2 * node, turns / 2);
  check_roots(fft, lane, 2 * node + 1, turns / 2 + 0.25L);
}

TEST(mul_transform_roots_keep_the_error_bound) {
  static const int ANGLES[] = {1, 17, 9,  25,
                               5, 21, 13, 29};  // of eight lanes' first nodes, in 64ths of a turn
  const lm_fft_kernels *fft = cx->kernels->fft;
  for (size_t k = 0; k < 16; k++) check_root(fft->roots->half_turn[k], 1, k / 32.0L);
  for (size_t lane = 0; lane < fft->lanes; lane++) {
    size_t eighth = lane * 8 / fft->lanes;
    check_roots(fft, lane, 1, ANGLES[eighth] / (8.0L * fft->lanes));
  }
}
#endif

static lm_limb checksum(const lm_limb *a, size_t n, lm_limb prime) {
  lm_limb sum = 0;
  while (n-- > 0) sum = (lm_limb)(lm_join(sum, a[n]) % prime);
  return sum;
}

// Too long for the reference product, so checked modulo a prime.
TEST(mul_transform_long_operands) {
  const lm_limb prime = 0xffffffffffffffc5;
  for (size_t length = LM_FFT_TILE; length <= 70000; length = lm_transform_length(length + 1)) {
    for (int i = 0; i < 4; i++) {
      lm_scratch_mark mark = lm_save(cx);
      size_t rn = i == 0 ? length : test_between(length, length + length / 4);
      size_t an = i == 1 ? rn / 2 : test_between(1, rn - 1);
      size_t bn = i == 1 ? an : rn - an;
      const lm_limb *a = test_number(cx, an);
      const lm_limb *b = i == 1 ? a : test_number(cx, bn);
      lm_limb *r = lm_take(cx, an + bn);
      lm_mul(cx, r, a, an, b, bn);
      CHECK(
          checksum(r, an + bn, prime) == lm_mul_wide(checksum(a, an, prime), checksum(b, bn, prime)) % prime,
          "%zu by %zu", an, bn);
      lm_release(cx, mark);
    }
  }
}

// Limbs that lie `gap` from their mean, in an order that reads the same from both ends. The middle
// coefficient of their square is then as far above its own mean as their norm allows.
static lm_factor around_the_mean(const lm_context *cx, size_t n, lm_limb gap) {
  lm_limb *a = lm_take(cx, n);
  for (size_t i = 0; 2 * i < n; i++) {
    a[i] = a[n - 1 - i] = ((lm_limb)1 << 63) + (test_random() % 2 == 0 ? gap : 0 - gap);
  }
  return (lm_factor){a, n, NULL};
}

// The middle coefficient here exceeds the product of three primes. It takes 1 GB, and the back end hardly
// matters, so one is enough.
TEST(mul_transform_lifts_coefficients_near_their_mean) {
  if (getenv("LIMBER_LONGEST") == NULL && (strcmp(test_backend()->name, "adx") != 0 || LM_SCRATCH_CHECKED))
    return;
  const lm_limb prime = 0xffffffffffffffc5;
  const size_t n = 12500000;
  lm_factor a = around_the_mean(cx, n, (lm_limb)11 << 59);
  CHECK(lm_range_of_coefficients(a, a) == LM_NEAR_MEAN, "the limit moved");
  lm_limb *r = lm_take(cx, 2 * n);
  lm_sqr(cx, r, a.limbs, n);
  lm_limb sum = checksum(a.limbs, n, prime);
  CHECK(checksum(r, 2 * n, prime) == lm_mul_wide(sum, sum) % prime, "the square is wrong");

  a = around_the_mean(cx, n, (lm_limb)12 << 59);
  CHECK(lm_range_of_coefficients(a, a) == LM_ANYWHERE, "the norm is too large");
  for (size_t i = 0; i < n; i++) r[i] = (lm_limb)5 << 61;
  a.limbs = r;
  CHECK(lm_range_of_coefficients(a, a) == LM_ANYWHERE, "the drift is too large");
}

// The low n limbs of a b. Toom's method is the reference where the schoolbook one would take too long.
static lm_limb *product_in(const lm_context *cx, size_t n, const lm_factor *a, const lm_factor *b) {
  lm_limb *product = NULL;
  if (a->n + b->n < 10000) {
    product = test_product(cx, a->limbs, a->n, b->limbs, b->n);
  } else {
    lm_thresholds table = lm_thresholds_for_mul(*cx->thresholds, LM_MUL_TOOM3, LM_NEVER);
    product = lm_take(cx, a->n + b->n);
    lm_mul(&(lm_context){cx->kernels, &table, cx->scratch}, product, a->limbs, a->n, b->limbs, b->n);
  }
  return lm_take_copy(cx, n, product, lm_min(n, a->n + b->n));
}

static lm_factor any_factor(const lm_context *cx, lm_mul_plan plan, size_t n) {
  lm_limb *a = test_number(cx, n);
  // Powers of B make the residues that are next to the modulus.
  if (test_between(0, 5) == 0) {
    lm_zero(a, n - 1);
    a[n - 1] = 1;
  }
  return lm_factor_of(cx, plan, a, n);
}

static void check_sums(const lm_context *cx, lm_mul_plan plan) {
  size_t rn = test_between(0, 1) ? plan.limbs : test_between(3, plan.limbs);
  lm_factor f[4];
  for (size_t i = 0; i < 4; i += 2) {
    f[i] = any_factor(cx, plan, test_between(1, rn - 2));
    f[i + 1] = any_factor(cx, plan, test_between(1, rn - 1 - f[i].n));
  }
  const lm_limb zero = 0;
  size_t kind = test_between(0, 5);
  if (kind == 0) memcpy(f + 2, f, 2 * sizeof *f);
  if (kind == 1) f[1] = f[0] = any_factor(cx, plan, (rn - 1) / 2);
  if (kind == 2) f[0] = lm_factor_of(cx, plan, &zero, 1);
  if (kind == 2) f[2] = f[3] = any_factor(cx, plan, 1);
  const lm_factor *const all[] = {&f[0], &f[1], &f[2], &f[3]};
  const lm_limb *first = product_in(cx, rn, &f[0], &f[1]);
  lm_limb *r = lm_take(cx, rn);
  lm_mul_by_factor(cx, plan, r, f[0].limbs, f[0].n, &f[1]);
  CHECK(test_equal(r, first, f[0].n + f[1].n), "%zu by %zu in %zu", f[0].n, f[1].n, plan.limbs);
  for (int subtract = 0; subtract < 2; subtract++) {
    lm_limb *expected = product_in(cx, rn, &f[2], &f[3]);
    (void)(subtract ? cx->kernels->sub : cx->kernels->add)(expected, first, expected, rn);
    (subtract ? lm_sub_products : lm_add_products)(cx, plan, r, rn, all);
    CHECK(test_equal(r, expected, rn), "in %zu, with %u primes, subtracting: %d", plan.limbs, plan.primes,
          subtract);
  }
}

// Products that wrap around, with operands that may do so too.
static void check_remainder(const lm_context *cx, lm_mul_plan plan) {
  size_t n = plan.limbs;
  lm_factor f[2];
  for (size_t i = 0; i < 2; i++) {
    const size_t lengths[] = {test_between(1, n), n / 2 + 1, n + 1, test_between(1, 3 * n + 2)};
    f[i] = any_factor(cx, plan, lengths[test_between(0, 3)]);
  }
  size_t un = f[0].n + f[1].n + 1;
  size_t rn = test_between(0, 1) ? lm_min(n, un - 1) : test_between(1, lm_min(n, un - 1));
  lm_limb *rest = test_between(0, 2) == 0 ? lm_take_copy(cx, rn, f[0].limbs, 0) : test_number(cx, rn);
  rest[0] &= ~(lm_limb)1;
  lm_limb *u = product_in(cx, un, &f[0], &f[1]);
  (void)lm_add_into(cx, u, un, rest, rn);
  lm_subtract_product(cx, plan, u, un, rn, f[0].limbs, f[0].n, &f[1]);
  CHECK(test_equal(u, rest, rn), "%zu by %zu in %zu", f[0].n, f[1].n, n);
}

TEST_ALL_THRESHOLDS(mul_shared_operands) {
  for (int i = 0; i < 400; i++) {
    lm_scratch_mark mark = lm_save(cx);
    size_t n = test_between(3, (size_t)4 << i % 9);
    lm_thresholds table;
    lm_context chosen = i % 2 == 0 ? *cx : with_transform(cx, &table, LM_FFT);
    lm_mul_plan plan = lm_plan_products(&chosen, n, test_between(1, n));
    CHECK(n <= plan.limbs && plan.limbs <= n + n / 4 + 256, "%zu became %zu", n, plan.limbs);
    if (plan.transform == LM_NTT && i % 3 == 0) plan.primes = 4;
    check_sums(&chosen, plan);
    check_remainder(&chosen, plan);
    lm_release(cx, mark);
  }
}

static void *help(void *team) {
  lm_team_help(team);
  return NULL;
}

// With two helpers, and with none.
TEST(mul_long_transform) {
  enum { HELPERS = 2 };
  lm_team *team = lm_team_new(HELPERS);
  lm_team *alone = lm_team_new(0);
  pthread_t helpers[HELPERS];
  for (size_t i = 0; i < HELPERS; i++) CHECK(pthread_create(helpers + i, NULL, help, team) == 0, "no thread");
  for (unsigned i = 0; i < 2; i++) {
    lm_scratch_mark mark = lm_save(cx);
    cx->scratch->team = i == 0 ? team : alone;
    lm_mul_plan plan = {(size_t)(4 + i) * LM_NTT_LONG_LENGTH / 4, LM_NTT, 3 + i};
    check_sums(cx, plan);
    check_all_ones(cx, plan.limbs / 2 + 1, plan.limbs / 2, false);
    check_all_ones(cx, plan.limbs - 9 * i - 20000, 20000, false);
    // -2 times -2, whose every carry wraps around.
    lm_limb *a = ones(cx, plan.limbs);
    a[0] -= 2;
    lm_limb *r = lm_take(cx, plan.limbs);
    lm_transform_product(cx, plan, r, plan.limbs - i, a, plan.limbs, a, plan.limbs);
    CHECK(r[0] == 4 && all_are(r + 1, plan.limbs - i - 1, 0), "%u primes", plan.primes);
    lm_release(cx, mark);
  }
  cx->scratch->team = NULL;
  lm_team_free(alone);
  lm_team_dismiss(team);
  for (size_t i = 0; i < HELPERS; i++) pthread_join(helpers[i], NULL);
  lm_team_free(team);
}

// A product of B^L, whose residue modulo B^L + 1 does not fit L limbs.
TEST(mul_transform_unwraps_minus_one) {
  lm_thresholds table;
  lm_context forced = with_transform(cx, &table, LM_FFT);
  for (size_t n = 17; n <= 1025; n = 2 * n - 1) {
    lm_limb *a = lm_take_copy(cx, n, ones(cx, 1), 0);
    a[n - 1] = 1;
    lm_limb *r = lm_take(cx, 2 * n);
    lm_sqr(&forced, r, a, n);
    CHECK(test_equal(r, test_product(cx, a, n, a, n), 2 * n), "%zu limbs", n);
  }
}
