#include "algorithm/multipower/rows.h"

void lm_row_of(const lm_form *form, lm_limb *row, const lm_limb *x, size_t way) {
  size_t ways = form->ways;
  size_t limbs = lm_way_limbs(form);
  for (size_t i = 0; i < limbs; i++) row[i] = x[i * ways + way];
  lm_zero(row + limbs, lm_row_limbs(form) - limbs);
}

// Way w of r = every step-th limb of the table from start[w] on. Four ways at a time keep their pointers in
// registers.
LM_INLINE void interleave(const lm_form *form, lm_limb *restrict r, const lm_limb *table, const size_t *start,
                          size_t step) {
  enum { AT_ONCE = 4 };
  size_t ways = form->ways;
  size_t limbs = lm_way_limbs(form);
  for (size_t way = 0; way + AT_ONCE <= ways; way += AT_ONCE) {
    const lm_limb *from[AT_ONCE];
    for (size_t k = 0; k < AT_ONCE; k++) from[k] = table + start[way + k];
    for (size_t i = 0; i < limbs; i++) {
      LM_UNROLL
      for (size_t k = 0; k < AT_ONCE; k++) r[i * ways + way + k] = from[k][i * step];
    }
  }
}

void lm_gather_ways(const lm_form *form, lm_limb *r, const lm_limb *table, const lm_limb *index) {
  size_t start[LM_MOST_WAYS];
  for (size_t way = 0; way < form->ways; way++) start[way] = index[way] * form->width + way;
  interleave(form, r, table, start, form->ways);
}

void lm_gather_rows(const lm_form *form, lm_limb *r, const lm_limb *rows, const lm_limb *index) {
  size_t start[LM_MOST_WAYS];
  for (size_t way = 0; way < form->ways; way++) start[way] = index[way] * lm_row_limbs(form);
  interleave(form, r, rows, start, 1);
}

// A form's select only masks limbs, whatever they mean. So with the same index in every way, and a row's
// length as the width, it picks one whole row.
void lm_select_rows_ct(const lm_ring *ring, lm_limb *r, const lm_limb *rows, size_t count,
                       const lm_limb *index) {
  static const lm_limb IN_ORDER[LM_MOST_WAYS] = {0, 1, 2, 3, 4, 5, 6, 7};
  lm_form narrow = ring->form;
  narrow.width = lm_row_limbs(&ring->form);
  lm_scratch_mark mark = lm_save(ring->cx);
  lm_limb *chosen = lm_take(ring->cx, narrow.ways * narrow.width);
  lm_limb same[LM_MOST_WAYS][LM_MOST_WAYS];
  for (size_t way = 0; way < narrow.ways; way++) {
    for (size_t i = 0; i < LM_MOST_WAYS; i++) same[way][i] = index[way];
  }
  for (size_t way = 0; way < narrow.ways; way++) {
    narrow.kernel->select(&narrow, chosen + way * narrow.width, rows, count, same[way]);
  }
  lm_gather_rows(&ring->form, r, chosen, IN_ORDER);
  lm_release(ring->cx, mark);
}
