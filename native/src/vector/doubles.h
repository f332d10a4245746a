// Vectors of 2, 4 or 8 doubles: the widest that the including file may use. The kernels on doubles are
// written once over them: vector/transform/fft_passes.h and ntt_doubles.h, and vector/form/float_form.h. All
// need the rounding that vector/cpu_mode.h sets.
//
// Before it includes one of those, a back end includes this file and defines what C has no operator for:
//
//   lm_plus_product(c, a, b)    c + a b, with one rounding; only the complex transform can do with two
//   lm_minus_product(c, a, b)   c - a b, likewise
//   lm_transpose(rows)          transposes an array of LM_DOUBLE_LANES vectors
//
// and, for the float form alone:
//
//   lm_raise(x, below, lanes)   x moved up by 1 to LM_DOUBLE_LANES lanes; the top lanes of `below` move in
//   lm_repeat(a, count)         the first `count` doubles at a, repeated across a vector, where count is a
//                               power of two
#ifndef LM_VECTOR_DOUBLES_H
#define LM_VECTOR_DOUBLES_H

#include "vector/wide.h"

enum { LM_DOUBLE_LANES = LM_PACK_LIMBS };

// Doubles live in arrays of limbs.
typedef double lm_float __attribute__((may_alias));
typedef double lm_doubles __attribute__((vector_size(sizeof(lm_pack)), may_alias));
typedef double lm_unaligned_doubles __attribute__((vector_size(sizeof(lm_pack)), may_alias, aligned(8)));

// The bits of a double in [2^52, 2^53) end in the integer that it exceeds 2^52 by.
#define LM_INTEGERS 0x1p52

// Adding this to a number under 2^51 in size rounds it to an integer.
#define LM_ROUNDER 0x1.8p52

LM_INLINE lm_doubles lm_all(double x) { return x - (lm_doubles){0}; }
LM_INLINE lm_doubles lm_doubles_load(const void *a) { return *(const lm_unaligned_doubles *)a; }
LM_INLINE void lm_doubles_store(void *r, lm_doubles x) { *(lm_unaligned_doubles *)r = x; }

// unit times the integers in bits, less offset. Needs: those are below 2^52; unit is a power of two.
LM_INLINE lm_doubles lm_doubles_of(lm_pack bits, double unit, double offset) {
  return (lm_doubles)(bits | (lm_pack)lm_all(LM_INTEGERS * unit)) - (LM_INTEGERS * unit + offset);
}

// For assertions: whether every lane is at most `bound` in size.
LM_INLINE bool lm_doubles_within(lm_doubles x, double bound) {
  bool within = true;
  for (size_t lane = 0; lane < LM_DOUBLE_LANES; lane++) within &= __builtin_fabs(x[lane]) <= bound;
  return within;
}

#endif
