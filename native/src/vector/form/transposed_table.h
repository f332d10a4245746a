// Constant-time reads of a table of elements, for many indices at once.
//
// A form's `select` passes over the whole table for every index. In a transposed table, a vector holds the
// same limb of eight entries. A permutation between registers then picks that limb for eight indices, with no
// more instructions than one index took. One pass serves several such groups of eight.
#ifndef LM_VECTOR_FORM_TRANSPOSED_TABLE_H
#define LM_VECTOR_FORM_TRANSPOSED_TABLE_H

#include "vector/form/form.h"

enum { LM_READS_AT_ONCE = 8, LM_MOST_READS = 24 };
enum { LM_FEWEST_TRANSPOSED_ENTRIES = 16, LM_MOST_TRANSPOSED_ENTRIES = 128 };

// Elements lie this many limbs apart, in the table and in what is read from it.
static inline size_t lm_transposed_stride(const lm_form *form) {
  return lm_ceil_div(form->width, LM_READS_AT_ONCE) * LM_READS_AT_ONCE;
}

// Needs:  count is a power of two within the bounds above.
// Timing: depends on count and the form's lengths alone.
typedef struct {
  // Rearranges a table of count elements in place.
  void (*transpose)(const lm_form *form, lm_limb *table, size_t count);
  // Each way of element i of r = that way of entry indices[way * LM_MOST_READS + i], for i < reads.
  // Needs:   reads is a multiple of LM_READS_AT_ONCE, and at most LM_MOST_READS.
  // Overlap: r is apart from table.
  void (*read)(const lm_form *form, lm_limb *r, const lm_limb *table, size_t count, const lm_limb *indices,
               size_t reads);
} lm_transposed_table_kernels;

#endif
