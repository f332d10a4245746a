// The number-theoretic transform of rows that outgrow the cache, arranged to pass over memory as seldom as it
// can (after Bailey, "FFTs in external or hierarchical memory", 1990).
//
// The top levels of the tree cut the rows into 16 or 64 branches, and combine only rows that have the same
// place in their branches. A tile takes a few such places from every branch, and fits the cache:
//
//   rows    | branch 0 .... | branch 1 .... | ...
//   tile i       [i]             [i]          ...   gathered into one buffer
//
// So there are three stages. Each tile is spread from an operand, and goes down the top levels. Each branch
// is then convolved by itself. Last, once all primes have come that far, each tile goes back up in all of
// them, and is recombined straight into the result. The tasks of a stage are independent, so a team can share
// them.
#include "algorithm/mul/ntt.h"

enum {
  TILE_LIMBS = 1 << 15,
  SIX_LEVELS_LENGTH = 1 << 23,  // from here, a sixteenth of the rows is too much for the cache
  MOST_TOP_LEVELS = 6,
  CARRY_LIMBS = 4,  // a coefficient is below 2^200, so a run of them carries less than 2^137
  RANGES_A_SEAT = 8,
  SPREAD_LIMBS = 512,  // between prefetches, which stall if many come at once
};

typedef struct {
  const lm_kernels *kernels;
  lm_mul_plan plan;
  unsigned top;  // levels
  size_t branches;
  size_t branch_limbs;
  size_t slice;  // the limbs of a tile that are in one branch
  size_t tiles;
  bool is_cached;    // the rows fit the last cache, and take this form only so that a team can share them
  lm_limb *buffers;  // for each seat

  // The first two stages, for one prime.
  lm_convolution c;
  lm_limb *roots;
  const lm_factor *fresh[2];

  // The last.
  lm_limb *rows[LM_NTT_MAX_PRIMES];
  lm_limb *top_roots[LM_NTT_MAX_PRIMES];
  const lm_factor *const *near_mean;  // the two factors if that is their range, or else null
  lm_limb *out;
  size_t out_limbs;
  size_t ranges;     // of tiles, one a task
  lm_limb *carries;  // out of each range, for each branch and lane
} work;

static size_t slice_of(lm_mul_plan plan) {
  return TILE_LIMBS >> (plan.limbs < SIX_LEVELS_LENGTH ? 4 : MOST_TOP_LEVELS);
}

// A seat holds a tile and the digits of one slice, for each prime.
static size_t seat_limbs(lm_mul_plan plan) {
  return plan.primes * (TILE_LIMBS + slice_of(plan) + LM_NTT_OVERHANG);
}

static size_t top_roots_limbs(void) { return (size_t)LM_NTT_MAX_LANES << MOST_TOP_LEVELS; }
static size_t range_carry_limbs(lm_mul_plan plan) {
  return TILE_LIMBS / slice_of(plan) * LM_NTT_MAX_LANES * CARRY_LIMBS;
}

size_t lm_ntt_long_buffer_limbs(lm_mul_plan plan) {
  return seat_limbs(plan) + plan.primes * top_roots_limbs() + RANGES_A_SEAT * range_carry_limbs(plan);
}

// Index 0 fills the roots, and 1 their inverses.
static void fill_roots(void *argument, size_t index, size_t seat) {
  (void)seat;
  const work *w = argument;
  const lm_ntt_field *field = w->c.field;
  w->kernels->ntt->fill_roots(field, w->roots + index * lm_ntt_roots_limbs(&w->c),
                              index == 0 ? field->forward : field->backward, w->c.depth);
}

// A tile touches short runs in many places, which the CPU cannot foresee.
LM_INLINE void prefetch(const lm_limb *a, size_t n) {
  for (size_t i = 0; i < n; i += LM_ALIGN_LIMBS) {
    __builtin_prefetch(a + i);
    __asm__ volatile("");  // gcc drops a loop that only prefetches
  }
}

