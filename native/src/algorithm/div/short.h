// Division at the lengths of elliptic curves, with no scratch and no call.
#ifndef LM_ALGORITHM_DIV_SHORT_H
#define LM_ALGORITHM_DIV_SHORT_H

#include "word/word.h"

enum { LM_SHORT_DIVISOR_LIMBS = 9, LM_SHORT_DIVIDEND_LIMBS = 2 * LM_SHORT_DIVISOR_LIMBS + 1 };

LM_INLINE bool lm_is_short_division(size_t un, size_t dn) {
  return dn <= LM_SHORT_DIVISOR_LIMBS && dn <= un && un <= LM_SHORT_DIVIDEND_LIMBS;
}

// q = floor(u / d). The remainder replaces the low dn limbs of u. The rest of u, and d, become undefined.
// Needs:   lm_is_short_division(un, dn); the top limb of d is not zero; u has room for un + 1 limbs; q has
//          un - dn + 1.
// Overlap: q, u and d are apart.
void lm_divide_short(lm_limb *q, lm_limb *u, size_t un, lm_limb *d, size_t dn);

#endif
