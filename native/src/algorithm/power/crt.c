// The two powers run side by side in one form where the back end gains from that. Garner's formula joins
// them: x = b + q ((a - b) / q mod p) (Garner, "The residue number system", 1959; Quisquater and Couvreur,
// 1982).
#include "algorithm/power/crt.h"

#include "algorithm/gcd/gcd.h"
#include "algorithm/power/batch.h"
#include "algorithm/power/power.h"
#include "algorithm/ring/square_ring.h"

// The memory holds the factors' bounds on a cache line of their own, the rings, and 1 / q mod p.
typedef struct {
  size_t rings;  // 1 for both factors, or 2
  lm_form forms[2];
  size_t at[3];
} layout;

static layout layout_for(const lm_context *cx, size_t p_bits, size_t q_bits) {
  layout shape = {2, {lm_form_for_jobs(cx, p_bits, 1), lm_form_for_jobs(cx, q_bits, 1)}, {LM_ALIGN_LIMBS}};
  lm_form both = lm_form_for_jobs(cx, lm_max(p_bits, q_bits), 2);
  if (both.ways > 1 && both.product_cycles < shape.forms[0].product_cycles + shape.forms[1].product_cycles) {
    shape.rings = 1;
    shape.forms[0] = both;
  }
  for (size_t i = 0; i < shape.rings; i++) shape.at[i + 1] = shape.at[i] + lm_ring_limbs(shape.forms + i);
  return shape;
}

size_t lm_crt_limbs(const lm_context *cx, size_t p_bits, size_t q_bits) {
  layout shape = layout_for(cx, p_bits, q_bits);
  return shape.at[shape.rings] + lm_limbs_for_bits(p_bits);
}

// The values for the ways of ring i: pair[i] in the first, and pair[1] in any others.
static void deal(lm_bounded ways[LM_MOST_WAYS], const lm_bounded pair[2], size_t i) {
  for (size_t way = 0; way < LM_MOST_WAYS; way++) ways[way] = pair[way == 0 ? i : 1];
}

static void multiply_ct(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an, const lm_limb *b,
                        size_t bn) {
  if (an < bn) {
    cx->kernels->mul(cx->scratch, r, b, bn, a, an);
  } else {
    cx->kernels->mul(cx->scratch, r, a, an, b, bn);
  }
}

lm_limb lm_crt_prepare_ct(const lm_context *cx, lm_limb *memory, lm_limb *product,
                          const lm_bounded factors[2]) {
  lm_bounded p = factors[0];
  lm_bounded q = factors[1];
  layout shape = layout_for(cx, p.bits, q.bits);
  memory[0] = p.bits;
  memory[1] = q.bits;
  lm_limb *inverse = memory + shape.at[shape.rings];
  lm_scratch_mark mark = lm_save(cx);
  for (size_t i = 0; i < shape.rings; i++) {
    lm_bounded moduli[LM_MOST_WAYS];
    deal(moduli, factors, i);
    lm_ring ring = lm_ring_prepare_ct(cx, memory + shape.at[i], shape.forms + i, moduli);
    if (i == 0) lm_remainder_ct(cx, inverse, q.limbs, lm_size(q), lm_ring_divisor(&ring, 0));
  }
  lm_release(cx, mark);
  multiply_ct(cx, product, p.limbs, lm_size(p), q.limbs, lm_size(q));
  return lm_invert_ct(cx, inverse, inverse, p.limbs, lm_size(p));
}

// One factor, and the least residue modulo it.
typedef struct {
  const lm_divisor *factor;
  lm_limb *residue;
} half;

static lm_bounded join(const lm_context *cx, half a, half b, const lm_limb *inverse) {
  const lm_kernels *kernels = cx->kernels;
  size_t pn = a.factor->size;
  size_t qn = b.factor->size;
  lm_limb *h = lm_take(cx, pn);
  lm_limb *product = lm_take(cx, 2 * pn);
  lm_remainder_ct(cx, h, b.residue, qn, a.factor);
  (void)kernels->addmul_1(h, a.factor->limbs, pn, kernels->sub(h, a.residue, h, pn));
  multiply_ct(cx, product, h, pn, inverse, pn);
  lm_remainder_ct(cx, h, product, 2 * pn, a.factor);
  lm_limb *x = lm_take(cx, pn + qn);
  multiply_ct(cx, x, h, pn, b.factor->limbs, qn);
  (void)kernels->add(x, x, lm_take_copy(cx, pn + qn, b.residue, qn), pn + qn);
  return lm_bounded_of(x, pn + qn);
}

