// Bos and Coster's method (de Rooij, "Efficient exponentiation using precomputation and vector addition
// chains", 1994). For the two largest exponents, x^a y^b = x^(a - b) (x y)^b. Among n random ones these are
// so close that one product takes nearly log2(n) bits off a. A heap keeps them at hand.
#include <float.h>

#include "algorithm/multipower/product.h"
#include "algorithm/power/power.h"

enum { LEVEL_CYCLES = 30, LEAST_COUNT = 16 };

typedef struct {
  lm_limb *exponent;
  lm_limb *base;
} term;

double lm_bos_coster_cycles(const lm_ring *ring, lm_powers powers) {
  size_t longest = lm_longest_bound(powers.exponents, powers.count);
  size_t total = lm_total_bound(powers.exponents, powers.count);
  size_t rivals = total / longest;  // as if all exponents were as long as the longest
  // Each exponent is padded to the longest, so those that are mostly short are left to other methods.
  if (rivals < LEAST_COUNT || rivals < powers.count / 4) return DBL_MAX;
  size_t levels = LM_LIMB_BITS - 1 - lm_leading_zeros(rivals);
  // The bits that one product takes off: about log2(rivals) - 1.7, interpolated between powers of two.
  double gain = (double)levels + (double)rivals / (double)((size_t)1 << levels) - 2.7;
  size_t step = ring->form.product_cycles + levels * LEVEL_CYCLES + lm_limbs_for_bits(longest);
  return ((double)total / gain + (double)powers.count) * (double)step;
}

// The child of heap[at] with the larger exponent, of n limbs. Needs: there is one.
static size_t larger_child(const term *heap, size_t count, size_t at, size_t n) {
  size_t left = 2 * at + 1;
  return left + (left + 1 < count && lm_compare(heap[left].exponent, heap[left + 1].exponent, n) < 0);
}

static void sift_down(term *heap, size_t count, size_t at, size_t n) {
  term sinking = heap[at];
  while (2 * at + 1 < count) {
    size_t child = larger_child(heap, count, at, n);
    if (lm_compare(heap[child].exponent, sinking.exponent, n) <= 0) break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = sinking;
}

void lm_bos_coster(const lm_ring *ring, lm_limb *r, lm_powers powers) {
  const lm_context *cx = ring->cx;
  size_t count = powers.count;
  size_t n = lm_limbs_for_bits(lm_longest_bound(powers.exponents, count));
  lm_scratch_mark mark = lm_save(cx);
  term *heap = lm_take_array(cx, count, sizeof *heap);
  lm_limb *exponents = lm_take(cx, count * n);
  lm_limb *bases = lm_ring_take(ring, count);
  for (size_t i = count; i-- > 0;) {
    heap[i] = (term){exponents + i * n, bases + i * ring->form.width};
    lm_extend(heap[i].exponent, n, powers.exponents[i].limbs, lm_size(powers.exponents[i]));
    lm_ring_enter(ring, heap[i].base, powers.bases + i);
    sift_down(heap, count, i, n);
  }
  lm_ring_one(ring, r);
  while (count > 1) {
    term first = heap[0];
    term second = heap[larger_child(heap, count, 0, n)];
    size_t second_bits = lm_bit_length(second.exponent, n);
    if (second_bits == 0) break;
    n = lm_trim(first.exponent, n);
    if (lm_bit_length(first.exponent, n) <= second_bits + 1) {
      (void)cx->kernels->sub(first.exponent, first.exponent, second.exponent, n);
      lm_ring_mul(ring, second.base, second.base, first.base);
    } else {
      // A difference would gain little, so take a step of the binary method.
      if (cx->kernels->shift_right(first.exponent, first.exponent, n, 1) != 0)
        lm_ring_mul(ring, r, r, first.base);
      lm_ring_sqr(ring, first.base, first.base, 1);
    }
    sift_down(heap, count, 0, n);
  }
  lm_pow_sliding_window(ring, heap->base, heap->base, lm_bounded_of(heap->exponent, n));
  lm_ring_mul(ring, r, r, heap->base);
  lm_release(cx, mark);
}
