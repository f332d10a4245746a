// Lim and Lee's tables, kept for many calls. Tables for lanes hold rows (algorithm/multipower/rows.h), so
// that one copy serves every way.
#include "algorithm/multipower/fixed_base.h"

#include "algorithm/multipower/lanes.h"
#include "algorithm/multipower/lim_lee.h"

// The memory starts with this, and the tables follow on the next cache line.
typedef struct {
  lm_lim_lee shape;
  lm_limb rows;
} header;

// How many powers are expected to share the cost of building the tables.
enum { SECRET_POWERS = 256, PUBLIC_POWERS = 1024 };

static lm_form form_for(const lm_ring *ring, bool lanes) {
  return lanes ? lm_form_for_jobs(ring->cx, ring->form.bits, LM_MOST_WAYS) : ring->form;
}

static lm_lim_lee shape_for(const lm_form *form, lm_fixed_base_use use) {
  return lm_lim_lee_plan(form, (lm_comb_reading){use.secret, form->ways > 1}, use.exponent_bits,
                         use.secret ? SECRET_POWERS : PUBLIC_POWERS);
}

size_t lm_fixed_base_limbs(const lm_ring *ring, lm_fixed_base_use use) {
  lm_form form = form_for(ring, use.lanes);
  if (use.lanes && !lm_is_interleaved(&form)) return 0;
  lm_lim_lee shape = shape_for(&form, use);
  if (use.lanes && shape.cycles >= (form.ways - 1) * shape_for(&ring->form, use).cycles) return 0;
  return LM_ALIGN_LIMBS + shape.tables * lm_lim_lee_table_limbs(&form, &shape, use.lanes);
}

// The teeth are one chain of squarings, which takes one way. Each way then completes a table of its own.
static void build_rows(const lm_ring *ring, lm_limb *rows, const lm_lim_lee *shape, const lm_limb *x) {
  const lm_context *cx = ring->cx;
  size_t n = ring->form.limbs;
  lm_form form = form_for(ring, true);
  lm_ring wide = lm_widen_ct(ring, &form);
  lm_limb *teeth = lm_take(cx, shape->tables * shape->teeth * n);
  lm_limb *tooth = lm_ring_take(ring, 1);
  lm_ring_copy(ring, tooth, x);
  for (size_t i = 0; i < shape->tables * shape->teeth; i++) {
    if (i > 0) lm_ring_sqr(ring, tooth, tooth, shape->columns);
    lm_ring_leave(ring, teeth + i * n, tooth);
  }
  size_t entries = (size_t)1 << shape->teeth;
  lm_limb *table = lm_ring_take(&wide, entries);
  lm_ring_one(&wide, table);
  for (size_t first = 0; first < shape->tables; first += form.ways) {
    size_t count = lm_min(form.ways, shape->tables - first);
    for (size_t k = 0; k < shape->teeth; k++) {
      lm_bounded values[LM_MOST_WAYS];
      for (size_t way = 0; way < form.ways; way++) {
        values[way] = (lm_bounded){teeth + ((first + way % count) * shape->teeth + k) * n, form.bits};
      }
      lm_ring_enter(&wide, table + (form.width << k), values);
    }
    lm_comb_complete_table(&wide, table, shape->teeth);
    for (size_t i = 0; i < entries; i++) {
      for (size_t way = 0; way < count; way++) {
        lm_row_of(&form, rows + ((first + way) * entries + i) * lm_row_limbs(&form), table + i * form.width,
                  way);
      }
    }
  }
}

void lm_fixed_base_prepare_ct(const lm_ring *ring, lm_limb *memory, const lm_limb *x, lm_fixed_base_use use) {
  lm_form form = form_for(ring, use.lanes);
  header *head = (header *)memory;
  *head = (header){shape_for(&form, use), use.lanes};
  lm_scratch_mark mark = lm_save(ring->cx);
  (use.lanes ? build_rows : lm_lim_lee_build_ct)(ring, memory + LM_ALIGN_LIMBS, &head->shape, x);
  lm_release(ring->cx, mark);
}

static void pow_by_ways(const lm_ring *ring, lm_limb *r, const lm_limb *memory, const lm_bounded *exponents,
                        bool secret) {
  const header *head = (const header *)memory;
  lm_lim_lee_pow(ring, r, memory + LM_ALIGN_LIMBS, &head->shape, (lm_comb_reading){secret, head->rows != 0},
                 exponents);
}

void lm_fixed_base_pow(const lm_ring *ring, lm_limb *r, const lm_limb *memory, lm_bounded exponent,
                       bool secret) {
  const lm_bounded exponents[LM_MOST_WAYS] = {exponent};
  pow_by_ways(ring, r, memory, exponents, secret);
}

void lm_fixed_base_pow_all(const lm_ring *ring, lm_limb *r, const lm_limb *memory,
                           const lm_bounded *exponents, size_t count, bool secret) {
  lm_scratch_mark mark = lm_save(ring->cx);
  lm_form form = form_for(ring, ((const header *)memory)->rows != 0);
  lm_ring wide = lm_widen_ct(ring, &form);
  lm_limb *x = lm_ring_take(&wide, 1);
  for (size_t done = 0; done < count; done += form.ways) {
    size_t group = lm_min(form.ways, count - done);
    lm_bounded dealt[LM_MOST_WAYS] = {0};
    for (size_t way = 0; way < form.ways; way++) dealt[way] = exponents[done + way % group];
    pow_by_ways(&wide, x, memory, dealt, secret);
    lm_leave_ways(&wide, r + done * form.limbs, x, group);
  }
  lm_release(ring->cx, mark);
}
