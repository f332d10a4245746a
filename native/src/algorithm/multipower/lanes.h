// One modulus in every way of a wider form, for jobs that run side by side.
#ifndef LM_ALGORITHM_MULTIPOWER_LANES_H
#define LM_ALGORITHM_MULTIPOWER_LANES_H

#include "algorithm/power/batch.h"

// The modulus of a ring of one way, in each way of the form. The result is in scratch, or is that ring.
static inline lm_ring lm_widen_ct(const lm_ring *ring, const lm_form *form) {
  lm_bounded modulus = lm_ring_modulus(ring);
  return form->ways == 1 ? *ring : lm_ring_of_moduli_ct(ring->cx, form, &modulus, 1);
}

// Roughly what that costs, with taking one result back from each way.
static inline double lm_widening_cycles(const lm_ring *ring, const lm_form *form) {
  enum { PRODUCTS_FOR_A_WAY = 8, CYCLES_FOR_A_WAY = 300 };
  return form->ways == 1
             ? 0
             : (double)(form->ways * (PRODUCTS_FOR_A_WAY * ring->form.product_cycles + CYCLES_FOR_A_WAY));
}

// r = the least residues of the first count ways of x, form.limbs apart.
static inline void lm_leave_ways(const lm_ring *ring, lm_limb *r, const lm_limb *x, size_t count) {
  lm_scratch_mark mark = lm_save(ring->cx);
  lm_limb *values = lm_take(ring->cx, ring->form.ways * ring->form.limbs);
  lm_ring_leave(ring, values, x);
  lm_copy(r, values, count * ring->form.limbs);
  lm_release(ring->cx, mark);
}

// The best form for a list of jobs, whose ring is prepared only once some of them gain by it.
typedef struct {
  const lm_ring *single;
  lm_form form;
  bool prepared;
  lm_ring wide;
} lm_lanes;

static inline lm_lanes lm_lanes_for(const lm_ring *ring, size_t jobs) {
  return (lm_lanes){ring, lm_form_for_jobs(ring->cx, ring->form.bits, jobs), false, *ring};
}

// The ring for the next group of `left` jobs, given the cycles that the group saves by running side by side.
// It may take scratch, which must stay until the last job is done.
static inline const lm_ring *lm_lanes_choose(lm_lanes *lanes, double saving, size_t left) {
  if (lanes->form.ways == 1 || saving <= 0) return lanes->single;
  if (!lanes->prepared) {
    double groups = (double)lm_max(left / lanes->form.ways, 1);
    if (saving * groups <= lm_widening_cycles(lanes->single, &lanes->form)) return lanes->single;
    lanes->wide = lm_widen_ct(lanes->single, &lanes->form);
    lanes->prepared = true;
  }
  return &lanes->wide;
}

#endif
