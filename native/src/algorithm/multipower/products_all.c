// Many products of powers. A group of them runs Straus's method together, one product in each way. A product
// that gains nothing by that, because it is alone or can fill the ways by itself, takes its own best method.
#include "algorithm/multipower/lanes.h"
#include "algorithm/multipower/lists.h"
#include "algorithm/power/power.h"

// The powers of a group in scratch: the first of each way, then the second of each, and so on. A product
// that is shorter than the others is padded with zero exponents. Spare ways repeat a product.
static lm_powers dealt_to_ways(const lm_context *cx, const lm_powers *products, size_t count, size_t ways,
                               bool secret) {
  size_t most = 0;
  for (size_t i = 0; i < count; i++) most = lm_max(most, products[i].count);
  lm_bounded *bases = lm_take_bounded(cx, most * ways);
  lm_bounded *exponents = lm_take_bounded(cx, most * ways);
  for (size_t way = 0; way < ways; way++) {
    const lm_powers *own = &products[lm_min(way, count - 1)];
    for (size_t i = 0; i < most; i++) {
      lm_bounded exponent = i < own->count ? own->exponents[i] : (lm_bounded){own->exponents->limbs, 0};
      bases[i * ways + way] = own->bases[i < own->count ? i : 0];
      exponents[i * ways + way] = secret ? exponent : lm_tighten(exponent);
    }
  }
  return (lm_powers){bases, exponents, most * ways};
}

// Whether each way has just one power, and all have the same public exponent, as in a test for a subgroup.
static bool has_one_exponent(lm_powers dealt, size_t ways) {
  lm_bounded first = dealt.exponents[0];
  bool same = dealt.count == ways;
  for (size_t way = 1; same && way < ways; way++) {
    lm_bounded other = dealt.exponents[way];
    same = other.bits == first.bits && lm_compare(other.limbs, first.limbs, lm_size(first)) == 0;
  }
  return same;
}

// What the group would cost one product at a time, judged by the first product and the exponents' lengths.
static double cycles_apart(const lm_ring *ring, lm_powers dealt, size_t count, size_t ways, bool secret) {
  size_t terms = dealt.count / ways;
  lm_bounded *first = lm_take_bounded(ring->cx, terms);
  size_t all_bits = 0;
  for (size_t i = 0; i < terms; i++) {
    first[i] = dealt.exponents[i * ways];
    all_bits += lm_total_bound(dealt.exponents + i * ways, count);
  }
  size_t first_bits = lm_total_bound(first, terms);
  if (first_bits == 0) return 0;
  return lm_product_cycles(ring, (lm_powers){NULL, first, terms}, secret) * (double)all_bits /
         (double)first_bits;
}

// The cycles that a group saves by running side by side, with the plan for that.
static double saving(const lm_lanes *lanes, lm_straus_plan *plan, const lm_powers *products, size_t count,
                     bool secret) {
  if (count == 1) return 0;
  const lm_context *cx = lanes->single->cx;
  lm_scratch_mark mark = lm_save(cx);
  lm_powers dealt = dealt_to_ways(cx, products, count, lanes->form.ways, secret);
  double saved = cycles_apart(lanes->single, dealt, count, lanes->form.ways, secret);
  if (saved > 0) {
    *plan = lm_straus_plan_by_ways(&lanes->form, dealt, secret);
    saved -= plan->cycles;
  }
  lm_release(cx, mark);
  return saved;
}

// Single secret powers have a batch of their own. Runs those that start the list, and returns their number.
static size_t run_single_powers(const lm_ring *ring, lm_limb *r, const lm_powers *products, size_t count) {
  size_t singles = 0;
  while (singles < count && products[singles].count == 1) singles++;
  lm_scratch_mark mark = lm_save(ring->cx);
  lm_power_job *jobs = lm_take_array(ring->cx, singles, sizeof *jobs);
  for (size_t i = 0; i < singles; i++, r += ring->form.limbs) {
    jobs[i] = (lm_power_job){NULL, products[i].bases[0], products[i].exponents[0], lm_ring_modulus(ring)};
    jobs[i].r = r;
  }
  lm_ring_pow_all_ct(ring, jobs, singles);
  lm_release(ring->cx, mark);
  return singles;
}

// Runs a group that starts the list, or else its first product. Returns how many are done.
static size_t run_next(lm_lanes *lanes, lm_limb *r, const lm_powers *products, size_t left, bool secret) {
  size_t count = lm_min(lanes->form.ways, left);
  lm_straus_plan plan;
  const lm_ring *ring = lm_lanes_choose(lanes, saving(lanes, &plan, products, count, secret), left);
  size_t ways = ring->form.ways;
  count = lm_min(count, ways);
  lm_scratch_mark mark = lm_save(ring->cx);
  lm_limb *x = lm_ring_take(ring, 1);
  if (ways == 1) {
    (secret ? lm_product_of_powers_ct : lm_product_of_public_powers)(ring, x, products[0]);
  } else {
    lm_powers dealt = dealt_to_ways(ring->cx, products, count, ways, secret);
    if (!secret && has_one_exponent(dealt, ways)) {
      lm_ring_enter(ring, x, dealt.bases);
      lm_pow_sliding_window(ring, x, x, dealt.exponents[0]);
    } else {
      lm_straus_by_ways(ring, x, dealt, &plan);
    }
  }
  lm_leave_ways(ring, r, x, count);
  lm_release(ring->cx, mark);
  return count;
}

void lm_products_all(const lm_ring *ring, lm_limb *r, const lm_powers *products, size_t count, bool secret) {
  lm_scratch_mark mark = lm_save(ring->cx);
  lm_lanes lanes = lm_lanes_for(ring, count);
  for (size_t done = 0; done < count;) {
    lm_limb *next = r + done * ring->form.limbs;
    done += secret && products[done].count == 1
                ? run_single_powers(ring, next, products + done, count - done)
                : run_next(&lanes, next, products + done, count - done, secret);
  }
  lm_release(ring->cx, mark);
}
