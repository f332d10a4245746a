// Moving values between the ways of a form, where all ways have one modulus.
//
// A form of four or more ways is interleaved: limb i ways + w of an element is limb i of way w. A *row* holds
// one way's limbs side by side, so a table of rows serves every way, in the memory of one. In a form of one
// way, a row is an element.
#ifndef LM_ALGORITHM_MULTIPOWER_ROWS_H
#define LM_ALGORITHM_MULTIPOWER_ROWS_H

#include "algorithm/ring/ring.h"

static inline bool lm_is_interleaved(const lm_form *form) { return form->ways >= 4; }

// The limbs of one way in an element, and the limbs of a row.
static inline size_t lm_way_limbs(const lm_form *form) {
  return form->ways > 1 ? form->width / form->ways : form->width;
}

static inline size_t lm_row_limbs(const lm_form *form) {
  return form->ways > 1 ? lm_align_limbs(lm_way_limbs(form)) : form->width;
}

// row = one way of x. Needs: the form has one way, or is interleaved.
void lm_row_of(const lm_form *form, lm_limb *row, const lm_limb *x, size_t way);

// The rest needs an interleaved form.

// Each way of r = that way of table[index[way]].
// Timing: addresses depend on the indices.
void lm_gather_ways(const lm_form *form, lm_limb *r, const lm_limb *table, const lm_limb *index);

// Each way of r = rows[index[way]].
// Timing: addresses depend on the indices.
void lm_gather_rows(const lm_form *form, lm_limb *r, const lm_limb *rows, const lm_limb *index);

// The same, reading all count rows for each way.
// Timing: depends on the form and on count alone.
void lm_select_rows_ct(const lm_ring *ring, lm_limb *r, const lm_limb *rows, size_t count,
                       const lm_limb *index);

#endif
