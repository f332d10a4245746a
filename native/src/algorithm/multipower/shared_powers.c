// Several public powers of each of many bases. Each way takes one base, and builds Lim and Lee's tables for
// just those few powers.
#include "algorithm/multipower/lanes.h"
#include "algorithm/multipower/lim_lee.h"
#include "algorithm/multipower/lists.h"

static const lm_comb_reading DIRECTLY = {.secret = false, .rows = false};

typedef struct {
  lm_lim_lee shape;
  size_t powers;  // of the largest family
} plan;

static plan plan_for(const lm_form *form, const lm_powers *families, size_t count) {
  size_t bits = 1;
  size_t powers = 1;
  for (const lm_powers *family = families; family < families + count; family++) {
    powers = lm_max(powers, family->count);
    for (size_t i = 0; i < family->count; i++) bits = lm_max(bits, lm_tighten(family->exponents[i]).bits);
  }
  return (plan){lm_lim_lee_plan(form, DIRECTLY, bits, powers), powers};
}

static double cycles_of(plan p) { return (double)p.shape.cycles * (double)p.powers; }

// Runs as many families as the ring has ways, or fewer. Returns the end of their results.
static lm_limb *run_group(const lm_ring *ring, lm_limb *r, const lm_powers *families, size_t count) {
  size_t ways = ring->form.ways;
  size_t n = ring->form.limbs;
  plan p = plan_for(&ring->form, families, count);
  lm_scratch_mark mark = lm_save(ring->cx);
  lm_limb *x = lm_ring_take(ring, 1);
  lm_limb *tables = lm_ring_take(ring, p.shape.tables << p.shape.teeth);
  lm_limb *values = lm_take(ring->cx, ways * n);
  lm_bounded dealt[LM_MOST_WAYS];
  lm_limb *results[LM_MOST_WAYS];
  for (size_t way = 0; way < ways; way++) dealt[way] = families[lm_min(way, count - 1)].bases[0];
  for (size_t way = 0; way < count; r += families[way++].count * n) results[way] = r;
  lm_ring_enter(ring, x, dealt);
  lm_lim_lee_build_ct(ring, tables, &p.shape, x);
  for (size_t i = 0; i < p.powers; i++) {
    for (size_t way = 0; way < ways; way++) {
      const lm_powers *family = &families[lm_min(way, count - 1)];
      dealt[way] = family->exponents[lm_min(i, family->count - 1)];
    }
    lm_lim_lee_pow(ring, x, tables, &p.shape, DIRECTLY, dealt);
    lm_ring_leave(ring, values, x);
    for (size_t way = 0; way < count; way++) {
      if (i < families[way].count) lm_copy(results[way] + i * n, values + way * n, n);
    }
  }
  lm_release(ring->cx, mark);
  return r;
}

void lm_shared_powers_all(const lm_ring *ring, lm_limb *r, const lm_powers *families, size_t count) {
  lm_scratch_mark mark = lm_save(ring->cx);
  lm_lanes lanes = lm_lanes_for(ring, count);
  for (size_t left = count; left > 0;) {
    size_t group = lm_min(lanes.form.ways, left);
    double saving = -cycles_of(plan_for(&lanes.form, families, group));
    for (size_t i = 0; i < group; i++) saving += cycles_of(plan_for(&ring->form, families + i, 1));
    const lm_ring *chosen = lm_lanes_choose(&lanes, saving, left);
    group = lm_min(group, chosen->form.ways);
    r = run_group(chosen, r, families, group);
    families += group;
    left -= group;
  }
  lm_release(ring->cx, mark);
}
