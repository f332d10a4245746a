// Chooses the method for a product of powers.
#include "algorithm/multipower/product.h"

#include "algorithm/power/power.h"

void lm_product_of_powers_ct(const lm_ring *ring, lm_limb *r, lm_powers powers) {
  if (lm_longest_bound(powers.exponents, powers.count) == 0) {
    lm_ring_one(ring, r);
    return;
  }
  lm_straus_plan plan = lm_straus_plan_for(ring, powers, true);
  lm_straus(ring, r, powers, &plan);
}

double lm_product_cycles(const lm_ring *ring, lm_powers powers, bool secret) {
  double least = lm_straus_plan_for(ring, powers, secret).cycles;
  if (secret || powers.count == 1) return least;
  double pippenger = lm_pippenger_plan_for(ring, powers).cycles;
  double bos_coster = lm_bos_coster_cycles(ring, powers);
  if (pippenger < least) least = pippenger;
  return bos_coster < least ? bos_coster : least;
}

// The powers whose exponents are not zero, with tight bounds, in scratch.
static lm_powers without_zeros(const lm_context *cx, lm_powers powers) {
  lm_bounded *bases = lm_take_bounded(cx, powers.count);
  lm_bounded *exponents = lm_take_bounded(cx, powers.count);
  size_t count = 0;
  for (size_t i = 0; i < powers.count; i++) {
    bases[count] = powers.bases[i];
    exponents[count] = lm_tighten(powers.exponents[i]);
    count += exponents[count].bits != 0;
  }
  return (lm_powers){bases, exponents, count};
}

void lm_product_of_public_powers(const lm_ring *ring, lm_limb *r, lm_powers powers) {
  lm_scratch_mark mark = lm_save(ring->cx);
  powers = without_zeros(ring->cx, powers);
  if (powers.count == 0) {
    lm_ring_one(ring, r);
  } else if (powers.count == 1) {
    lm_ring_enter(ring, r, powers.bases);
    lm_pow_sliding_window(ring, r, r, powers.exponents[0]);
  } else {
    lm_straus_plan straus = lm_straus_plan_for(ring, powers, false);
    lm_pippenger_plan pippenger = lm_pippenger_plan_for(ring, powers);
    double bos_coster = lm_bos_coster_cycles(ring, powers);
    if (bos_coster < straus.cycles && bos_coster < pippenger.cycles) {
      lm_bos_coster(ring, r, powers);
    } else if (straus.cycles <= pippenger.cycles) {
      lm_straus(ring, r, powers, &straus);
    } else {
      lm_pippenger(ring, r, powers, pippenger.window);
    }
  }
  lm_release(ring->cx, mark);
}
