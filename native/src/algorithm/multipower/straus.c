// Straus's method on the tables of algorithm/multipower/comb.h: all powers share one chain of squarings, and
// several share each product. A base b gives the teeth b, b^2, b^4 and so on, as many as the window has bits.
// Many bases do best with one tooth each, and a few with more.
#include <float.h>

#include "algorithm/multipower/comb.h"
#include "algorithm/multipower/lanes.h"
#include "algorithm/multipower/product.h"

lm_straus_plan lm_straus_plan_by_ways(const lm_form *form, lm_powers powers, bool secret) {
  lm_straus_plan best = {.cycles = DBL_MAX};
  size_t longest = lm_longest_bound(powers.exponents, powers.count);
  size_t mean = lm_total_bound(powers.exponents, powers.count) / powers.count;
  // The longest exponent of a table sets its pace, which leaves the mean too low a guess.
  size_t usual = lm_min(longest, 2 * mean);
  size_t sets = lm_ceil_div(powers.count, form->ways);
  double product = (double)form->product_cycles;
  double fixed = (double)longest * product;
  for (size_t window = 1; window <= LM_MOST_TEETH; window++) {
    size_t passes = lm_ceil_div(lm_ceil_div(longest, window), lm_comb_pass_columns(form));
    size_t columns = lm_ceil_div(usual, window);
    for (size_t teeth = window; teeth <= lm_min(LM_MOST_TEETH, sets * window); teeth++) {
      size_t tables = lm_ceil_div(sets * window, teeth);
      double cycles = fixed + (double)(passes * (tables << teeth)) * product +
                      (double)(tables * columns) *
                          (double)lm_comb_step_cycles(form, teeth, (lm_comb_reading){secret, false});
      if (cycles < best.cycles) best = (lm_straus_plan){cycles, *form, window, teeth, secret};
    }
  }
  return best;
}

lm_straus_plan lm_straus_plan_for(const lm_ring *ring, lm_powers powers, bool secret) {
  lm_straus_plan best = lm_straus_plan_by_ways(&ring->form, powers, secret);
  for (size_t ways = 2; ways <= lm_min(LM_MOST_WAYS, powers.count); ways *= 2) {
    lm_form form;
    if (lm_form_for(&form, ring->cx->kernels, ring->form.bits, ways)) {
      lm_straus_plan plan = lm_straus_plan_by_ways(&form, powers, secret);
      plan.cycles += lm_widening_cycles(ring, &form);
      if (plan.cycles < best.cycles) best = plan;
    }
  }
  return best;
}

// Builds each table in turn, and hands it to the comb. Needs: the count is a multiple of the ways.
static void absorb_all(lm_comb *comb, lm_limb *table, lm_powers powers, const lm_straus_plan *plan) {
  const lm_ring *ring = comb->ring;
  size_t ways = ring->form.ways;
  lm_tooth teeth[LM_MOST_TEETH];
  size_t count = 0;
  size_t columns = 0;
  const lm_limb *previous = table;
  for (size_t i = 0; i < powers.count; i += ways) {
    size_t own_columns = lm_ceil_div(lm_longest_bound(powers.exponents + i, ways), plan->window);
    for (size_t at = 0; at < plan->window && own_columns > comb->first; at++) {
      lm_limb *tooth = table + (ring->form.width << count);
      if (at == 0) {
        lm_ring_enter(ring, tooth, powers.bases + i);
      } else {
        lm_ring_sqr(ring, tooth, previous, 1);
      }
      previous = tooth;
      teeth[count++] = (lm_tooth){powers.exponents + i, at};
      columns = lm_max(columns, own_columns);
      if (count < plan->teeth) continue;
      lm_comb_complete_table(ring, table, count);
      lm_comb_absorb(comb, table, teeth, count, columns);
      count = columns = 0;
    }
  }
  lm_comb_complete_table(ring, table, count);
  lm_comb_absorb(comb, table, teeth, count, columns);
}

void lm_straus_by_ways(const lm_ring *ring, lm_limb *r, lm_powers powers, const lm_straus_plan *plan) {
  size_t columns = lm_ceil_div(lm_longest_bound(powers.exponents, powers.count), plan->window);
  lm_limb *table = lm_ring_take(ring, (size_t)1 << plan->teeth);
  lm_ring_one(ring, table);
  lm_comb comb = lm_comb_start(ring, columns, plan->window, (lm_comb_reading){plan->secret, false});
  do {
    absorb_all(&comb, table, powers, plan);
  } while (lm_comb_finish_pass(&comb, r));
}

// A copy in scratch, with zeros up to the length.
static const lm_bounded *padded(const lm_context *cx, const lm_bounded *numbers, size_t count,
                                size_t length) {
  lm_bounded *copy = lm_take_bounded(cx, length);
  for (size_t i = 0; i < length; i++) copy[i] = i < count ? numbers[i] : (lm_bounded){numbers->limbs, 0};
  return copy;
}

static void product_in_lanes(const lm_ring *ring, lm_limb *r, lm_powers powers, const lm_straus_plan *plan) {
  const lm_context *cx = ring->cx;
  size_t ways = plan->form.ways;
  size_t n = ring->form.limbs;
  size_t length = lm_ceil_div(powers.count, ways) * ways;
  powers = (lm_powers){padded(cx, powers.bases, powers.count, length),
                       padded(cx, powers.exponents, powers.count, length), length};
  lm_ring wide = lm_widen_ct(ring, &plan->form);
  lm_limb *shares = lm_ring_take(&wide, 1);
  lm_limb *values = lm_take(cx, ways * n);
  lm_limb *share = lm_ring_take(ring, 1);
  lm_straus_by_ways(&wide, shares, powers, plan);
  lm_ring_leave(&wide, values, shares);
  for (size_t way = 0; way < ways; way++) {
    lm_ring_enter(ring, way == 0 ? r : share, &(lm_bounded){values + way * n, ring->form.bits});
    if (way > 0) lm_ring_mul(ring, r, r, share);
  }
}

void lm_straus(const lm_ring *ring, lm_limb *r, lm_powers powers, const lm_straus_plan *plan) {
  lm_scratch_mark mark = lm_save(ring->cx);
  if (plan->form.ways == 1) {
    lm_straus_by_ways(ring, r, powers, plan);
  } else {
    product_in_lanes(ring, r, powers, plan);
  }
  lm_release(ring->cx, mark);
}