lm_bounded lm_crt_pow_ct(const lm_context *cx, const lm_limb *memory, lm_bounded base,
                         const lm_bounded exponents[2]) {
  layout shape = layout_for(cx, memory[0], memory[1]);
  half halves[2] = {0};
  for (size_t i = 0; i < shape.rings; i++) {
    lm_ring prepared = lm_ring_open(cx, memory + shape.at[i], shape.forms + i);
    lm_ring ring = lm_ring_or_square_ct(&prepared, exponents[i].bits);
    lm_limb *x = lm_ring_take(&ring, 1);
    lm_limb *residues = lm_take(cx, ring.form.ways * ring.form.limbs);
    lm_bounded values[LM_MOST_WAYS];
    deal(values, (const lm_bounded[]){base, base}, i);
    lm_ring_enter(&ring, x, values);
    deal(values, exponents, i);
    lm_pow_fixed_window_ct(&ring, x, x, values);
    lm_ring_leave(&ring, residues, x);
    halves[i] = (half){lm_ring_divisor(&prepared, 0), residues};
    if (shape.rings == 1) halves[1] = (half){lm_ring_divisor(&prepared, 1), residues + ring.form.limbs};
  }
  lm_bounded x = join(cx, halves[0], halves[1], memory + shape.at[shape.rings]);
  return (lm_bounded){x.limbs, memory[0] + memory[1]};
}

// Runs the first bases on a ring whose ways have p and q in turn, for as long as a group costs less than its
// bases do one by one. Returns how many are done.
static size_t run_in_lanes(const lm_context *cx, lm_limb *r, size_t n, const lm_limb *memory,
                           const lm_bounded *bases, size_t count, const lm_bounded exponents[2]) {
  layout shape = layout_for(cx, memory[0], memory[1]);
  lm_form form = lm_form_for_jobs(cx, lm_max(memory[0], memory[1]), 2 * count);
  size_t alone = shape.forms[0].product_cycles + (shape.rings - 1) * shape.forms[1].product_cycles;
  size_t fewest = lm_max(form.product_cycles / alone + 1, 2);
  if (lm_min(count, form.ways / 2) < fewest) return 0;

  lm_bounded moduli[LM_MOST_WAYS];
  lm_bounded dealt_exponents[LM_MOST_WAYS];
  const lm_divisor *factors[2] = {0};
  for (size_t way = 0; way < form.ways; way++) {
    size_t i = way % 2 % shape.rings;
    lm_ring prepared = lm_ring_open(cx, memory + shape.at[i], shape.forms + i);
    factors[way % 2] = lm_ring_divisor(&prepared, way % 2 - i);
    moduli[way] = (lm_bounded){factors[way % 2]->limbs, memory[way % 2]};
    dealt_exponents[way] = exponents[way % 2];
  }
  lm_ring ring = lm_ring_for_powers_ct(cx, &form, moduli, form.ways, exponents[0].bits);
  lm_limb *x = lm_ring_take(&ring, 1);
  lm_limb *residues = lm_take(cx, form.ways * form.limbs);
  size_t done = 0;
  while (count - done >= fewest) {
    size_t group = lm_min(form.ways / 2, count - done);
    lm_bounded dealt[LM_MOST_WAYS];
    for (size_t way = 0; way < form.ways; way++) dealt[way] = bases[done + way / 2 % group];
    lm_ring_enter(&ring, x, dealt);
    lm_pow_fixed_window_ct(&ring, x, x, dealt_exponents);
    lm_ring_leave(&ring, residues, x);
    lm_scratch_mark mark = lm_save(cx);
    for (size_t i = 0; i < group; i++, done++) {
      half a = {factors[0], residues + 2 * i * form.limbs};
      half b = {factors[1], a.residue + form.limbs};
      lm_copy(r + done * n, join(cx, a, b, memory + shape.at[shape.rings]).limbs, n);
    }
    lm_release(cx, mark);
  }
  return done;
}

void lm_crt_pow_all_ct(const lm_context *cx, lm_limb *r, size_t n, const lm_limb *memory,
                       const lm_bounded *bases, size_t count, const lm_bounded exponents[2]) {
  lm_scratch_mark mark = lm_save(cx);
  size_t done = run_in_lanes(cx, r, n, memory, bases, count, exponents);
  lm_release(cx, mark);
  for (; done < count; done++) {
    lm_copy(r + done * n, lm_crt_pow_ct(cx, memory, bases[done], exponents).limbs, n);
    lm_release(cx, mark);
  }
}
