// Every kernel of every working form: at each length, and for each number of ways.
#include "algorithm/ring/ring.h"
#include "taint/breakpoints.h"
#include "taint/taint.h"

// Fails for a member that the case below does not use, such as a new one.
static void check_all_entered(const lm_form *form) {
  const void *members[sizeof *form->kernel / sizeof(void *)];
  memcpy((void *)members, form->kernel, sizeof members);
  for (size_t i = 0; i < sizeof members / sizeof *members; i++) {
    CHECK(members[i] == NULL || breakpoints_entered(members[i]),
          "kernel %zu of %zu ways of %zu bits was not reached", i, form->ways, form->bits);
  }
}

enum { SHAPES = TAINT_LENGTHS * LM_MOST_WAYS };

TAINT_SHAPES(forms, TAINT_STEADY, SHAPES) {
  size_t bits = taint_length(shape / LM_MOST_WAYS);
  size_t ways = 1 + shape % LM_MOST_WAYS;
  lm_form form;
  if ((ways & (ways - 1)) != 0 || !lm_form_for(&form, cx->kernels, bits, ways)) return;
  lm_bounded moduli[LM_MOST_WAYS];
  lm_bounded values[LM_MOST_WAYS];
  lm_limb index[LM_MOST_WAYS];
  for (size_t way = 0; way < ways; way++) {
    moduli[way] = taint_modulus(cx, bits);
    values[way] = taint_secret(cx, bits);
    index[way] = taint_secret(cx, 64).limbs[0] & 1;
  }
  lm_ring ring = lm_ring_prepare_ct(cx, lm_take(cx, lm_ring_limbs(&form)), &form, moduli);
  lm_limb *x = lm_ring_take(&ring, 3);
  lm_limb *y = x + form.width;
  lm_limb *chosen = y + form.width;
  lm_ring_enter(&ring, x, values);
  lm_ring_sqr(&ring, y, x, 2);
  lm_ring_select_ct(&ring, chosen, x, 2, index);
  lm_ring_add(&ring, x, x, chosen);
  lm_ring_sub(&ring, x, y, x);
  lm_ring_negate(&ring, x, x);
  lm_ring_leave(&ring, lm_take(cx, ways * form.limbs), x);
  check_all_entered(&form);
}

// Each length of table, under each layout of ways.
TAINT_SHAPES(transposed_table, TAINT_STEADY, 16) {
  const lm_transposed_table_kernels *kernels = cx->kernels->transposed_table;
  size_t count = (size_t)LM_FEWEST_TRANSPOSED_ENTRIES << shape % 4;
  lm_form form;
  if (kernels == NULL || !lm_form_for(&form, cx->kernels, 1024, (size_t)1 << shape / 4)) return;
  size_t limbs = count * lm_transposed_stride(&form);
  lm_limb *table = lm_take_copy(cx, limbs, taint_secret(cx, limbs * LM_LIMB_BITS).limbs, limbs);
  lm_limb indices[LM_MOST_WAYS * LM_MOST_READS];
  const lm_limb *secret = taint_secret(cx, 8 * sizeof indices).limbs;
  for (size_t i = 0; i < sizeof indices / sizeof *indices; i++) indices[i] = secret[i] & (count - 1);
  kernels->transpose(&form, table, count);
  kernels->read(&form, lm_take(cx, LM_READS_AT_ONCE * lm_transposed_stride(&form)), table, count, indices,
                LM_READS_AT_ONCE);
}