// The limbs of a from which SPREAD_LIMBS of its rows come, from limb `at` on.
static void prefetch_operand(const work *w, const lm_factor *a, size_t at) {
  size_t lanes = w->kernels->ntt->lanes;
  size_t n = SPREAD_LIMBS / lanes;
  for (size_t i = at / lanes; i + n <= a->n; i += w->plan.limbs / lanes) prefetch(a->limbs + i, n);
}

// The two lowest of the top levels, on their way from a tile to its place in the rows, or back.
static void move_tile(const work *w, const lm_ntt_field *field, const lm_limb *roots, lm_limb *tile,
                      lm_limb *rows, lm_ntt_direction direction) {
  bool forwards = direction != LM_NTT_BACKWARD;
  for (size_t i = 0; i < w->branches; i += 4) {
    lm_ntt_quarters near = {tile + i * w->slice, w->slice};
    lm_ntt_quarters far = {rows + i * w->branch_limbs, w->branch_limbs};
    w->kernels->ntt->moving_pass(field, forwards ? far : near, forwards ? near : far, w->slice, roots,
                                 (w->branches + i) / 4, direction);
  }
}

// The indices count the tiles of the first fresh operand, and then those of the second.
static void spread_tile(void *argument, size_t index, size_t seat) {
  const work *w = argument;
  const lm_ntt_kernels *ntt = w->kernels->ntt;
  const lm_factor *a = w->fresh[index / w->tiles];
  lm_limb *rows = w->c.fresh[index / w->tiles];
  size_t start = index % w->tiles * w->slice;
  lm_limb *tile = w->buffers + seat * seat_limbs(w->plan);
  size_t step = w->is_cached ? w->slice : SPREAD_LIMBS;
  for (size_t done = 0; done < TILE_LIMBS; done += step) {
    size_t at = done / w->slice * w->branch_limbs + start + done % w->slice;
    if (!w->is_cached) prefetch_operand(w, a, at + w->slice);
    size_t first = lm_min(at / ntt->lanes, a->n);
    ntt->spread(w->c.field, tile + done, step, w->plan.limbs, a->limbs + first, a->n - first);
  }
  for (size_t nodes = 1; nodes < w->branches / 4; nodes *= 4) {
    ntt->forward(w->c.field, tile, TILE_LIMBS / nodes, w->c.roots, nodes, nodes, 2);
  }
  move_tile(w, w->c.field, w->c.roots, tile, rows + start,
            w->is_cached ? LM_NTT_FORWARD : LM_NTT_FORWARD_PAST_CACHES);
}

static void convolve_branch(void *argument, size_t index, size_t seat) {
  (void)seat;
  const work *w = argument;
  lm_convolve_branch(&w->c, w->top, index);
}

// Where the coefficients that one lane holds in the rows from limb `at` on lie in the result.
static size_t place_of(const work *w, size_t at, size_t lane) {
  return (lane * w->plan.limbs + at) / w->kernels->ntt->lanes;
}

// One lane's share of what the next tile will read and write in this branch.
static void prefetch_next_slice(const work *w, size_t at, size_t lane) {
  size_t n = w->slice / w->kernels->ntt->lanes;
  at += w->slice;
  if (at == w->plan.limbs) return;
  for (unsigned prime = 0; prime < w->plan.primes; prime++) prefetch(w->rows[prime] + at + lane * n, n);
  size_t place = place_of(w, at, lane);
  if (place + n <= w->out_limbs) prefetch(w->out + place, n);
}

