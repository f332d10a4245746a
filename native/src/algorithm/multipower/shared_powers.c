// Several public powers of each of many bases, one base in each way (Yao, "On the evaluation of powers",
// 1976).
//
// The squares x^(2^i) are made once, and kept as rows. An exponent is cut into windows that start on a one,
// so it is a sum of terms d 2^i with odd digits d. Let S(j) be the product of the squares whose digit is at
// least 2j + 1. A square with the digit 2j + 1 is then in S(0) to S(j), so the power is
//
//   S(0) (S(1) S(2) ...)^2.
//
// One running product over the squares, by falling digit, passes through every S(j). Each way takes its own
// squares in its own order, and notes its S(j) on the way, so all ways multiply in every step.
#include "algorithm/multipower/lanes.h"
#include "algorithm/multipower/lists.h"
#include "algorithm/multipower/rows.h"

// Longer exponents go in segments, so that the squares take at most this many limbs.
enum { SQUARES_LIMBS = 1 << 19, MOST_WINDOW_BITS = 8, MOST_DIGITS = 1 << (MOST_WINDOW_BITS - 1) };

typedef struct {
  size_t bits;    // of the longest exponent
  size_t powers;  // of the largest family
  size_t segment;
  unsigned window;
  double cycles;
} plan;

static size_t digits_of(unsigned window) { return (size_t)1 << (window - 1); }

static size_t products_for(size_t bits, unsigned window) { return bits / (window + 1) + digits_of(window); }

static plan plan_for(const lm_form *form, const lm_powers *families, size_t count) {
  plan p = {.bits = 1, .powers = 1, .window = 1};
  for (const lm_powers *family = families; family < families + count; family++) {
    p.powers = lm_max(p.powers, family->count);
    for (size_t i = 0; i < family->count; i++) p.bits = lm_max(p.bits, lm_tighten(family->exponents[i]).bits);
  }
  size_t segments = lm_ceil_div(p.bits, SQUARES_LIMBS / (form->ways * lm_row_limbs(form)));
  p.segment = lm_ceil_div(p.bits, segments);
  while (p.window < MOST_WINDOW_BITS &&
         products_for(p.segment, p.window + 1) < products_for(p.segment, p.window)) {
    p.window++;
  }
  size_t products = p.bits + p.powers * segments * products_for(p.segment, p.window);
  p.cycles = (double)products * (double)(form->product_cycles + (form->ways > 1 ? form->width : 0));
  return p;
}

// The rows: first a 1, then the S(j) of each way, and then the squares of each way for one segment.
typedef struct {
  const lm_ring *ring;
  lm_limb *rows;
  unsigned window;
  size_t start;  // the segment's bits
  size_t end;
} table;

enum { ONE_ROW = 0 };

static size_t partial_row(const table *t, size_t j, size_t way) { return 1 + j * t->ring->form.ways + way; }

static size_t square_row(const table *t, size_t bit, size_t way) {
  return partial_row(t, digits_of(t->window) + bit - t->start, way);
}

static void keep(const table *t, size_t row, const lm_limb *x, size_t way) {
  lm_row_of(&t->ring->form, t->rows + row * lm_row_limbs(&t->ring->form), x, way);
}

// Each way of r = its row, or that times r unless `first` is set. `room` is an element.
static void include(const table *t, lm_limb *r, const lm_limb *rows, bool first, lm_limb *room) {
  const lm_form *form = &t->ring->form;
  const lm_limb *factor = room;
  if (form->ways == 1) {
    factor = t->rows + rows[0] * form->width;
  } else {
    lm_gather_rows(form, room, t->rows, rows);
  }
  if (first) {
    lm_ring_copy(t->ring, r, factor);
  } else {
    lm_ring_mul(t->ring, r, r, factor);
  }
}

// One way's squares by falling digit, in scratch. The first at_least[j] of them make S(j).
typedef struct {
  lm_limb *rows;
  lm_limb *at_least;
} order;

