// The gcd family. A Bezout identity with a common divisor proves the gcd, so no second gcd is needed.
#include "algorithm/gcd/gcd.h"

#include "algorithm/div/div.h"
#include "harness.h"

typedef struct {
  lm_limb *limbs;
  size_t n;
} number;

static number trimmed(lm_limb *limbs, size_t n) { return (number){limbs, lm_trim(limbs, n)}; }
static number any(const lm_context *cx, size_t n) { return trimmed(test_number(cx, n), n); }
static number small(const lm_context *cx, lm_limb x) { return trimmed(lm_take_copy(cx, 1, &x, 1), 1); }

static number of_bits(const lm_context *cx, size_t bits) {
  return trimmed(test_number_of_bits(cx, bits), lm_limbs_for_bits(bits));
}

static number uniform(const lm_context *cx, size_t n) {
  lm_limb *limbs = lm_take(cx, n);
  for (size_t i = 0; i < n; i++) limbs[i] = test_random();
  return trimmed(limbs, n);
}

static number times(const lm_context *cx, number a, number b) {
  return trimmed(test_product(cx, a.limbs, a.n, b.limbs, b.n), a.n + b.n);
}

static number plus(const lm_context *cx, number a, number b) {
  size_t n = lm_max(a.n, b.n) + 1;
  lm_limb *sum = lm_take_copy(cx, n, a.limbs, a.n);
  (void)lm_add_into(cx, sum, n, b.limbs, b.n);
  return trimmed(sum, n);
}

static int compare(number a, number b) {
  if (a.n == b.n) return lm_compare(a.limbs, b.limbs, a.n);
  return a.n < b.n ? -1 : 1;
}

static number modulo(const lm_context *cx, number a, number m) {
  lm_limb *r = lm_take(cx, m.n);
  lm_divrem(cx, NULL, r, a.limbs, a.n, m.limbs, m.n);
  return trimmed(r, m.n);
}

// A coprime pair of about n limbs, built from its quotients. One in `rarity` is long; with no others but 1,
// it is a pair of Fibonacci numbers.
static void from_quotients(const lm_context *cx, number pair[2], size_t n, size_t rarity,
                           size_t longest_bits) {
  lm_limb *a = lm_take_copy(cx, 2 * n + 2, &(lm_limb){1}, 1);
  lm_limb *b = lm_take_copy(cx, 2 * n + 2, a, 1);
  for (size_t an = 1; an < n; an = lm_trim(a, 2 * n + 2)) {
    lm_scratch_mark mark = lm_save(cx);
    number step = {a, an};
    if (test_between(1, rarity) == 1) step = times(cx, step, of_bits(cx, test_between(1, longest_bits)));
    (void)lm_add_into(cx, b, 2 * n + 2, step.limbs, step.n);
    lm_release(cx, mark);
    lm_limb *larger = b;
    b = a;
    a = larger;
  }
  pair[0] = trimmed(a, 2 * n + 2);
  pair[1] = trimmed(b, 2 * n + 2);
}

enum { KINDS = 10 };

// A pair of about n >= 1 limbs.
static void make_pair(const lm_context *cx, number pair[2], size_t n, size_t kind) {
  pair[0] = kind == 0 ? uniform(cx, n) : any(cx, n);
  pair[1] = kind == 0 ? uniform(cx, n) : any(cx, kind == 1 ? test_between(0, n) : n);
  size_t shared = test_between(0, lm_min(pair[0].n, pair[1].n));
  if (kind == 2) lm_copy(pair[1].limbs + n - shared, pair[0].limbs + n - shared, shared);
  if (kind == 3) lm_copy(pair[1].limbs, pair[0].limbs, shared);
  if (kind == 2 || kind == 3) pair[1] = trimmed(pair[1].limbs, n);
  if (kind == 4) from_quotients(cx, pair, n, 1, 1);
  if (kind == 5) from_quotients(cx, pair, n, 1, lm_min(140, 64 * n));
  if (kind == 6) from_quotients(cx, pair, n, 8 * n, 32 * n);
  if (kind == 7) pair[1] = small(cx, test_between(0, 9));
  if (kind == 8) {
    size_t common = test_between(1, n);
    number factor = any(cx, common);
    for (size_t i = 0; i < 2; i++) {
      pair[i] = times(cx, factor, common == n ? small(cx, test_between(1, 4)) : uniform(cx, n - common));
    }
  }
}

