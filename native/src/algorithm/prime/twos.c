// The power of two in n - 1 or n + 1, which is part of a secret prime.
#include "algorithm/prime/methods.h"

lm_twos lm_twos_beside(lm_bounded n, lm_limb bit) {
  lm_limb count = 1;
  lm_limb running = LM_LIMB_MAX;
  size_t at = 1;
  for (; at <= LM_HIDDEN_TWOS; at++) {
    running &= lm_mask_equal(lm_bit_ct(n, at), bit);
    count += running & 1;
  }
  if (!lm_verdict(running)) return (lm_twos){count, LM_HIDDEN_TWOS};
  while (at < n.bits && lm_verdict(lm_mask_equal(lm_bit_ct(n, at), bit))) at++;
  return (lm_twos){at, at};
}

// A hidden count goes bit by bit: every shift by 1, 2, 4 and so on is made, and is kept under a mask.
lm_bounded lm_without_twos_ct(const lm_context *cx, lm_bounded n, lm_twos twos, unsigned more) {
  bool hidden = twos.bound == LM_HIDDEN_TWOS;
  size_t known = (hidden ? 1 : twos.bound) + more;
  if (known >= n.bits) return (lm_bounded){n.limbs, 0};
  lm_bounded rest = lm_shifted_right(cx, n, known);
  if (!hidden) return rest;
  size_t size = lm_size(rest);
  lm_limb *r = lm_take_copy(cx, size, rest.limbs, size);
  lm_limb *shifted = lm_take(cx, size);
  for (unsigned shift = 1; shift < LM_HIDDEN_TWOS; shift *= 2) {
    (void)cx->kernels->shift_right(shifted, r, size, shift);
    lm_choose_ct(r, ~lm_mask_zero((twos.count - 1) & shift), shifted, r, size);
  }
  return (lm_bounded){r, rest.bits};
}