static order order_of(const table *t, lm_bounded exponent, size_t way) {
  const lm_context *cx = t->ring->cx;
  size_t digits = digits_of(t->window);
  size_t most = lm_ceil_div(t->end - t->start, t->window);
  order o = {lm_take(cx, most), lm_take(cx, digits)};
  lm_limb *windows = lm_take(cx, most);  // each is its bit, above its j
  size_t count = 0;
  lm_zero(o.at_least, digits);
  for (size_t bit = t->start, end = lm_min(t->end, exponent.bits); bit < end;) {
    lm_limb ahead = lm_window_ct(exponent, bit, (unsigned)lm_min(t->window, end - bit));
    if (ahead % 2 == 0) {
      bit += ahead == 0 ? t->window : lm_trailing_zeros(ahead);
      continue;
    }
    windows[count++] = bit * MOST_DIGITS + ahead / 2;
    o.at_least[ahead / 2]++;
    bit += t->window;
  }
  // A counting sort: each digit's place starts where the larger ones end, and moves up as it is filled.
  for (size_t j = digits, larger = 0; j-- > 0;) {
    size_t own = o.at_least[j];
    o.at_least[j] = larger;
    larger += own;
  }
  for (size_t i = 0; i < count; i++) {
    o.rows[o.at_least[windows[i] % MOST_DIGITS]++] = square_row(t, windows[i] / MOST_DIGITS, way);
  }
  return o;
}

// Each way of r = the product of its squares, and its S(j) are kept for j > 0 unless they are empty.
static void run_through(const table *t, lm_limb *r, const order *orders, lm_limb *room) {
  size_t ways = t->ring->form.ways;
  size_t steps = 1;
  size_t next[LM_MOST_WAYS];  // the largest j whose S(j) is not complete
  for (size_t way = 0; way < ways; way++) {
    steps = lm_max(steps, orders[way].at_least[0]);
    next[way] = digits_of(t->window) - 1;
    while (next[way] > 0 && orders[way].at_least[next[way]] == 0) next[way]--;
  }
  for (size_t step = 0; step < steps; step++) {
    lm_limb rows[LM_MOST_WAYS] = {ONE_ROW};
    for (size_t way = 0; way < ways; way++) {
      rows[way] = step < orders[way].at_least[0] ? orders[way].rows[step] : ONE_ROW;
    }
    include(t, r, rows, step == 0, room);
    for (size_t way = 0; way < ways; way++) {
      for (; next[way] > 0 && orders[way].at_least[next[way]] == step + 1; next[way]--) {
        keep(t, partial_row(t, next[way], way), r, way);
      }
    }
  }
}

// Each way of r = its base to the part of its exponent that lies in the segment.
static void power_in_segment(const table *t, lm_limb *r, const lm_bounded *exponents) {
  const lm_ring *ring = t->ring;
  lm_scratch_mark mark = lm_save(ring->cx);
  lm_limb *room = lm_ring_take(ring, 1);
  lm_limb *partials = lm_ring_take(ring, 1);
  order orders[LM_MOST_WAYS];
  for (size_t way = 0; way < ring->form.ways; way++) orders[way] = order_of(t, exponents[way], way);
  run_through(t, r, orders, room);
  size_t j = 1;
  for (; j < digits_of(t->window); j++) {
    lm_limb rows[LM_MOST_WAYS] = {ONE_ROW};
    for (size_t way = 0; way < ring->form.ways; way++) {
      rows[way] = orders[way].at_least[j] > 0 ? partial_row(t, j, way) : ONE_ROW;
    }
    if (lm_trim(rows, ring->form.ways) == 0) break;
    include(t, partials, rows, j == 1, room);
  }
  if (j > 1) {
    lm_ring_sqr(ring, partials, partials, 1);
    lm_ring_mul(ring, r, r, partials);
  }
  lm_release(ring->cx, mark);
}