// Turns the digits of the slice that starts at limb `at` of the rows into limbs of the result. They are one
// run of coefficients for each lane, and each run has its own carry.
static void write_slice(const work *w, lm_limb *const digits[], size_t at, lm_limb *carries) {
  size_t lanes = w->kernels->ntt->lanes;
  size_t n = w->slice / lanes;
  // From the last run down, so that the zeros after each overwrite only one that is finished.
  for (size_t lane = lanes; lane-- > 0;) {
    lm_limb *run[LM_NTT_MAX_PRIMES] = {NULL};
    for (unsigned prime = 0; prime < w->plan.primes; prime++) {
      run[prime] = digits[prime] + lane * n;
      lm_zero(run[prime] + n, LM_NTT_OVERHANG);
    }
    size_t place = place_of(w, at, lane);
    if (!w->is_cached) prefetch_next_slice(w, at, lane);
    if (w->near_mean != NULL) {
      lm_lift_third_digits(run[2], n, place, w->near_mean[0]->n, w->near_mean[1]->n,
                           w->kernels->ntt->fields[2].p);
    }
    lm_limb *limbs = digits[0] + lane * n;
    lm_limb *carry = carries + lane * CARRY_LIMBS;
    lm_ntt_recombine(w->kernels, limbs, n + LM_NTT_OVERHANG, run, w->plan.primes);
    (void)lm_increase(limbs + CARRY_LIMBS, n, w->kernels->add(limbs, limbs, carry, CARRY_LIMBS));
    LM_ASSERT(lm_trim(limbs + n, LM_NTT_OVERHANG) < CARRY_LIMBS);
    lm_copy(carry, limbs + n, CARRY_LIMBS);
    if (place < w->out_limbs) lm_copy(w->out + place, limbs, lm_min(n, w->out_limbs - place));
  }
}

static void gather_tile(const work *w, size_t at, lm_limb *buffer, lm_limb *carries) {
  const lm_ntt_kernels *ntt = w->kernels->ntt;
  unsigned primes = w->plan.primes;
  lm_limb *digits[LM_NTT_MAX_PRIMES] = {buffer + (size_t)primes * TILE_LIMBS};
  for (size_t prime = 0; prime < primes; prime++) {
    lm_limb *tile = buffer + prime * TILE_LIMBS;
    digits[prime] = digits[0] + prime * (w->slice + LM_NTT_OVERHANG);
    move_tile(w, ntt->fields + prime, w->top_roots[prime], tile, w->rows[prime] + at, LM_NTT_BACKWARD);
    for (size_t nodes = w->branches / 16; nodes > 0; nodes /= 4) {
      ntt->backward(ntt->fields + prime, tile, TILE_LIMBS / nodes, w->top_roots[prime], nodes, nodes, 2);
    }
  }
  for (size_t i = 0; i < w->branches; i++) {
    for (unsigned prime = 0; prime < primes; prime++) {
      const lm_ntt_field *field = ntt->fields + prime;
      ntt->gather(field, digits, prime, buffer + (size_t)prime * TILE_LIMBS + i * w->slice, w->slice,
                  w->c.depth, w->c.mode == LM_NTT_SUBTRACT ? field->bias[primes - 3] : 0);
    }
    write_slice(w, digits, i * w->branch_limbs + at, carries + i * ntt->lanes * CARRY_LIMBS);
  }
}

// Where a range of tiles starts in each branch.
static size_t range_start(const work *w, size_t range) { return range * w->tiles / w->ranges * w->slice; }

static void gather_range(void *argument, size_t range, size_t seat) {
  const work *w = argument;
  lm_limb *carries = w->carries + range * range_carry_limbs(w->plan);
  lm_zero(carries, range_carry_limbs(w->plan));
  for (size_t at = range_start(w, range); at < range_start(w, range + 1); at += w->slice) {
    gather_tile(w, at, w->buffers + seat * seat_limbs(w->plan), carries);
  }
}

// Adds each range's carries just after its runs. The last of all wraps around, if the result is a whole
// residue. Returns what that carries out of the result.
static int64_t add_carries(const lm_context *cx, const work *w, bool wraps) {
  size_t lanes = w->kernels->ntt->lanes;
  int64_t top = 0;
  for (size_t range = 0; range < w->ranges; range++) {
    const lm_limb *carry = w->carries + range * range_carry_limbs(w->plan);
    for (size_t i = 0; i < w->branches * lanes; i++, carry += CARRY_LIMBS) {
      size_t place = place_of(w, i / lanes * w->branch_limbs + range_start(w, range + 1), i % lanes);
      if (wraps) place %= w->plan.limbs;
      if (place >= w->out_limbs) continue;
      size_t left = w->out_limbs - place;
      top += (int64_t)lm_add_into(cx, w->out + place, left, carry, lm_min(CARRY_LIMBS, left));
    }
  }
  return top;
}

