// A group of jobs runs at the pace of its longest modulus and its longest exponent. So each group is the one,
// from the next job on, that does the most useful work a cycle.
#include "algorithm/power/batch.h"

#include "algorithm/power/mod_pow.h"
#include "algorithm/power/power.h"
#include "algorithm/power/short_power.h"
#include "algorithm/ring/square_ring.h"

enum { OVERHEAD_PRODUCTS = 8, CONVERSION_CYCLES = 1000 };  // for getting in and out

// Roughly what one group costs. A form of plain limbs needs no conversion, and its squares gain more.
static double cycles(const lm_form *form, size_t exponent_bits) {
  double products = (double)form->product_cycles * (double)(exponent_bits + OVERHEAD_PRODUCTS);
  return form->radix_bits == form->digits * LM_LIMB_BITS
             ? products * 7 / 8
             : products + (double)(form->ways * CONVERSION_CYCLES);
}

static lm_form one_way(const lm_context *cx, size_t bits) {
  lm_form form;
  (void)lm_form_for(&form, cx->kernels, bits, 1);
  return form;
}

lm_form lm_form_for_jobs(const lm_context *cx, size_t bits, size_t count) {
  lm_form best = one_way(cx, bits);
  for (size_t ways = 2; ways <= LM_MOST_WAYS && count > 1; ways *= 2) {
    lm_form form;
    if (lm_form_for(&form, cx->kernels, bits, ways) &&
        cycles(&form, bits) / (double)lm_min(ways, count) <
            cycles(&best, bits) / (double)lm_min(best.ways, count)) {
      best = form;
    }
  }
  return best;
}

lm_ring lm_ring_of_moduli_ct(const lm_context *cx, const lm_form *form, const lm_bounded *moduli,
                             size_t count) {
  lm_bounded all[LM_MOST_WAYS];
  for (size_t way = 0; way < form->ways; way++) all[way] = moduli[lm_min(way, count - 1)];
  return lm_ring_prepare_ct(cx, lm_take(cx, lm_ring_limbs(form)), form, all);
}

lm_ring lm_ring_for_powers_ct(const lm_context *cx, const lm_form *form, const lm_bounded *moduli,
                              size_t count, size_t exponent_bits) {
  lm_ring ring;
  bool squares = lm_square_ring_ct(cx, &ring, moduli, count, form->ways, exponent_bits);
  return squares ? ring : lm_ring_of_moduli_ct(cx, form, moduli, count);
}

// The form for the next group. It has one way if the next job should run alone.
static lm_form next_form(const lm_context *cx, const lm_power_job *jobs, size_t count) {
  lm_form single = one_way(cx, jobs->modulus.bits);
  if (single.limbs == 1) return single;  // which lm_pow_mod_short_ct serves faster than any lanes
  lm_form best = single;
  double best_gain = 1;
  double alone = 0;
  size_t bits = 0;
  size_t exponent_bits = 0;
  size_t seen = 0;
  for (size_t ways = 2; ways <= LM_MOST_WAYS; ways *= 2) {
    for (; seen < lm_min(ways, count); seen++) {
      const lm_power_job *job = jobs + seen;
      if (job->modulus.bits != single.bits) single = one_way(cx, job->modulus.bits);
      alone += cycles(&single, job->exponent.bits);
      bits = lm_max(bits, job->modulus.bits);
      exponent_bits = lm_max(exponent_bits, job->exponent.bits);
    }
    lm_form form;
    if (!lm_form_for(&form, cx->kernels, bits, ways)) continue;
    double gain = alone / cycles(&form, exponent_bits);
    if (gain > best_gain) {
      best_gain = gain;
      best = form;
    }
  }
  return best;
}

// Tightens the public exponents. Returns whether all are public and the same.
static bool share_public_exponent(lm_bounded *exponents, size_t ways) {
  bool shared = true;
  for (size_t way = 0; way < ways; way++) {
    bool is_public = exponents[way].bits <= LM_PUBLIC_EXPONENT_BITS;
    if (is_public) exponents[way] = lm_tighten(exponents[way]);
    shared = shared && is_public &&
             lm_window_ct(exponents[way], 0, LM_PUBLIC_EXPONENT_BITS) ==
                 lm_window_ct(exponents[0], 0, LM_PUBLIC_EXPONENT_BITS);
  }
  return shared;
}