// Way w of powers[i] = the power i of family w, where spare ways and spare powers repeat the last.
static void raise_all(table t, lm_limb *powers, const lm_powers *families, size_t count, plan p) {
  const lm_ring *ring = t.ring;
  size_t ways = ring->form.ways;
  lm_limb *x = lm_ring_take(ring, 1);
  lm_limb *factor = lm_ring_take(ring, 1);
  lm_bounded dealt[LM_MOST_WAYS];
  lm_ring_one(ring, x);
  keep(&t, ONE_ROW, x, 0);
  for (size_t way = 0; way < ways; way++) dealt[way] = families[lm_min(way, count - 1)].bases[0];
  lm_ring_enter(ring, x, dealt);
  for (; t.start < p.bits; t.start = t.end) {
    t.end = lm_min(t.start + p.segment, p.bits);
    for (size_t bit = t.start; bit < t.end; bit++) {
      if (bit > 0) lm_ring_sqr(ring, x, x, 1);
      for (size_t way = 0; way < ways; way++) keep(&t, square_row(&t, bit, way), x, way);
    }
    for (size_t i = 0; i < p.powers; i++) {
      lm_limb *power = powers + i * ring->form.width;
      for (size_t way = 0; way < ways; way++) {
        const lm_powers *family = &families[lm_min(way, count - 1)];
        dealt[way] = family->exponents[lm_min(i, family->count - 1)];
      }
      power_in_segment(&t, t.start == 0 ? power : factor, dealt);
      if (t.start > 0) lm_ring_mul(ring, power, power, factor);
    }
  }
}

// Memory for rows. It passes from group to group, since fresh pages would cost a few per cent.
typedef struct {
  lm_limb *start;
  size_t limbs;
} rows_memory;

// Runs as many families as the ring has ways, or fewer. Returns the end of their results.
static lm_limb *run_group(const lm_ring *ring, lm_limb *r, const lm_powers *families, size_t count,
                          rows_memory *memory) {
  size_t n = ring->form.limbs;
  plan p = plan_for(&ring->form, families, count);
  table t = {.ring = ring, .window = p.window};
  size_t limbs = square_row(&t, p.segment, 0) * lm_row_limbs(&ring->form);
  if (limbs > memory->limbs) {
    memory->limbs = lm_max(limbs, 2 * memory->limbs);
    memory->start = lm_take(ring->cx, memory->limbs);
  }
  t.rows = memory->start;
  lm_scratch_mark mark = lm_save(ring->cx);
  lm_limb *values = lm_take(ring->cx, ring->form.ways * n);
  lm_limb *powers = lm_ring_take(ring, p.powers);
  lm_limb *results[LM_MOST_WAYS];
  for (size_t way = 0; way < count; r += families[way++].count * n) results[way] = r;
  raise_all(t, powers, families, count, p);
  for (size_t i = 0; i < p.powers; i++) {
    lm_ring_leave(ring, values, powers + i * ring->form.width);
    for (size_t way = 0; way < count; way++) {
      if (i < families[way].count) lm_copy(results[way] + i * n, values + way * n, n);
    }
  }
  lm_release(ring->cx, mark);
  return r;
}

// The cycles that a group saves by running side by side.
static double saving(const lm_lanes *lanes, const lm_powers *families, size_t count) {
  if (!lm_is_interleaved(&lanes->form)) return 0;
  double cycles = -plan_for(&lanes->form, families, count).cycles;
  for (size_t i = 0; i < count; i++) cycles += plan_for(&lanes->single->form, families + i, 1).cycles;
  return cycles;
}

void lm_shared_powers_all(const lm_ring *ring, lm_limb *r, const lm_powers *families, size_t count) {
  lm_scratch_mark mark = lm_save(ring->cx);
  lm_lanes lanes = lm_lanes_for(ring, count);
  rows_memory memory = {NULL, 0};
  for (size_t left = count; left > 0;) {
    size_t group = lm_min(lanes.form.ways, left);
    const lm_ring *chosen = lm_lanes_choose(&lanes, saving(&lanes, families, group), left);
    group = lm_min(group, chosen->form.ways);
    r = run_group(chosen, r, families, group, &memory);
    families += group;
    left -= group;
  }
  lm_release(ring->cx, mark);
}
