// Division by multiplying with the divisor's inverse, after Barrett (CRYPTO 1986). The quotient comes in
// blocks: the top of the remainder times the inverse estimates a block, and a product that wraps around takes
// it off. An estimate has a guard limb, so it is hardly ever wrong, and then only 1 short.
#include "algorithm/div/algorithms.h"
#include "algorithm/div/div.h"
#include "algorithm/div/multiplier.h"

// What a guard limb may lack: 2 for the remainder's lower limbs, the inverse's error, and 2 in the high
// product.
enum { GUARD_ERROR = LM_INVERSE_ERROR + 4 };

struct lm_barrett {
  const lm_limb *d;  // shifted
  size_t dn;
  unsigned shift;
  size_t block;  // the limbs of quotient that the inverse gives at once, or 0 if there is no inverse
  lm_multiplier inverse;
  lm_multiplier divisor;
};

static size_t planned_length(const lm_context *cx, size_t n) { return lm_plan_products(cx, n, n).limbs; }

// Longer blocks need a longer inverse, but fewer products by the divisor. This counts the limbs transformed.
static size_t cost_of_blocks(const lm_context *cx, size_t block, size_t count, size_t dn) {
  size_t estimate = planned_length(cx, 2 * block + 3);
  return 10 * planned_length(cx, block + 4) + estimate + 2 * count * (estimate + planned_length(cx, dn + 1));
}

static size_t best_block(const lm_context *cx, size_t qn, size_t dn, size_t uses) {
  enum { CANDIDATES = 4, MANY_USES = 64 };
  size_t fewest = lm_ceil_div(qn, dn + dn / 2 + 1);
  size_t best = qn;
  size_t least = SIZE_MAX;
  for (size_t blocks = fewest; blocks < fewest + CANDIDATES; blocks++) {
    size_t block = lm_ceil_div(qn, blocks);
    size_t cost = cost_of_blocks(cx, block, blocks * lm_min(uses, MANY_USES), dn);
    if (cost < least) {
      least = cost;
      best = block;
    }
  }
  return best;
}

// x is the inverse, of block + 2 limbs.
static lm_barrett barrett_of(const lm_context *cx, const lm_limb *d, size_t dn, const lm_limb *x,
                             size_t block) {
  lm_barrett barrett = {.d = d, .dn = dn, .block = block};
  // A high product has half the terms of a whole one, and the same transform.
  barrett.inverse = lm_multiplier_of(cx, x, block + 2, 2 * block + 3, block / 2 + 1);
  barrett.divisor = lm_multiplier_of(cx, d, dn, dn + 1, block);
  return barrett;
}

static lm_barrett with_inverse(const lm_context *cx, const lm_limb *d, size_t dn, size_t qn, size_t uses) {
  size_t block = best_block(cx, qn, dn, uses);
  lm_limb *x = lm_take(cx, block + 2);
  lm_inverse_newton(cx, x, block + 1, d, dn);
  return barrett_of(cx, d, dn, x, block);
}

// An lm_division for 1 <= qn <= barrett->block.
static void divide_block(const lm_context *cx, lm_limb *q, size_t qn, lm_limb *u, const lm_barrett *barrett,
                         bool needs_remainder) {
  size_t dn = barrett->dn;
  lm_scratch_mark mark = lm_save(cx);
  const lm_limb *estimate = lm_high_product(cx, u + dn - 1, qn + 1, &barrett->inverse, barrett->block + 1);
  bool may_be_short = estimate[0] > LM_LIMB_MAX - GUARD_ERROR;
  lm_copy(q, estimate + 1, qn);
  lm_release(cx, mark);
  if (!needs_remainder && !may_be_short) return;
  lm_subtract_product(cx, barrett->divisor.plan, u, qn + dn, dn + 1, q, qn, &barrett->divisor.factor);
  if (may_be_short && (u[dn] != 0 || lm_compare(u, barrett->d, dn) >= 0)) {
    (void)cx->kernels->sub(u, u, barrett->d, dn);
    (void)lm_increase(q, qn, 1);
  } else {
    LM_ASSERT(u[dn] == 0);
  }
  LM_ASSERT(lm_compare(u, barrett->d, dn) < 0);
}

