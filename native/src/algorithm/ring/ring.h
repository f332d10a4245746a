// The integers modulo m, on a working form (vector/form/form.h): getting values in and out, and sums and
// products.
//
// A ring has form.ways moduli, usually one. An element takes form.width limbs of aligned memory, and holds a
// value for each way. Elements are not fully reduced: compare values only after lm_ring_leave.
// On a ring from lm_ring_prepare_ct, the time of everything here depends on lengths alone.
#ifndef LM_ALGORITHM_RING_RING_H
#define LM_ALGORITHM_RING_RING_H

#include "algorithm/reduce/remainder.h"
#include "vector/form/form.h"

enum { LM_SECRET_MODULUS_BITS = 16384 };  // the longest modulus with a timing promise

typedef struct lm_ring {
  lm_form form;  // first, so that a kernel of this layer finds the ring from its form
  const lm_context *cx;
  const lm_limb *r_squared;  // the element that stands for R
  const lm_limb *divisors;   // an lm_divisor for each way, lm_divisor_limbs(form.limbs) apart
  const void *state;         // for the kernels of algorithm/ring/by_reduction.h
  // r = a mod this way's modulus, in form.limbs limbs. Overlap: r may be a.
  void (*reduce)(const struct lm_ring *ring, size_t way, lm_limb *r, const lm_limb *a, size_t an);
  const lm_limb *unit;  // a plain 1, loaded already, where loading is slow; otherwise null
} lm_ring;

// The fastest ring for one modulus, in scratch.
// Needs:  the modulus is odd, and its top limb is not zero.
// Timing: depends on the bound alone, if that is at most LM_SECRET_MODULUS_BITS.
lm_ring lm_ring_new(const lm_context *cx, lm_bounded modulus);

// The limbs of aligned memory that hold a ring of this form (from lm_form_for).
size_t lm_ring_limbs(const lm_form *form);

// Fills memory with the ring of form->ways moduli, and opens it. The memory holds no pointer.
// Needs: each modulus is odd, has a top limb that is not zero, and has a bound of at most form->bits.
lm_ring lm_ring_prepare_ct(const lm_context *cx, lm_limb *memory, const lm_form *form,
                           const lm_bounded *moduli);

// A ring on prepared memory, which it only reads, so threads may share it. Its work area lives in scratch.
lm_ring lm_ring_open(const lm_context *cx, const lm_limb *memory, const lm_form *form);

// Points a copy of the ring's form at its prepared memory and a work area, for a caller without scratch.
void lm_ring_place_form(lm_form *form, const lm_limb *memory, lm_limb *work);

static inline const lm_divisor *lm_ring_divisor(const lm_ring *ring, size_t way) {
  return (const lm_divisor *)(ring->divisors + way * lm_divisor_limbs(ring->form.limbs));
}

// The modulus of a ring of one way.
static inline lm_bounded lm_ring_modulus(const lm_ring *ring) {
  return (lm_bounded){lm_ring_divisor(ring, 0)->limbs, ring->form.bits};
}

// Scratch for `count` elements, form.width limbs apart.
static inline lm_limb *lm_ring_take(const lm_ring *ring, size_t count) {
  return lm_take(ring->cx, count * ring->form.width);
}

static inline void lm_ring_copy(const lm_ring *ring, lm_limb *r, const lm_limb *a) {
  lm_copy(r, a, ring->form.width);
}

// x = the element of these values, one for each way, of any length.
void lm_ring_enter(const lm_ring *ring, lm_limb *x, const lm_bounded *values);

// r = the least residue of each way of x, in form.limbs limbs each.
void lm_ring_leave(const lm_ring *ring, lm_limb *r, const lm_limb *x);

// The same two without the scaling by R, for callers in whose products its factors cancel.
void lm_ring_load(const lm_ring *ring, lm_limb *x, const lm_bounded *values);
void lm_ring_store(const lm_ring *ring, lm_limb *r, const lm_limb *x);

void lm_ring_one(const lm_ring *ring, lm_limb *r);

// In the rest, any two of r, a and b may be the same element.
static inline void lm_ring_add(const lm_ring *ring, lm_limb *r, const lm_limb *a, const lm_limb *b) {
  ring->form.kernel->add(&ring->form, r, a, b);
}

static inline void lm_ring_sub(const lm_ring *ring, lm_limb *r, const lm_limb *a, const lm_limb *b) {
  ring->form.kernel->sub(&ring->form, r, a, b);
}

static inline void lm_ring_negate(const lm_ring *ring, lm_limb *r, const lm_limb *a) {
  ring->form.kernel->negate(&ring->form, r, a);
}

static inline void lm_ring_mul(const lm_ring *ring, lm_limb *r, const lm_limb *a, const lm_limb *b) {
  ring->form.kernel->mul(&ring->form, r, a, b);
}

// r = a^(2^times). Needs: times >= 1.
static inline void lm_ring_sqr(const lm_ring *ring, lm_limb *r, const lm_limb *a, size_t times) {
  lm_scratch_poll(ring->cx->scratch);
  ring->form.kernel->sqr(&ring->form, r, a, times);
}

// Each way of r = that way of table[index[way]], reading all count entries. Overlap: r is apart from table.
static inline void lm_ring_select_ct(const lm_ring *ring, lm_limb *r, const lm_limb *table, size_t count,
                                     const lm_limb *index) {
  ring->form.kernel->select(&ring->form, r, table, count, index);
}

#endif