// Runs as many of the count jobs as the ring has ways, and returns that number. Spare ways repeat the last.
static size_t run_group(const lm_ring *ring, const lm_power_job *jobs, size_t count, bool all_secret) {
  size_t ways = ring->form.ways;
  size_t n = ring->form.limbs;
  count = lm_min(count, ways);
  lm_bounded bases[LM_MOST_WAYS] = {0};
  lm_bounded exponents[LM_MOST_WAYS] = {0};
  for (size_t way = 0; way < ways; way++) {
    bases[way] = jobs[lm_min(way, count - 1)].base;
    exponents[way] = jobs[lm_min(way, count - 1)].exponent;
  }
  lm_scratch_mark mark = lm_save(ring->cx);
  lm_limb *x = lm_ring_take(ring, 1);
  lm_limb *powers = lm_take(ring->cx, ways * n);
  lm_ring_enter(ring, x, bases);
  if (!all_secret && share_public_exponent(exponents, ways)) {
    lm_pow_sliding_window(ring, x, x, exponents[0]);
  } else {
    lm_pow_fixed_window_ct(ring, x, x, exponents);
  }
  lm_ring_leave(ring, powers, x);
  for (size_t way = 0; way < count; way++) lm_copy(jobs[way].r, powers + way * n, lm_size(jobs[way].modulus));
  lm_release(ring->cx, mark);
  return count;
}

static void run_alone(const lm_context *cx, const lm_power_job *job) {
  lm_mod_pow(cx, job->r, job->base, false, job->exponent, job->modulus);
}

static bool have_same_bounds(const lm_power_job *a, const lm_power_job *b) {
  return a->modulus.bits == b->modulus.bits && a->exponent.bits == b->exponent.bits;
}

void lm_mod_pow_all(const lm_context *cx, const lm_power_job *jobs, size_t count) {
  for (const lm_power_job *end = jobs + count; jobs < end;) {
    if (lm_mod_pow_is_brief(jobs->exponent, jobs->modulus)) {
      run_alone(cx, jobs++);
      continue;
    }
    lm_form form = next_form(cx, jobs, (size_t)(end - jobs));
    if (form.ways == 1) {
      // Planning again for a like job would only give the same answer.
      const lm_power_job *first = jobs;
      for (; jobs < end && have_same_bounds(jobs, first); jobs++) run_alone(cx, jobs);
      continue;
    }
    size_t group = lm_min(form.ways, (size_t)(end - jobs));
    lm_bounded moduli[LM_MOST_WAYS] = {0};
    for (size_t way = 0; way < group; way++) moduli[way] = jobs[way].modulus;
    lm_scratch_mark mark = lm_save(cx);
    lm_ring ring = lm_ring_for_powers_ct(cx, &form, moduli, group, jobs->exponent.bits);
    jobs += run_group(&ring, jobs, group, false);
    lm_release(cx, mark);
  }
}

void lm_ring_pow_all_ct(const lm_ring *ring, const lm_power_job *jobs, size_t count) {
  const lm_context *cx = ring->cx;
  lm_bounded modulus = lm_ring_modulus(ring);
  lm_scratch_mark mark = lm_save(cx);
  lm_ring wide = *ring;  // kept from group to group
  for (const lm_power_job *end = jobs + count; jobs < end;) {
    lm_form form = next_form(cx, jobs, (size_t)(end - jobs));
    if (form.ways == 1 && lm_suits_short_power(cx, jobs->exponent, modulus)) {
      lm_pow_mod_short_ct(cx, jobs->r, jobs->base, jobs->exponent, modulus);
      jobs++;
      continue;
    }
    if (form.ways > 1 && form.ways != wide.form.ways) {
      lm_release(cx, mark);
      wide = lm_ring_for_powers_ct(cx, &form, &modulus, 1, jobs->exponent.bits);
    }
    lm_scratch_mark before_job = lm_save(cx);
    lm_ring chosen = form.ways > 1 ? wide : lm_ring_or_square_ct(ring, jobs->exponent.bits);
    jobs += run_group(&chosen, jobs, (size_t)(end - jobs), true);
    lm_release(cx, before_job);
  }
  lm_release(cx, mark);
}
