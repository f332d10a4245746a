// Products of powers by tables of subsets (Straus, "Addition chains of vectors", 1964; Lim and Lee, "More
// flexible exponentiation with precomputation", 1994).
//
// A tooth is an element, with the bits of an exponent that lie `stride` apart; bit j of it is in column j.
// A table holds the product of every subset of a few teeth, so one read and one product take a column's bit
// from all of them. Each column keeps its own product, which lets a table serve all columns while it is in
// the cache, and Horner's rule joins the columns at the end.
#ifndef LM_ALGORITHM_MULTIPOWER_COMB_H
#define LM_ALGORITHM_MULTIPOWER_COMB_H

#include "algorithm/multipower/rows.h"

enum { LM_MOST_TEETH = 8 };

typedef struct {
  const lm_bounded *exponents;  // one for each way
  size_t at;                    // the bit in column 0
} lm_tooth;

typedef struct {
  bool secret;  // whether the time must not depend on the exponents' bits
  bool rows;    // whether the tables hold rows, which all ways of an interleaved form share; or else elements
} lm_comb_reading;

// A pass over the columns from `first` to `end - 1`. Long exponents take several, to bound the memory.
typedef struct {
  const lm_ring *ring;
  size_t stride;
  lm_comb_reading reading;
  size_t columns;
  size_t first;
  size_t end;
  size_t started;  // the columns from `first` up to here have a product
  lm_limb *products;
  lm_limb *entry;
} lm_comb;

// The most columns in a pass.
size_t lm_comb_pass_columns(const lm_form *form);

// Roughly the cycles in which lm_comb_absorb takes one column from a table of this many teeth.
size_t lm_comb_step_cycles(const lm_form *form, size_t teeth, lm_comb_reading reading);

// Fills in a table of 2^teeth elements, whose entry 0 already holds 1 and whose entry 2^i holds tooth i.
void lm_comb_complete_table(const lm_ring *ring, lm_limb *table, size_t teeth);

// The first pass over columns >= 1, in scratch.
lm_comb lm_comb_start(const lm_ring *ring, size_t columns, size_t stride, lm_comb_reading reading);

// Multiplies each column of this pass below `columns` by the entry that its bits name.
// Needs: in each pass, some table reaches every column.
void lm_comb_absorb(lm_comb *comb, const lm_limb *table, const lm_tooth *teeth, size_t count, size_t columns);

// Joins this pass's columns into r. Returns true if another pass must follow, with the same r and tables.
bool lm_comb_finish_pass(lm_comb *comb, lm_limb *r);

#endif
