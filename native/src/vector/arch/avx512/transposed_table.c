// The table of vector/form/transposed_table.h. Each block of eight entries by eight limbs is transposed where
// it lies, so entry 8g + l comes to hold limb l of each vector, for the entries from 8g to 8g + 7.
#include "vector/arch/avx512/avx512.h"
#include "vector/arch/avx512/lanes.h"
#include "vector/wide.h"

enum { LANES = LM_READS_AT_ONCE, PERMUTED_ENTRIES = 2 * LANES };

LM_INLINE void store_transposed(lm_limb *r, size_t width, __m512i *rows) {
  lm_transpose_lanes(rows);
  LM_UNROLL
  for (size_t i = 0; i < LANES; i++) _mm512_storeu_si512(r + i * width, rows[i]);
}

static void transpose(const lm_form *form, lm_limb *table, size_t count) {
  size_t width = lm_transposed_stride(form);
  for (; count > 0; count -= LANES, table += LANES * width) {
    for (size_t at = 0; at < width; at += LANES) {
      __m512i rows[LANES];
      LM_UNROLL
      for (size_t i = 0; i < LANES; i++) rows[i] = _mm512_loadu_si512(table + i * width + at);
      store_transposed(table + at, width, rows);
    }
  }
}

// One limb of the entry that each lane of `index` names. That limb's vectors lie `stride` limbs apart.
LM_INLINE __m512i pick(const lm_limb *limbs, size_t stride, size_t count, __m512i index) {
  __m512i found[LM_MOST_TRANSPOSED_ENTRIES / PERMUTED_ENTRIES];
  size_t parts = count / PERMUTED_ENTRIES;
  LM_UNROLL
  for (size_t i = 0; i < parts; i++, limbs += 2 * stride) {
    __m512i x =
        _mm512_permutex2var_epi64(_mm512_loadu_si512(limbs), index, _mm512_loadu_si512(limbs + stride));
    found[i] = (__m512i)lm_pack_opaque((lm_pack)x);  // so that no load comes under the masks below
  }
  // Each higher bit of the index halves the candidates.
  LM_UNROLL
  for (size_t step = 1; step < parts; step *= 2) {
    __mmask8 upper = _mm512_test_epi64_mask(index, _mm512_set1_epi64((long long)step * PERMUTED_ENTRIES));
    LM_UNROLL
    for (size_t i = 0; i < parts; i += 2 * step)
      found[i] = _mm512_mask_mov_epi64(found[i], upper, found[i + step]);
  }
  return found[0];
}

LM_INLINE void read_among(const lm_form *form, lm_limb *r, const lm_limb *table, size_t count,
                          const lm_limb *indices, size_t reads) {
  size_t width = lm_transposed_stride(form);
  size_t part = form->ways_apart ? width / form->ways : width;
  size_t way_mask = form->ways_apart ? 0 : form->ways - 1;
  for (size_t start = 0; start < width; start += part, indices += LM_MOST_READS) {
    for (size_t at = start; at < start + part; at += LANES) {
      for (size_t i = 0; i < reads; i += LANES) {
        __m512i rows[LANES];
        LM_UNROLL
        for (size_t l = 0; l < LANES; l++) {
          __m512i index = _mm512_loadu_si512(indices + (l & way_mask) * LM_MOST_READS + i);
          rows[l] = pick(table + l * width + at, LANES * width, count, index);
        }
        store_transposed(r + i * width + at, width, rows);
      }
    }
  }
}

static void read_entries(const lm_form *form, lm_limb *r, const lm_limb *table, size_t count,
                         const lm_limb *indices, size_t reads) {
  LM_UNROLL
  for (size_t fixed = LM_FEWEST_TRANSPOSED_ENTRIES; fixed <= LM_MOST_TRANSPOSED_ENTRIES; fixed *= 2) {
    if (count == fixed) read_among(form, r, table, fixed, indices, reads);
  }
}

const lm_transposed_table_kernels lm_avx512_transposed_table = {transpose, read_entries};
