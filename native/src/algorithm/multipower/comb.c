#include "algorithm/multipower/comb.h"

enum { PASS_LIMBS = 1 << 17, FIRST_LEVEL_CACHE_LIMBS = 4096 };

size_t lm_comb_pass_columns(const lm_form *form) { return PASS_LIMBS / form->width; }

size_t lm_comb_step_cycles(const lm_form *form, size_t teeth, bool secret) {
  size_t read = form->read_cycles << (form->width << teeth > FIRST_LEVEL_CACHE_LIMBS);
  return form->product_cycles + (secret ? read << teeth : 0);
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

lm_comb lm_comb_start(const lm_ring *ring, size_t columns, size_t stride, bool secret) {
  lm_comb comb = {.ring = ring, .stride = stride, .secret = secret, .columns = columns};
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

void lm_comb_absorb(lm_comb *comb, const lm_limb *table, const lm_tooth *teeth, size_t count,
                    size_t columns) {
  const lm_ring *ring = comb->ring;
  size_t end = lm_min(comb->end, columns);
  for (size_t column = comb->first; column < end; column++) {
    lm_limb subsets[LM_MOST_WAYS] = {0};
    for (size_t way = 0; way < ring->form.ways; way++) {
      subsets[way] = subset_ct(teeth, count, way, column * comb->stride);
    }
    const lm_limb *entry = comb->entry;
    if (comb->secret) {
      lm_ring_select_ct(ring, comb->entry, table, (size_t)1 << count, subsets);
    } else {
      entry = table + subsets[0] * ring->form.width;
    }
    lm_limb *product = comb->products + (column - comb->first) * ring->form.width;
    if (column >= comb->started) {
      lm_ring_copy(ring, product, entry);
    } else if (entry != table) {
      lm_ring_mul(ring, product, product, entry);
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