// The first two stages, which leave one prime's product in its rows. A second fresh operand goes to `spare`.
static void convolve_prime(const lm_context *cx, work *w, size_t seats, unsigned prime,
                           const lm_factor *const f[], lm_limb *spare) {
  lm_convolution *c = &w->c;
  c->field = cx->kernels->ntt->fields + prime;
  c->result = w->rows[prime];
  size_t fresh = 0;
  for (size_t i = 0; i < (c->mode == LM_NTT_SET ? 2 : 4); i++) {
    if (f[i]->spectrum != NULL) {
      c->spectra[i] = f[i]->spectrum + prime * w->plan.limbs;
    } else if (i > 0 && lm_is_fresh_square(f)) {
      c->spectra[i] = c->result;
    } else {
      w->fresh[fresh] = f[i];
      c->spectra[i] = c->fresh[fresh++] = i == 0 ? c->result : spare;
    }
  }
  lm_team *team = cx->scratch->team;
  lm_team_run(team, seats, 2, fill_roots, w);
  lm_team_run(team, seats, fresh * w->tiles, spread_tile, w);
  lm_team_run(team, seats, w->branches, convolve_branch, w);
  lm_copy(w->top_roots[prime], c->inverse_roots, c->row_limbs << w->top);
}

void lm_ntt_long_products(const lm_context *cx, lm_mul_plan plan, lm_limb *r, size_t rn,
                          const lm_factor *const f[], lm_ntt_mode mode, bool near_mean) {
  work w = {.kernels = cx->kernels, .plan = plan, .slice = slice_of(plan), .near_mean = near_mean ? f : NULL};
  w.branches = TILE_LIMBS / w.slice;
  w.top = lm_trailing_zeros(w.branches);
  w.branch_limbs = plan.limbs / w.branches;
  w.is_cached = plan.limbs < LM_NTT_UNCACHED_LENGTH;
  w.tiles = plan.limbs / TILE_LIMBS;
  w.c = lm_ntt_convolution(cx->kernels->ntt, plan.limbs);
  w.c.mode = mode;

  bool wraps = mode != LM_NTT_SET || f[0]->n + f[1]->n > plan.limbs;
  bool two_fresh = f[1]->spectrum == NULL && !lm_is_fresh_square(f);
  lm_scratch_mark mark = lm_save(cx);
  for (unsigned prime = 0; prime < plan.primes; prime++) {
    w.rows[prime] = lm_take(cx, plan.limbs);
    w.top_roots[prime] = lm_take(cx, top_roots_limbs());
  }
  lm_limb *spare = two_fresh || (wraps && rn < plan.limbs) ? lm_take(cx, plan.limbs) : r;
  w.c.roots = w.roots = lm_take(cx, 2 * lm_ntt_roots_limbs(&w.c));
  w.c.inverse_roots = w.roots + lm_ntt_roots_limbs(&w.c);
  size_t each = seat_limbs(plan) + RANGES_A_SEAT * range_carry_limbs(plan);
  size_t seats = lm_max(lm_min(lm_team_seats(cx->scratch->team), lm_scratch_room(cx->scratch) / each), 1);
  w.ranges = seats == 1 ? 1 : lm_min(RANGES_A_SEAT * seats, w.tiles);
  w.buffers = lm_take(cx, seats * seat_limbs(plan));
  w.carries = lm_take(cx, w.ranges * range_carry_limbs(plan));

  for (unsigned prime = 0; prime < plan.primes; prime++) {
    convolve_prime(cx, &w, seats, prime, f, spare);
    lm_scratch_poll(cx->scratch);
  }
  w.out = wraps && rn < plan.limbs ? spare : r;
  w.out_limbs = wraps ? plan.limbs : rn;
  lm_team_run(cx->scratch->team, seats, w.ranges, gather_range, &w);
  int64_t top = add_carries(cx, &w, wraps);
  if (wraps) (void)lm_settle(plan, w.out, top);
  if (w.out != r) lm_copy(r, w.out, rn);
  lm_release(cx, mark);
}