// By subtracting and halving, one step at a time.
static int reference_jacobi(const lm_context *cx, number top, number bottom) {
  size_t n = lm_max(top.n, bottom.n);
  lm_limb *a = lm_take_copy(cx, n, top.limbs, top.n);
  lm_limb *m = lm_take_copy(cx, n, bottom.limbs, bottom.n);
  int symbol = 1;
  while (lm_trim(a, n) > 0) {
    unsigned zeros = lm_min(lm_lowest_bit(a), 63);
    (void)cx->kernels->shift_right(a, a, n, zeros);
    if (zeros % 2 == 1 && (m[0] % 8 == 3 || m[0] % 8 == 5)) symbol = -symbol;
    if (a[0] % 2 == 0) continue;
    if (lm_compare(a, m, n) < 0) {
      if (a[0] % 4 == 3 && m[0] % 4 == 3) symbol = -symbol;
      lm_limb *smaller = a;
      a = m;
      m = smaller;
    }
    (void)cx->kernels->sub(a, a, m, n);
    n = lm_max(lm_trim(a, n), lm_trim(m, n));
  }
  return lm_bit_length(m, n) == 1 ? symbol : 0;
}

// Returns the gcd.
static number check_extended(const lm_context *cx, number a, number b) {
  size_t room = a.n > 0 && b.n > 0 ? lm_min(a.n, b.n) : lm_max(a.n, b.n);
  number g = {test_number(cx, room), 0};
  number x = {test_number(cx, lm_max(b.n, 1)), 0};
  number y = {test_number(cx, lm_max(a.n, 1)), 0};
  lm_bezout found = lm_gcd_extended(cx, g.limbs, x.limbs, y.limbs, a.limbs, a.n, b.limbs, b.n);
  g = trimmed(g.limbs, found.gn);
  x = trimmed(x.limbs, found.xn);
  y = trimmed(y.limbs, found.yn);
  CHECK(g.n == found.gn && x.n == found.xn && y.n == found.yn, "leading zeros; %zu and %zu limbs", a.n, b.n);
  CHECK((x.n > 0 || !found.x_negative) && (y.n > 0 || !found.y_negative), "a negative zero");

  number sides[2] = {small(cx, 0), g};
  sides[found.x_negative] = plus(cx, sides[found.x_negative], times(cx, a, x));
  sides[found.y_negative] = plus(cx, sides[found.y_negative], times(cx, b, y));
  CHECK(compare(sides[0], sides[1]) == 0, "a x + b y is not g; %zu and %zu limbs", a.n, b.n);
  if (b.n == 0) {
    CHECK(compare(g, a) == 0 && y.n == 0 && compare(x, small(cx, a.n > 0)) == 0, "%zu limbs and zero", a.n);
  } else {
    CHECK(g.n > 0 && modulo(cx, a, g).n == 0 && modulo(cx, b, g).n == 0, "no divisor; %zu and %zu limbs", a.n,
          b.n);
    int order = compare(times(cx, plus(cx, x, x), g), b);
    CHECK(order < 0 || (order == 0 && !found.x_negative), "x is not the smallest; %zu and %zu limbs", a.n,
          b.n);
  }

  lm_limb *plain = test_number(cx, room);
  size_t n = lm_gcd(cx, plain, a.limbs, a.n, b.limbs, b.n);
  CHECK(compare((number){plain, n}, g) == 0, "lm_gcd differs; %zu and %zu limbs", a.n, b.n);
  return g;
}

static void check_inverse(const lm_context *cx, number a, number m, bool coprime) {
  // The modulus has a leading zero limb here.
  lm_limb *r = test_number(cx, m.n + 1);
  bool found = lm_invert(cx, r, a.limbs, a.n, lm_take_copy(cx, m.n + 1, m.limbs, m.n), m.n + 1);
  CHECK(found == coprime, "%zu by %zu limbs", a.n, m.n);
  if (!coprime) return;
  number inverse = trimmed(r, m.n + 1);
  CHECK(compare(inverse, m) < 0, "not reduced; %zu by %zu limbs", a.n, m.n);
  CHECK(compare(modulo(cx, times(cx, a, inverse), m), modulo(cx, small(cx, 1), m)) == 0, "%zu by %zu limbs",
        a.n, m.n);
}