static void divide_blocks(const lm_context *cx, lm_limb *q, size_t qn, lm_limb *u, const lm_barrett *barrett,
                          bool needs_remainder) {
  // A very short first block would cost as much as a whole one, so it is divided without the inverse.
  size_t sliver = qn % barrett->block;
  if (sliver > 0 && sliver < barrett->block / 16) {
    qn -= sliver;
    lm_divide_normalised(cx, q + qn, sliver, u + qn, barrett->d, barrett->dn);
  }
  while (qn > 0) {
    size_t length = (qn - 1) % barrett->block + 1;
    qn -= length;
    divide_block(cx, q + qn, length, u + qn, barrett, needs_remainder || qn > 0);
  }
}

void lm_divide_newton(const lm_context *cx, lm_limb *q, size_t qn, lm_limb *u, const lm_limb *d, size_t dn,
                      bool needs_remainder) {
  lm_scratch_mark mark = lm_save(cx);
  lm_barrett barrett = with_inverse(cx, d, dn, qn, 1);
  divide_blocks(cx, q, qn, u, &barrett, needs_remainder);
  lm_release(cx, mark);
}

static const lm_barrett *kept(const lm_context *cx, lm_barrett barrett, unsigned shift) {
  lm_barrett *copy = (lm_barrett *)lm_take(cx, lm_ceil_div(sizeof barrett, sizeof(lm_limb)));
  *copy = barrett;
  copy->shift = shift;
  return copy;
}

const lm_barrett *lm_barrett_prepare_for(const lm_context *cx, const lm_limb *d, size_t dn, size_t qn,
                                         size_t uses) {
  lm_limb *copy = lm_take_copy(cx, dn, d, dn);
  if (!lm_inverse_pays(cx, qn, dn, uses)) return kept(cx, (lm_barrett){.d = copy, .dn = dn}, 0);
  unsigned shift = lm_leading_zeros(d[dn - 1]);
  (void)cx->kernels->shift_left(copy, copy, dn, shift);
  return kept(cx, with_inverse(cx, copy, dn, qn, uses), shift);
}

void lm_barrett_invert(const lm_context *cx, lm_limb *x, const lm_limb *d, size_t dn) {
  lm_scratch_mark mark = lm_save(cx);
  lm_inverse_newton(cx, x, dn + 2, lm_shifted_divisor(cx, d, dn, lm_leading_zeros(d[dn - 1])), dn);
  lm_release(cx, mark);
}

const lm_barrett *lm_barrett_open(const lm_context *cx, const lm_limb *d, size_t dn, const lm_limb *x) {
  unsigned shift = lm_leading_zeros(d[dn - 1]);
  return kept(cx, barrett_of(cx, lm_shifted_divisor(cx, d, dn, shift), dn, x, dn + 1), shift);
}

void lm_barrett_divrem(const lm_context *cx, lm_limb *q, lm_limb *r, const lm_limb *a, size_t an,
                       const lm_barrett *divisor) {
  size_t dn = divisor->dn;
  if (divisor->block == 0 || an < dn) {
    lm_divrem(cx, q, r, a, an, divisor->d, dn);
    return;
  }
  lm_scratch_mark mark = lm_save(cx);
  lm_dividend dividend = lm_dividend_of(cx, q, a, an, divisor->d, dn, divisor->shift);
  divide_blocks(cx, dividend.q, dividend.qn, dividend.u, divisor, r != NULL);
  if (r != NULL) (void)cx->kernels->shift_right(r, dividend.u, dn, divisor->shift);
  lm_release(cx, mark);
}
