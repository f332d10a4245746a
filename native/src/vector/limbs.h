// Small limb-array helpers that are the same on every back end. Only those named _ct keep constant time.
#ifndef LM_VECTOR_LIMBS_H
#define LM_VECTOR_LIMBS_H

#include <string.h>

#include "word/word.h"

static inline void lm_zero(lm_limb *r, size_t n) { memset(r, 0, n * sizeof *r); }

// Overlap: any.
static inline void lm_copy(lm_limb *r, const lm_limb *a, size_t n) { memmove(r, a, n * sizeof *r); }

// r = a, padded with zeros to rn >= an limbs.
static inline void lm_extend(lm_limb *r, size_t rn, const lm_limb *a, size_t an) {
  lm_copy(r, a, an);
  lm_zero(r + an, rn - an);
}

// The length of a without its leading zero limbs.
static inline size_t lm_trim(const lm_limb *a, size_t n) {
  while (n > 0 && a[n - 1] == 0) n--;
  return n;
}

static inline size_t lm_bit_length(const lm_limb *a, size_t n) {
  n = lm_trim(a, n);
  return n == 0 ? 0 : n * LM_LIMB_BITS - lm_leading_zeros(a[n - 1]);
}

// The number of zero bits below the lowest one. Needs: a != 0.
static inline size_t lm_lowest_bit(const lm_limb *a) {
  size_t i = 0;
  while (a[i] == 0) i++;
  return i * LM_LIMB_BITS + lm_trailing_zeros(a[i]);
}

// The sign of a - b.
static inline int lm_compare(const lm_limb *a, const lm_limb *b, size_t n) {
  while (n-- > 0) {
    if (a[n] != b[n]) return a[n] < b[n] ? -1 : 1;
  }
  return 0;
}

// r += b, in place. Returns what is carried out of the n limbs.
static inline lm_limb lm_increase(lm_limb *r, size_t n, lm_limb b) {
  for (size_t i = 0; i < n && b != 0; i++) {
    r[i] += b;
    b = r[i] < b;
  }
  return b;
}

// r -= b, in place. Returns what is borrowed from beyond the n limbs.
static inline lm_limb lm_decrease(lm_limb *r, size_t n, lm_limb b) {
  for (size_t i = 0; i < n && b != 0; i++) {
    lm_limb old = r[i];
    r[i] = old - b;
    b = old < b;
  }
  return b;
}

// r = -a mod B^n. Overlap: r may be a.
static inline void lm_negate(lm_limb *r, const lm_limb *a, size_t n) {
  for (size_t i = 0; i < n; i++) r[i] = ~a[i];
  (void)lm_increase(r, n, 1);
}

// Bits [at, at + count) of a, which is zero beyond its n limbs. Needs: 1 <= count <= 64.
static inline lm_limb lm_bits_at_ct(const lm_limb *a, size_t n, size_t at, unsigned count) {
  size_t i = at / LM_LIMB_BITS;
  lm_wide pair = lm_join(i + 1 < n ? a[i + 1] : 0, i < n ? a[i] : 0);
  return lm_low(pair >> (at % LM_LIMB_BITS)) & (LM_LIMB_MAX >> (LM_LIMB_BITS - count));
}

// r = mask ? yes : no. Overlap: r may be either.
static inline void lm_choose_ct(lm_limb *r, lm_limb mask, const lm_limb *yes, const lm_limb *no, size_t n) {
  for (size_t i = 0; i < n; i++) r[i] = lm_choose(mask, yes[i], no[i]);
}

// The mask of a == b.
static inline lm_limb lm_equal_ct(const lm_limb *a, const lm_limb *b, size_t n) {
  lm_limb difference = 0;
  for (size_t i = 0; i < n; i++) difference |= a[i] ^ b[i];
  return lm_mask_zero(difference);
}

#endif
