// Exponentiation by windows of equal width (Brauer, "On addition chains", 1939). Every window costs the same
// squarings, one product and the same reads of the whole table, whatever its bits are.
#include "algorithm/power/power.h"

// A table beyond TABLE_LIMBS would leave the pool of scratch, and many a second-level cache. Only windows of
// up to four bits may pass it.
enum { MOST_WINDOW_BITS = 7, TABLE_LIMBS = 48 * 1024 };

// Reads of a transposed table cost about this many times less than a form's own, but need more set-up.
enum { TRANSPOSED_GAIN = 6, TRANSPOSED_SET_UP_CYCLES = 300 };

static bool is_transposed(const lm_ring *ring, size_t entries) {
  return ring->cx->kernels->transposed_table != NULL && entries >= LM_FEWEST_TRANSPOSED_ENTRIES &&
         entries * ring->form.width <= TABLE_LIMBS;
}

// The width of window that costs least.
static unsigned window_bits(const lm_ring *ring, size_t exponent_bits) {
  const lm_form *form = &ring->form;
  unsigned best = 1;
  size_t least = SIZE_MAX;
  LM_UNROLL
  for (unsigned window = 1; window <= MOST_WINDOW_BITS; window++) {
    size_t entries = (size_t)1 << window;
    if (window > 4 && entries * form->width > TABLE_LIMBS) break;
    size_t windows = lm_ceil_div(exponent_bits, window);
    size_t reading = windows * entries * form->read_cycles;
    if (is_transposed(ring, entries)) reading = reading / TRANSPOSED_GAIN + TRANSPOSED_SET_UP_CYCLES;
    size_t cycles = (entries + windows) * form->product_cycles + reading;
    if (cycles < least) {
      least = cycles;
      best = window;
    }
  }
  return best;
}

typedef struct {
  const lm_limb *powers;  // x^i for i < 2^window
  unsigned window;
  bool transposed;
  size_t stride;  // of the powers, and of what is read from them
} table;

static table table_of(const lm_ring *ring, const lm_limb *x, unsigned window) {
  size_t entries = (size_t)1 << window;
  bool transposed = is_transposed(ring, entries);
  size_t stride = transposed ? lm_transposed_stride(&ring->form) : ring->form.width;
  lm_limb *powers = lm_take(ring->cx, entries * stride);
  lm_ring_one(ring, powers);
  lm_ring_copy(ring, powers + stride, x);
  for (size_t i = 2; i < entries; i++) {
    if (i % 2 == 0) {
      lm_ring_sqr(ring, powers + i * stride, powers + i / 2 * stride, 1);
    } else {
      lm_ring_mul(ring, powers + i * stride, powers + (i - 1) * stride, x);
    }
  }
  if (transposed) ring->cx->kernels->transposed_table->transpose(&ring->form, powers, entries);
  return (table){powers, window, transposed, stride};
}

// r = the power that each way's exponent names in its window number `at`.
static void read_window(const lm_ring *ring, lm_limb *r, table t, const lm_bounded *exponents, size_t at) {
  lm_limb index[LM_MOST_WAYS];
  for (size_t way = 0; way < ring->form.ways; way++)
    index[way] = lm_window_ct(exponents[way], at * t.window, t.window);
  lm_ring_select_ct(ring, r, t.powers, (size_t)1 << t.window, index);
}

static size_t whole_reads(size_t windows) {
  return lm_ceil_div(windows, LM_READS_AT_ONCE) * LM_READS_AT_ONCE;
}

// As read_window, but from a transposed table: `count` windows from number `at` up, rounded up to whole
// reads.
static void read_windows(const lm_ring *ring, lm_limb *r, table t, const lm_bounded *exponents, size_t at,
                         size_t count) {
  size_t entries = (size_t)1 << t.window;
  count = whole_reads(count);
  lm_scratch_mark mark = lm_save(ring->cx);
  lm_limb *indices = lm_take(ring->cx, ring->form.ways * LM_MOST_READS);
  for (size_t way = 0; way < ring->form.ways; way++) {
    for (size_t i = 0; i < count; i += LM_READS_AT_ONCE) {
      lm_limb bits = lm_window_ct(exponents[way], (at + i) * t.window, LM_READS_AT_ONCE * t.window);
      LM_UNROLL
      for (size_t j = 0; j < LM_READS_AT_ONCE; j++, bits >>= t.window)
        indices[way * LM_MOST_READS + i + j] = bits & (entries - 1);
    }
  }
  ring->cx->kernels->transposed_table->read(&ring->form, r, t.powers, entries, indices, count);
  lm_release(ring->cx, mark);
}

void lm_pow_fixed_window_ct(const lm_ring *ring, lm_limb *r, const lm_limb *x, const lm_bounded *exponents) {
  size_t bits = 1;
  for (size_t way = 0; way < ring->form.ways; way++) bits = lm_max(bits, exponents[way].bits);
  lm_scratch_mark mark = lm_save(ring->cx);
  table t = table_of(ring, x, window_bits(ring, bits));
  size_t windows = lm_ceil_div(bits, t.window);
  size_t at_once = t.transposed ? lm_min(whole_reads(windows), LM_MOST_READS) : 1;
  lm_limb *factors = lm_take(ring->cx, at_once * t.stride);
  for (size_t left = windows, held = 0; left > 0; left--) {
    if (held == 0) {
      held = lm_min(left, at_once);
      if (t.transposed) {
        read_windows(ring, factors, t, exponents, left - held, held);
      } else {
        read_window(ring, factors, t, exponents, left - 1);
      }
    }
    const lm_limb *factor = factors + --held * t.stride;
    if (left == windows) {
      lm_ring_copy(ring, r, factor);
    } else {
      lm_ring_sqr(ring, r, r, t.window);
      lm_ring_mul(ring, r, r, factor);
    }
  }
  lm_release(ring->cx, mark);
}
