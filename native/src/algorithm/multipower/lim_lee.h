// Several powers of one base from one set of tables: Lim and Lee's comb (algorithm/multipower/comb.h).
//
// The exponent is cut into runs of `columns` bits, and the tooth of run i is x^(2^(i columns)). The squarings
// that make the teeth are paid once. Each power then takes columns - 1 squarings, and a product for each
// column of each table.
#ifndef LM_ALGORITHM_MULTIPOWER_LIM_LEE_H
#define LM_ALGORITHM_MULTIPOWER_LIM_LEE_H

#include "algorithm/multipower/comb.h"

// Tables may lie in prepared memory behind this, so it holds only limbs.
typedef struct {
  lm_limb teeth;  // in one table
  lm_limb tables;
  lm_limb columns;
  lm_limb cycles;  // roughly, for one power in each way, with its share of building the tables
} lm_lim_lee;

enum { LM_MOST_TABLE_LIMBS = (1 << 21) - 2 * LM_ALIGN_LIMBS };  // 16 MiB with a header and room to align

// The cheapest shape for so many powers of each base, with exponents of up to exponent_bits >= 1.
lm_lim_lee lm_lim_lee_plan(const lm_form *form, lm_comb_reading reading, size_t exponent_bits, size_t powers);

// The limbs of each table. The tables lie one after the other.
static inline size_t lm_lim_lee_table_limbs(const lm_form *form, const lm_lim_lee *shape, bool rows) {
  return (rows ? lm_row_limbs(form) : form->width) << shape->teeth;
}

// Builds tables of elements for the element x, which has a base in each way.
// Timing: depends on the form and the shape alone.
void lm_lim_lee_build_ct(const lm_ring *ring, lm_limb *tables, const lm_lim_lee *shape, const lm_limb *x);

// Each way of r = that way's base to its exponent. It only reads the tables.
// Needs:  each exponent is below 2^exponent_bits, whatever its bound is.
// Timing: depends on the exponents, unless the reading is secret.
void lm_lim_lee_pow(const lm_ring *ring, lm_limb *r, const lm_limb *tables, const lm_lim_lee *shape,
                    lm_comb_reading reading, const lm_bounded *exponents);

#endif
