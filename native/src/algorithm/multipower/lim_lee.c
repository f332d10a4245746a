#include "algorithm/multipower/lim_lee.h"

lm_lim_lee lm_lim_lee_plan(const lm_form *form, lm_comb_reading reading, size_t exponent_bits,
                           size_t powers) {
  lm_lim_lee best = {1, 1, exponent_bits, LM_LIMB_MAX};
  size_t entry_limbs = reading.rows ? lm_row_limbs(form) : form->width;
  size_t most_entries = LM_MOST_TABLE_LIMBS / entry_limbs;
  // A secret power fetches every entry from the outer caches.
  size_t fetch_cycles = reading.secret ? 1 + entry_limbs / 8 : 0;
  for (size_t teeth = 1; teeth <= LM_MOST_TEETH; teeth++) {
    size_t most_tables = lm_min(lm_min(lm_ceil_div(exponent_bits, teeth), most_entries >> teeth), powers);
    size_t step = lm_comb_step_cycles(form, teeth, reading);
    for (size_t tables = 1; tables <= most_tables; tables += 1 + tables / 32) {
      size_t columns = lm_ceil_div(exponent_bits, teeth * tables);
      size_t building = (teeth * tables - 1) * columns + (tables << teeth);
      size_t cycles = columns * (form->product_cycles + tables * step) + (tables << teeth) * fetch_cycles +
                      building * form->product_cycles / powers;
      if (cycles < best.cycles) best = (lm_lim_lee){teeth, tables, columns, cycles};
    }
  }
  return best;
}

void lm_lim_lee_build_ct(const lm_ring *ring, lm_limb *tables, const lm_lim_lee *shape, const lm_limb *x) {
  const lm_limb *previous = NULL;
  for (size_t i = 0; i < shape->tables; i++) {
    lm_limb *table = tables + i * lm_lim_lee_table_limbs(&ring->form, shape, false);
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

void lm_lim_lee_pow(const lm_ring *ring, lm_limb *r, const lm_limb *tables, const lm_lim_lee *shape,
                    lm_comb_reading reading, const lm_bounded *exponents) {
  lm_scratch_mark mark = lm_save(ring->cx);
  size_t bits = shape->tables * shape->teeth * shape->columns;
  size_t n = lm_limbs_for_bits(bits);
  lm_bounded padded[LM_MOST_WAYS];
  for (size_t way = 0; way < ring->form.ways; way++) {
    lm_bounded exponent = exponents[way];
    padded[way] = (lm_bounded){lm_take_copy(ring->cx, n, exponent.limbs, lm_min(n, lm_size(exponent))), bits};
  }
  size_t table_limbs = lm_lim_lee_table_limbs(&ring->form, shape, reading.rows);
  lm_comb comb = lm_comb_start(ring, shape->columns, 1, reading);
  do {
    for (size_t i = 0; i < shape->tables; i++) {
      lm_tooth teeth[LM_MOST_TEETH];
      for (size_t k = 0; k < shape->teeth; k++) {
        teeth[k] = (lm_tooth){padded, (i * shape->teeth + k) * shape->columns};
      }
      lm_comb_absorb(&comb, tables + i * table_limbs, teeth, shape->teeth, shape->columns);
    }
  } while (lm_comb_finish_pass(&comb, r));
  lm_release(ring->cx, mark);
}
