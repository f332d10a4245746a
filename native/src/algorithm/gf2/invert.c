// The inverse by division steps (Bernstein and Yang, "Fast constant-time gcd computation and modular
// inversion", 2019), which here clear the lowest coefficient, so that nothing is reversed.
//
// f starts as F and stays odd, and g starts as a. Bounds on their degrees start at m and m - 1, delta is the
// first less the second, and each step takes 1 from their sum. When that is 0, f is the gcd. After k steps,
// x^k f = d a and x^k g = e a modulo F, where d and e have degrees of at most k.
#include "algorithm/gf2/field.h"

// The most steps whose matrix has entries of one limb.
enum { BATCH = LM_LIMB_BITS - 1 };

// A batch of k steps takes (f, g) to (u f + v g, q f + r g) / x^k.
typedef struct {
  lm_limb u, v, q, r;
} matrix;

static matrix take_steps(lm_limb *minus_delta, lm_limb f, lm_limb g, unsigned steps) {
  matrix m = {1, 0, 0, 1};
  lm_limb balance = *minus_delta;
  for (unsigned i = 0; i < steps; i++) {
    lm_limb odd = lm_mask_from_bit(g & 1);
    lm_limb swap = odd & lm_mask_from_bit(balance >> (LM_LIMB_BITS - 1));
    g ^= f & odd;
    m.q ^= m.u & odd;
    m.r ^= m.v & odd;
    f ^= g & swap;
    m.u = (m.u ^ (m.q & swap)) << 1;
    m.v = (m.v ^ (m.r & swap)) << 1;
    g >>= 1;
    balance = (balance ^ swap) + ~swap;
  }
  *minus_delta = balance;
  return m;
}

// Two polynomials, and room for the next two.
typedef struct {
  lm_limb *now[2];
  lm_limb *next[2];
} column;

static column take_zeros(const lm_context *cx, size_t n) {
  lm_limb *all = lm_take(cx, 4 * n);
  lm_zero(all, 4 * n);
  return (column){{all, all + n}, {all + 2 * n, all + 3 * n}};
}

// m times a column of n limbs, in n + 1.
LM_INLINE column apply(const lm_gf2_field *field, matrix m, column c, size_t n) {
  field->kernels->combine(c.next[0], m.u, c.now[0], m.v, c.now[1], n);
  field->kernels->combine(c.next[1], m.q, c.now[0], m.r, c.now[1], n);
  return (column){{c.next[0], c.next[1]}, {c.now[0], c.now[1]}};
}

lm_limb lm_gf2_invert_ct(const lm_gf2_field *field, lm_limb *r, const lm_limb *a) {
  const lm_context *cx = field->cx;
  const lm_limb *tail = lm_gf2_constant_of(field, LM_GF2_TAIL);
  size_t n = field->form.limbs;
  size_t length = lm_limbs_for_bits(field->degree + 1);
  lm_scratch_mark mark = lm_save(cx);
  column rest = take_zeros(cx, n + 2);
  lm_copy(rest.now[0], tail, n);
  rest.now[0][n] = 1;
  (void)cx->kernels->shift_right(rest.now[0], rest.now[0], n + 1, lm_gf2_shift(field->degree));
  lm_copy(rest.now[1], a, n);
  column cofactors = take_zeros(cx, 2 * n + 1);
  cofactors.now[1][0] = 1;

  lm_limb minus_delta = LM_LIMB_MAX;
  for (size_t done = 0; done < lm_gf2_steps(field); done += BATCH) {
    unsigned steps = (unsigned)lm_min(BATCH, lm_gf2_steps(field) - done);
    matrix m = take_steps(&minus_delta, rest.now[0][0], rest.now[1][0], steps);
    rest = apply(field, m, rest, length);
    for (int i = 0; i < 2; i++) (void)cx->kernels->shift_right(rest.now[i], rest.now[i], length + 1, steps);
    cofactors = apply(field, m, cofactors, lm_limbs_for_bits(done + 1));
  }

  // d has 2n limbs, and x^(64n) is the tail modulo P.
  lm_limb *d = cofactors.now[0];
  field->form.kernel->mul(&field->form, d + n, d + n, tail);
  lm_gf2_add_ct(d, d + n, n);
  lm_gf2_multiply_ct(field, r, lm_gf2_constant_of(field, LM_GF2_UNSCALE), d);
  lm_limb excess = rest.now[0][0] ^ 1;
  for (size_t i = 1; i < length; i++) excess |= rest.now[0][i];
  lm_release(cx, mark);
  return lm_mask_zero(excess);
}
