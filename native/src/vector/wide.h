// Kernels that only move bits, written once on the widest vectors that the including file may use.
#ifndef LM_VECTOR_WIDE_H
#define LM_VECTOR_WIDE_H

#include <string.h>

#include "word/check.h"
#include "word/word.h"

#if defined(__AVX512F__) || defined(LM_EMULATED)
enum { LM_PACK_LIMBS = 8 };
#elif defined(__AVX2__)
enum { LM_PACK_LIMBS = 4 };
#else
enum { LM_PACK_LIMBS = 2 };
#endif

typedef lm_limb lm_pack __attribute__((vector_size(LM_PACK_LIMBS * sizeof(lm_limb))));
typedef int32_t lm_half_pack __attribute__((vector_size(sizeof(lm_pack))));

LM_INLINE lm_pack lm_pack_load(const lm_limb *a) {
  lm_pack x;
  memcpy(&x, a, sizeof x);
  return x;
}

LM_INLINE void lm_pack_store(lm_limb *r, lm_pack x) { memcpy(r, &x, sizeof x); }

// The same past the caches, where the CPU can do that, which spares it reading the line first. Other threads
// may not see it until lm_finish_streams. Needs: r is aligned to a pack.
LM_INLINE void lm_pack_stream(lm_limb *r, lm_pack x) {
  LM_ASSERT((uintptr_t)r % sizeof x == 0);
#if defined(__AVX2__) && !defined(LM_EMULATED)
  lm_pack *place = (lm_pack *)r;
  __asm__("vmovntdq %1, %0" : "=m"(*place) : "v"(x));
#else
  lm_pack_store(r, x);
#endif
}

LM_INLINE void lm_finish_streams(void) {
#ifdef __AVX2__
  __asm__ volatile("sfence" : : : "memory");
#endif
}

// x in a register, with its origin hidden from the optimiser.
LM_INLINE lm_pack lm_pack_opaque(lm_pack x) {
#if defined(LM_EMULATED)
  __asm__("" : "+m"(x));
#elif defined(__x86_64__)
  __asm__("" : "+v"(x));
#elif defined(__aarch64__)
  __asm__("" : "+w"(x));
#endif
  return x;
}

// The shifts of vector/rows/rows.h. The opposite shift goes in two steps, since C defines no shift by 64.
LM_INLINE lm_limb lm_shift_left_by_packs(lm_limb *r, const lm_limb *a, size_t n, unsigned bits) {
  lm_limb out = a[n - 1] >> 1 >> (63 - bits);
  for (; n > LM_PACK_LIMBS; n -= LM_PACK_LIMBS) {
    size_t i = n - LM_PACK_LIMBS;
    lm_pack_store(r + i, lm_pack_load(a + i) << bits | lm_pack_load(a + i - 1) >> 1 >> (63 - bits));
  }
  while (--n > 0) r[n] = a[n] << bits | a[n - 1] >> 1 >> (63 - bits);
  r[0] = a[0] << bits;
  return out;
}

LM_INLINE lm_limb lm_shift_right_by_packs(lm_limb *r, const lm_limb *a, size_t n, unsigned bits) {
  lm_limb out = a[0] << 1 << (63 - bits);
  size_t i = 0;
  for (; i + LM_PACK_LIMBS < n; i += LM_PACK_LIMBS) {
    lm_pack_store(r + i, lm_pack_load(a + i) >> bits | lm_pack_load(a + i + 1) << 1 << (63 - bits));
  }
  for (; i + 1 < n; i++) r[i] = a[i] >> bits | a[i + 1] << 1 << (63 - bits);
  r[i] = a[i] >> bits;
  return out;
}

// x where the mask `hit` is set, and `found` elsewhere. Each CPU gets the expression that suits it best.
// Needs: found is zero where hit is set.
LM_INLINE lm_pack lm_pack_take(lm_pack found, lm_pack x, lm_pack hit) {
#ifdef __aarch64__
  return (x & hit) | (found & ~hit);
#else
  return found | (x & hit);
#endif
}

// The packs read under one mask. AArch64 has the registers for more, and needs them to keep its loads busy.
#ifdef __aarch64__
enum { LM_SELECT_TILE = 10 };
#else
enum { LM_SELECT_TILE = 5 };
#endif

LM_INLINE void lm_select_tile(lm_limb *r, const lm_limb *table, size_t stride, size_t count,
                              lm_half_pack wanted, size_t packs) {
  lm_pack found[LM_SELECT_TILE] = {0};
  lm_half_pack entry = {0};
  for (size_t i = 0; i < count; i++, table += stride, entry += 1) {
    // An opaque mask cannot become a masked load, which may skip its cache line.
    lm_pack hit = lm_pack_opaque((lm_pack)(entry == wanted));
    LM_UNROLL
    for (size_t k = 0; k < packs; k++)
      found[k] = lm_pack_take(found[k], lm_pack_load(table + k * LM_PACK_LIMBS), hit);
  }
  LM_UNROLL
  for (size_t k = 0; k < packs; k++) lm_pack_store(r + k * LM_PACK_LIMBS, found[k]);
}

// Each lane of r comes from the entry that the same lane of index names; all count entries are read.
// Needs: entries lie stride limbs apart; limbs is a multiple of LM_PACK_LIMBS.
LM_INLINE void lm_select_by_packs_ct(lm_limb *r, size_t limbs, const lm_limb *table, size_t stride,
                                     size_t count, lm_pack index) {
  lm_half_pack wanted = (lm_half_pack)(index | index << 32);
  for (size_t at = 0; at < limbs; at += (size_t)LM_SELECT_TILE * LM_PACK_LIMBS) {
    size_t packs = lm_min((limbs - at) / LM_PACK_LIMBS, LM_SELECT_TILE);
    LM_UNROLL
    for (size_t constant = 1; constant <= LM_SELECT_TILE; constant++) {
      if (packs == constant) lm_select_tile(r + at, table + at, stride, count, wanted, constant);
    }
  }
}

#endif
