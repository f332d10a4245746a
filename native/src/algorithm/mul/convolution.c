#include "algorithm/mul/convolution.h"

// Two nodes of this size and their roots fit the first-level cache.
enum { CACHED_LIMBS = 1792 };

// Works on `count` neighbouring nodes of `size` limbs, which start at limb `at` and have `levels` below them.
// Nodes too large for the cache go one at a time, and each is finished, product and all, before the next.
static void convolve(const lm_convolution *c, size_t at, size_t size, size_t node, size_t count,
                     unsigned levels) {
  if (levels == 0) {
    if (c->result == NULL) return;
    const lm_limb *roots = c->roots + node / 2 * c->row_limbs;
    for (size_t i = 0; i < (c->mode == LM_NTT_SET ? 2 : 4); i += 2) {
      c->multiply(c->field, c->result + at, c->spectra[i] + at, c->spectra[i + 1] + at, c->leaf, roots,
                  count / 2, i == 0 ? LM_NTT_SET : c->mode);
    }
    return;
  }
  unsigned step = levels % 2 != 0 && size <= CACHED_LIMBS ? 1 : 2;
  size_t child = size >> step;
  for (size_t i = 0; i < 2 && c->fresh[i] != NULL; i++) {
    c->forward(c->field, c->fresh[i] + at, size, c->roots, node, count, step);
  }
  if (size <= CACHED_LIMBS) {
    convolve(c, at, child, node << step, count << step, levels - step);
  } else {
    for (size_t i = 0; i < 4; i++) convolve(c, at + i * child, child, 4 * node + i, 1, levels - step);
  }
  if (c->result != NULL) c->backward(c->field, c->result + at, size, c->inverse_roots, node, count, step);
}

void lm_convolve_branch(const lm_convolution *c, unsigned level, size_t index) {
  size_t size = c->leaf * c->row_limbs << (c->depth - level);
  convolve(c, index * size, size, ((size_t)1 << level) + index, 1, c->depth - level);
}

void lm_convolve(const lm_convolution *c) { lm_convolve_branch(c, 0, 0); }
