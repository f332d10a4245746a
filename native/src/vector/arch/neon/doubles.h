// This back end's part of vector/doubles.h, on two lanes.
#ifndef LM_VECTOR_ARCH_NEON_DOUBLES_H
#define LM_VECTOR_ARCH_NEON_DOUBLES_H

#include <arm_neon.h>

#include "vector/doubles.h"

LM_INLINE lm_doubles lm_plus_product(lm_doubles c, lm_doubles a, lm_doubles b) { return vfmaq_f64(c, a, b); }
LM_INLINE lm_doubles lm_minus_product(lm_doubles c, lm_doubles a, lm_doubles b) { return vfmsq_f64(c, a, b); }

LM_INLINE void lm_transpose(lm_doubles *rows) {
  lm_doubles first = vzip1q_f64(rows[0], rows[1]);
  rows[1] = vzip2q_f64(rows[0], rows[1]);
  rows[0] = first;
}

#endif
