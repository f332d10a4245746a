#include "algorithm/multipower/comb.h"

enum { PASS_LIMBS = 1 << 17, FIRST_LEVEL_CACHE_LIMBS = 4096, ROW_CYCLES = 20 };

size_t lm_comb_pass_columns(const lm_form *form) { return PASS_LIMBS / form->width; }

// Reading every entry of a table, which takes twice as long if that overflows the first-level cache.
static size_t select_cycles(const lm_form *form, size_t teeth, size_t entry_limbs) {
  size_t cycles = form->read_cycles << teeth;
  return entry_limbs << teeth > FIRST_LEVEL_CACHE_LIMBS ? 2 * cycles : cycles;
}

// Whether public bits index the table. Gathering w ways from w elements touches as many cache lines as
// reading those elements whole, so that pays only in a table of more entries.
static bool reads_directly(const lm_form *form, size_t teeth, lm_comb_reading reading) {
  if (reading.secret) return false;
  return form->ways == 1 || reading.rows || (lm_is_interleaved(form) && (size_t)1 << teeth > form->ways);
}

size_t lm_comb_step_cycles(const lm_form *form, size_t teeth, lm_comb_reading reading) {
  bool direct = reads_directly(form, teeth, reading);
  size_t read = 0;
  if (reading.rows) {
    read =
        form->width + (direct ? 0 : select_cycles(form, teeth, lm_row_limbs(form)) + form->ways * ROW_CYCLES);
  } else if (!direct) {
    read = select_cycles(form, teeth, form->width);
  } else if (form->ways > 1) {
    read = form->width * 3 / 2;
  }
  return form->product_cycles + read;
}

void lm_comb_complete_table(const lm_ring *ring, lm_limb *table, size_t teeth) {
  size_t width = ring->form.width;
  for (size_t top = 2; top < (size_t)1 << teeth; top *= 2) {
    for (size_t rest = 1; rest < top; rest++) {
      lm_ring_mul(ring, table + (top + rest) * width, table + top * width, table + rest * width);
    }
  }
}

static void begin_pass(lm_comb *comb, size_t end) {
  comb->end = end;
  comb->first = comb->started = end - lm_min(end, lm_comb_pass_columns(&comb->ring->form));
}

lm_comb lm_comb_start(const lm_ring *ring, size_t columns, size_t stride, lm_comb_reading reading) {
  lm_comb comb = {.ring = ring, .stride = stride, .reading = reading, .columns = columns};
  begin_pass(&comb, columns);
  comb.products = lm_ring_take(ring, comb.end - comb.first);
  comb.entry = lm_ring_take(ring, 1);
  return comb;
}

static lm_limb subset_ct(const lm_tooth *teeth, size_t count, size_t way, size_t offset) {
  lm_limb subset = 0;
  for (size_t i = 0; i < count; i++) {
    lm_bounded exponent = teeth[i].exponents[way];
    if (teeth[i].at + offset < exponent.bits) subset |= lm_bit_ct(exponent, teeth[i].at + offset) << i;
  }
  return subset;
}

// The entry that each way's subset names, in the table or in comb->entry.
static const lm_limb *read_entry(const lm_comb *comb, const lm_limb *table, size_t teeth,
                                 const lm_limb *subsets) {
  const lm_form *form = &comb->ring->form;
  bool rows = comb->reading.rows;
  if (!reads_directly(form, teeth, comb->reading)) {
    (rows ? lm_select_rows_ct : lm_ring_select_ct)(comb->ring, comb->entry, table, (size_t)1 << teeth,
                                                   subsets);
  } else if (form->ways > 1) {
    (rows ? lm_gather_rows : lm_gather_ways)(form, comb->entry, table, subsets);
  } else {
    return table + subsets[0] * form->width;
  }
  return comb->entry;
}

void lm_comb_absorb(lm_comb *comb, const lm_limb *table, const lm_tooth *teeth, size_t count,
                    size_t columns) {
  const lm_ring *ring = comb->ring;
  size_t end = lm_min(comb->end, columns);
  for (size_t column = comb->first; column < end; column++) {
    lm_limb subsets[LM_MOST_WAYS] = {0};
    for (size_t way = 0; way < ring->form.ways; way++) {
      subsets[way] = subset_ct(teeth, count, way, column * comb->stride);
    }
    lm_limb *product = comb->products + (column - comb->first) * ring->form.width;
    if (column >= comb->started) {
      lm_ring_copy(ring, product, read_entry(comb, table, count, subsets));
    } else if (comb->reading.secret || lm_trim(subsets, ring->form.ways) != 0) {
      lm_ring_mul(ring, product, product, read_entry(comb, table, count, subsets));
    }
  }
  comb->started = lm_max(comb->started, end);
}

bool lm_comb_finish_pass(lm_comb *comb, lm_limb *r) {
  const lm_ring *ring = comb->ring;
  LM_ASSERT(comb->started == comb->end);
  for (size_t column = comb->end; column-- > comb->first;) {
    const lm_limb *product = comb->products + (column - comb->first) * ring->form.width;
    if (column + 1 == comb->columns) {
      lm_ring_copy(ring, r, product);
    } else {
      lm_ring_sqr(ring, r, r, comb->stride);
      lm_ring_mul(ring, r, r, product);
    }
  }
  begin_pass(comb, comb->first);
  return comb->end > 0;
}
