// Lim and Lee's comb (algorithm/multipower/comb.h). The exponent is cut into runs of `columns` bits, and the
// tooth of run i is x^(2^(i columns)). More tables mean fewer squarings, but every power reads all of them.
#include "algorithm/multipower/fixed_base.h"

#include "algorithm/multipower/comb.h"

// The memory starts with this, and the tables follow on the next cache line.
typedef struct {
  lm_limb teeth;
  lm_limb tables;
  lm_limb columns;
} layout;

enum { EXPECTED_POWERS = 256 };  // that share the cost of building the tables

static layout cheapest_layout(const lm_form *form, size_t exponent_bits) {
  layout best = {1, 1, exponent_bits};
  size_t least = SIZE_MAX;
  size_t most_entries = (LM_MOST_FIXED_BASE_LIMBS - LM_ALIGN_LIMBS) / form->width;
  // Fetching an entry from the outer caches, and a share of building it.
  size_t entry_cycles = 1 + form->width / 8 + form->product_cycles / EXPECTED_POWERS;
  for (size_t teeth = 1; teeth <= LM_MOST_TEETH; teeth++) {
    size_t most_tables = lm_min(lm_ceil_div(exponent_bits, teeth), most_entries >> teeth);
    for (size_t tables = 1; tables <= most_tables; tables += 1 + tables / 32) {
      size_t columns = lm_ceil_div(exponent_bits, teeth * tables);
      size_t cycles = columns * (form->product_cycles + tables * lm_comb_step_cycles(form, teeth, true)) +
                      (tables << teeth) * entry_cycles;
      if (cycles < least) {
        least = cycles;
        best = (layout){teeth, tables, columns};
      }
    }
  }
  return best;
}

// Where a table starts in the memory.
static size_t table_at(const lm_form *form, const layout *shape, size_t table) {
  return LM_ALIGN_LIMBS + (table << shape->teeth) * form->width;
}

size_t lm_fixed_base_limbs(const lm_form *form, size_t exponent_bits) {
  layout shape = cheapest_layout(form, exponent_bits);
  return table_at(form, &shape, shape.tables);
}

void lm_fixed_base_prepare_ct(const lm_ring *ring, lm_limb *memory, const lm_limb *x, size_t exponent_bits) {
  layout *shape = (layout *)memory;
  *shape = cheapest_layout(&ring->form, exponent_bits);
  const lm_limb *previous = NULL;
  for (size_t i = 0; i < shape->tables; i++) {
    lm_limb *table = memory + table_at(&ring->form, shape, i);
    lm_ring_one(ring, table);
    for (size_t k = 0; k < shape->teeth; k++) {
      lm_limb *tooth = table + (ring->form.width << k);
      if (previous == NULL) {
        lm_ring_copy(ring, tooth, x);
      } else {
        lm_ring_sqr(ring, tooth, previous, shape->columns);
      }
      previous = tooth;
    }
    lm_comb_complete_table(ring, table, shape->teeth);
  }
}

void lm_fixed_base_pow_ct(const lm_ring *ring, lm_limb *r, const lm_limb *memory, lm_bounded exponent) {
  const layout *shape = (const layout *)memory;
  lm_scratch_mark mark = lm_save(ring->cx);
  size_t bits = shape->tables * shape->teeth * shape->columns;
  size_t n = lm_limbs_for_bits(bits);
  const lm_bounded padded = {lm_take_copy(ring->cx, n, exponent.limbs, lm_min(n, lm_size(exponent))), bits};
  lm_comb comb = lm_comb_start(ring, shape->columns, 1, true);
  do {
    for (size_t i = 0; i < shape->tables; i++) {
      lm_tooth teeth[LM_MOST_TEETH];
      for (size_t k = 0; k < shape->teeth; k++) {
        teeth[k] = (lm_tooth){&padded, (i * shape->teeth + k) * shape->columns};
      }
      lm_comb_absorb(&comb, memory + table_at(&ring->form, shape, i), teeth, shape->teeth, shape->columns);
    }
  } while (lm_comb_finish_pass(&comb, r));
  lm_release(ring->cx, mark);
}
