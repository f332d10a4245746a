// Products for a job that has no room for their transform: long multiplication whose digits are the longest
// blocks that it can still transform. Cutting both operands into k blocks takes about k times as long.
#include "algorithm/mul/methods.h"
#include "algorithm/mul/transform.h"

// With more blocks than this in the shorter operand, the job counts as not fitting.
enum { MOST_BLOCKS = 32 };

// The longest product, of at most n limbs, for which the job has room with its result.
static size_t longest_product(const lm_context *cx, size_t n) {
  size_t length = lm_transform_length(lm_min(n, LM_NTT_MAX_LENGTH));
  while (!lm_transform_fits(cx, lm_transform_plan(cx, length, length / 2, length / 2), length)) {
    if (length <= LM_NTT_MIN_LENGTH) lm_scratch_stop(cx->scratch, LM_OVER_BUDGET);
    length = lm_transform_length(length - length / 5);
  }
  return length;
}

// The length of the fewest equal blocks of n limbs that are no longer than `most`.
static size_t even_block(size_t n, size_t most) { return lm_ceil_div(n, lm_ceil_div(n, most)); }

void lm_accumulate_blocks(const lm_context *cx, lm_limb *r, size_t rn, const lm_limb *a, size_t an,
                          const lm_limb *b, size_t bn, bool subtract) {
  if (an < bn) {
    lm_accumulate_blocks(cx, r, rn, b, bn, a, an, subtract);
    return;
  }
  size_t length = longest_product(cx, an + bn);
  if (bn > MOST_BLOCKS * (length / 2)) lm_scratch_stop(cx->scratch, LM_OVER_BUDGET);
  size_t b_block = even_block(bn, length / 2);
  size_t a_block = even_block(an, length - b_block);
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *product = lm_take(cx, a_block + b_block);
  for (size_t j = 0; j < bn; j += b_block) {
    for (size_t i = 0; i < an && i + j < rn; i += a_block) {
      size_t left = rn - (i + j);
      size_t a_limbs = lm_min(lm_min(a_block, an - i), left);
      size_t b_limbs = lm_min(lm_min(b_block, bn - j), left);
      lm_mul(cx, product, a + i, a_limbs, b + j, b_limbs);
      (void)(subtract ? lm_sub_from : lm_add_into)(cx, r + i + j, left, product,
                                                   lm_min(a_limbs + b_limbs, left));
    }
  }
  lm_release(cx, mark);
}
