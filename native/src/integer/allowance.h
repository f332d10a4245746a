// How much of the budget each kind of operation asks for.
#ifndef LM_INTEGER_ALLOWANCE_H
#define LM_INTEGER_ALLOWANCE_H

#include "algorithm/context.h"

// An allowance, in tenths of the length of the longest operand or result. It includes the room for operands
// and results. To stay under 8 times that length, division and text repeat a few transforms instead of
// keeping them. The others get all that their fastest methods can use.
typedef enum {
  LM_DIVISION_SHARE = 77,
  LM_TEXT_SHARE = 77,
  LM_PRODUCT_SHARE = 90,
  LM_ROOT_SHARE = 110,
  LM_POWER_SHARE = 100,
  LM_GCD_SHARE = 300,
  LM_MODULAR_POWER_SHARE = 800,
} lm_share;

// Operations on numbers up to this long hardly ever overflow the pool, and so are spared the accounting.
enum { LM_EXEMPT_LIMBS = 64 };

// Puts the job under the budget, as lm_scratch_allow does. `total` and `longest` are limbs of operands and
// results.
LM_INLINE void lm_allow(const lm_context *cx, size_t total, size_t longest, lm_share share) {
  if (longest > LM_EXEMPT_LIMBS) lm_scratch_allow(cx->scratch, total, longest * share / 10);
}

#endif