// The reference for the Jacobi symbol is slow, so long operands are compared with the binary gcd's answer.
static void check_jacobi(const lm_context *cx, number a, number m) {
  m.limbs = lm_take_copy(cx, m.n, m.limbs, m.n);
  m.limbs[0] |= 1;
  lm_thresholds binary = *cx->thresholds;
  lm_gcd_force(&binary, LM_GCD_BINARY);
  int expected = m.n <= 40 && a.n <= 40 ? reference_jacobi(cx, a, m)
                                        : lm_jacobi(&(lm_context){cx->kernels, &binary, cx->scratch}, a.limbs,
                                                    a.n, m.limbs, m.n);
  CHECK(lm_jacobi(cx, a.limbs, a.n, m.limbs, m.n) == expected, "%zu by %zu limbs", a.n, m.n);
}

static void check_pair(const lm_context *cx, number a, number b) {
  number g = check_extended(cx, a, b);
  if (b.n == 0) return;
  check_inverse(cx, a, b, compare(g, small(cx, 1)) == 0);
  check_jacobi(cx, a, b);
}

static void check_kind(const lm_context *cx, size_t n, size_t kind) {
  lm_scratch_mark mark = lm_save(cx);
  number pair[2];
  make_pair(cx, pair, n, kind % KINDS);
  size_t first = test_between(0, 1);
  check_pair(cx, pair[first], pair[1 - first]);
  lm_release(cx, mark);
}

static void check_small_values(const lm_context *cx) {
  for (lm_limb i = 0; i < 26 * 26; i++) {
    lm_scratch_mark mark = lm_save(cx);
    check_pair(cx, small(cx, i / 26), small(cx, i % 26));
    lm_release(cx, mark);
  }
}

TEST_ALL_THRESHOLDS(gcd_short_operands) {
  check_small_values(cx);
  for (size_t round = 0; round < 400; round++) check_kind(cx, test_between(1, round < 300 ? 12 : 70), round);
}

TEST(gcd_each_named_algorithm) {
  for (lm_gcd_algorithm algorithm = LM_GCD_EUCLID; algorithm <= LM_GCD_HALF; algorithm++) {
    lm_thresholds table = *cx->thresholds;
    lm_gcd_force(&table, algorithm);
    const lm_context forced = {cx->kernels, &table, cx->scratch};
    check_small_values(&forced);
    for (size_t round = 0; round < 400; round++)
      check_kind(&forced, test_between(1, round < 350 ? 8 : 40), round);
  }
}

TEST(gcd_at_each_threshold) {
  const lm_thresholds *table = cx->thresholds;
  const size_t lengths[] = {table->gcd_double_lehmer, table->gcd_half, table->gcd_extended_double_lehmer,
                            table->gcd_extended_half, 2 * table->gcd_half_recursion};
  for (size_t i = 0; i < sizeof lengths / sizeof *lengths; i++) {
    for (size_t n = lengths[i] - 1; n <= lengths[i] + 1; n++) check_kind(cx, n, 0);
    for (size_t kind = 1; kind < KINDS; kind++) check_kind(cx, lengths[i] + kind % 3 - 1, kind);
  }
}

TEST(gcd_long_operands) {
  const size_t kinds[] = {0, 1, 8, 9};
  for (size_t i = 0; i < 4; i++) check_kind(cx, test_between(2000, 3000), kinds[i]);
}

TEST(gcd_inverse_in_constant_time) {
  for (size_t round = 0; round < 1500; round++) {
    lm_scratch_mark mark = lm_save(cx);
    number pair[2];
    make_pair(cx, pair, round < 1450 ? test_between(1, 9) : test_between(10, 130), round % KINDS);
    size_t n = lm_max(pair[round / KINDS % 2].n, 1) + (round % 7 == 0);
    lm_limb *m = lm_take_copy(cx, n, pair[round / KINDS % 2].limbs, pair[round / KINDS % 2].n);
    m[0] |= 1;
    number residue = round % 97 == 0 ? trimmed(m, n) : modulo(cx, pair[1 - round / KINDS % 2], trimmed(m, n));
    lm_limb *a = lm_take_copy(cx, n, residue.limbs, residue.n);
    lm_limb *expected = lm_take(cx, n);
    bool invertible = lm_invert(cx, expected, a, n, m, n);
    if (!invertible) lm_zero(expected, n);
    CHECK(lm_invert_ct(cx, a, a, m, n) == lm_mask_from_bit(invertible), "round %zu, %zu limbs", round, n);
    CHECK(test_equal(a, expected, n), "round %zu, %zu limbs", round, n);
    lm_release(cx, mark);
  }
}
