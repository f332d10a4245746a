// Products of many powers, in a ring of one way from lm_ring_prepare_ct.
#ifndef LM_ALGORITHM_MULTIPOWER_PRODUCT_H
#define LM_ALGORITHM_MULTIPOWER_PRODUCT_H

#include "algorithm/ring/ring.h"

// The powers bases[i]^exponents[i], for i < count. Bases are numbers of any length, not elements.
typedef struct {
  const lm_bounded *bases;
  const lm_bounded *exponents;
  size_t count;
} lm_powers;

// r = the element of their product.
// Timing: depends on the bounds alone.
void lm_product_of_powers_ct(const lm_ring *ring, lm_limb *r, lm_powers powers);

// The same, by the fastest method.
// Timing: depends on the exponents.
void lm_product_of_public_powers(const lm_ring *ring, lm_limb *r, lm_powers powers);

// Roughly the cycles that those take. It reads only the exponents' bounds. Needs: one of them is not zero.
double lm_product_cycles(const lm_ring *ring, lm_powers powers, bool secret);

// The methods. Each needs an exponent whose bound is not zero, and has a function that plans it.

typedef struct {
  double cycles;
  lm_form form;   // the bases are dealt out to its ways
  size_t window;  // the teeth of one base
  size_t teeth;   // in one table
  bool secret;
} lm_straus_plan;

lm_straus_plan lm_straus_plan_for(const lm_ring *ring, lm_powers powers, bool secret);
void lm_straus(const lm_ring *ring, lm_limb *r, lm_powers powers, const lm_straus_plan *plan);

// The same on a ring of any number of ways. Way w of r is the product of the powers w, w + ways, and so on.
// Needs: the count is a multiple of the ways. lm_straus_by_ways leaves its working memory in scratch.
lm_straus_plan lm_straus_plan_by_ways(const lm_form *form, lm_powers powers, bool secret);
void lm_straus_by_ways(const lm_ring *ring, lm_limb *r, lm_powers powers, const lm_straus_plan *plan);

typedef struct {
  double cycles;
  unsigned window;
} lm_pippenger_plan;

lm_pippenger_plan lm_pippenger_plan_for(const lm_ring *ring, lm_powers powers);
void lm_pippenger(const lm_ring *ring, lm_limb *r, lm_powers powers, unsigned window);

double lm_bos_coster_cycles(const lm_ring *ring, lm_powers powers);
void lm_bos_coster(const lm_ring *ring, lm_limb *r, lm_powers powers);

// The longest bound among count numbers, and the sum of the bounds.
static inline size_t lm_longest_bound(const lm_bounded *numbers, size_t count) {
  size_t bits = 0;
  for (size_t i = 0; i < count; i++) bits = lm_max(bits, numbers[i].bits);
  return bits;
}

static inline size_t lm_total_bound(const lm_bounded *numbers, size_t count) {
  size_t bits = 0;
  for (size_t i = 0; i < count; i++) bits += numbers[i].bits;
  return bits;
}

static inline lm_bounded *lm_take_bounded(const lm_context *cx, size_t count) {
  return lm_take_array(cx, count, sizeof(lm_bounded));
}

#endif
