// Numbers become pairs by a division by the root, and pairs become numbers by a product with it.
#include "algorithm/ring/square_ring.h"

#include "algorithm/root/exact_sqrt.h"

// From here the test costs other moduli under 1%, and a square repays its conversions.
enum { FEWEST_EXPONENT_BITS = 256 };

typedef struct {
  lm_square_form form;
  const lm_divisor *roots[LM_MOST_WAYS];
  const lm_divisor *squares[LM_MOST_WAYS];
} pairs;

static const lm_ring *ring_of(const lm_form *form) { return (const lm_ring *)form; }
static const pairs *pairs_of(const lm_form *form) { return ring_of(form)->state; }

static void reduce(const lm_ring *ring, size_t way, lm_limb *r, const lm_limb *a, size_t an) {
  const lm_divisor *square = pairs_of(&ring->form)->squares[way];
  lm_remainder_ct(ring->cx, r, a, an, square);
  lm_zero(r + square->size, ring->form.limbs - square->size);
}

// r = n - (a mod n), which is -a modulo n. Overlap: r may be a.
static void negate(const lm_context *cx, lm_limb *r, const lm_limb *a, size_t an, const lm_divisor *root) {
  lm_remainder_ct(cx, r, a, an, root);
  (void)cx->kernels->sub(r, root->limbs, r, root->size);
}

static void load(const lm_form *form, lm_limb *x, size_t way, const lm_limb *a) {
  const lm_context *cx = ring_of(form)->cx;
  const lm_form *half = &pairs_of(form)->form.root;
  const lm_divisor *root = pairs_of(form)->roots[way];
  lm_scratch_mark mark = lm_save(cx);
  size_t qn = form->limbs + 1 - root->size;
  lm_limb *quotient = lm_take(cx, qn);
  lm_limb *part = lm_take(cx, half->limbs);
  lm_zero(part, half->limbs);
  lm_divide_ct(cx, quotient, part, a, form->limbs, root);
  half->kernel->load(half, x, way, part);
  negate(cx, part, quotient, qn, root);
  half->kernel->load(half, x + half->width, way, part);
  lm_release(cx, mark);
}

static void store(const lm_form *form, lm_limb *r, const lm_limb *x, size_t way) {
  const lm_context *cx = ring_of(form)->cx;
  const lm_form *half = &pairs_of(form)->form.root;
  const lm_divisor *root = pairs_of(form)->roots[way];
  size_t n = form->limbs + 1;
  lm_scratch_mark mark = lm_save(cx);
  lm_limb *part = lm_take(cx, n);
  half->kernel->store(half, part, x + half->width, way);
  negate(cx, part, part, half->limbs + 1, root);
  lm_zero(r, n);
  cx->kernels->mul(cx->scratch, r, part, root->size, root->limbs, root->size);
  lm_zero(part, n);
  half->kernel->store(half, part, x, way);
  (void)cx->kernels->add(r, r, part, n);
  lm_release(cx, mark);
}

static void mul(const lm_form *form, lm_limb *r, const lm_limb *a, const lm_limb *b) {
  const lm_square_form *square = &pairs_of(form)->form;
  square->kernel->mul(&square->root, r, a, b);
}

static void sqr(const lm_form *form, lm_limb *r, const lm_limb *a, size_t times) {
  const lm_square_form *square = &pairs_of(form)->form;
  square->kernel->sqr(&square->root, r, a, times);
}

static void select_entry(const lm_form *form, lm_limb *r, const lm_limb *table, size_t count,
                         const lm_limb *index) {
  const lm_square_form *square = &pairs_of(form)->form;
  square->kernel->select(&square->root, r, table, count, index);
}

// Fills in the divisors. Returns false at the first modulus that is no square.
static bool find_roots(const lm_context *cx, pairs *state, const lm_bounded *moduli, size_t count) {
  for (size_t way = 0; way < state->form.root.ways; way++) {
    if (way >= count) {
      state->roots[way] = state->roots[way - 1];
      state->squares[way] = state->squares[way - 1];
      continue;
    }
    lm_bounded root;
    lm_limb is_square = lm_exact_sqrt_ct(cx, &root, moduli[way]);
    LM_DECLASSIFY(&is_square, sizeof is_square);  // it tells the protocol, and nothing of a key
    if (is_square == 0) return false;
    state->roots[way] = lm_divisor_new_ct(cx, root);
    state->squares[way] = lm_divisor_new_ct(cx, moduli[way]);
  }
  return true;
}

static lm_ring prepare(const lm_context *cx, pairs *state, size_t bits) {
  static const lm_form_kernel KERNEL = {
      .load = load, .store = store, .mul = mul, .sqr = sqr, .select = select_entry};
  lm_form *half = &state->form.root;
  lm_limb *constants = lm_take(cx, state->form.constant_limbs);
  half->constants = constants;
  half->work = lm_take(cx, state->form.work_limbs);
  lm_limb *r_squared = lm_take(cx, 2 * half->width);
  lm_limb *unit = lm_take(cx, 2 * half->width);
  lm_ring ring = {.form = {.kernel = &KERNEL,
                           .bits = bits,
                           .limbs = lm_limbs_for_bits(bits),
                           .ways = half->ways,
                           .width = 2 * half->width,
                           .radix_bits = half->radix_bits,
                           .product_cycles = 9 * half->product_cycles / 4,
                           .read_cycles = 2 * half->read_cycles},
                  .cx = cx,
                  .r_squared = r_squared,
                  .state = state,
                  .reduce = reduce,
                  .unit = unit};

  lm_scratch_mark mark = lm_save(cx);
  size_t top = 2 * half->radix_bits / LM_LIMB_BITS;
  lm_limb *power = lm_take(cx, top + 1);
  lm_zero(power, top);
  power[top] = (lm_limb)1 << 2 * half->radix_bits % LM_LIMB_BITS;
  lm_limb *number = lm_take(cx, ring.form.limbs);
  for (size_t way = 0; way < half->ways; way++) {
    lm_extend(number, half->limbs, state->roots[way]->limbs, state->roots[way]->size);
    half->kernel->prepare(half, constants, way, number);
    reduce(&ring, way, number, power, top + 1);
    load(&ring.form, r_squared, way, number);
    lm_zero(number, half->limbs);
    half->kernel->load(half, unit + half->width, way, number);
    number[0] = 1;
    half->kernel->load(half, unit, way, number);
  }
  lm_release(cx, mark);
  if (state->form.kernel->prepare != NULL)
    state->form.kernel->prepare(half, constants, state->roots[0]->limbs);
  return ring;
}

bool lm_square_ring_ct(const lm_context *cx, lm_ring *ring, const lm_bounded *moduli, size_t count,
                       size_t ways, size_t exponent_bits) {
  if (cx->kernels->square_form == NULL || exponent_bits < FEWEST_EXPONENT_BITS) return false;
  size_t bits = 0;
  for (size_t i = 0; i < count; i++) bits = lm_max(bits, moduli[i].bits);
  size_t root_bits = lm_ceil_div(bits, 2);
  lm_square_form form = {.root = {.bits = root_bits, .limbs = lm_limbs_for_bits(root_bits), .ways = ways}};
  if (bits > LM_SECRET_MODULUS_BITS || !cx->kernels->square_form(&form)) return false;

  lm_scratch_mark mark = lm_save(cx);
  pairs *state = lm_take_array(cx, 1, sizeof(pairs));
  state->form = form;
  if (!find_roots(cx, state, moduli, count)) {
    lm_release(cx, mark);
    return false;
  }
  *ring = prepare(cx, state, bits);
  return true;
}

lm_ring lm_ring_or_square_ct(const lm_ring *ring, size_t exponent_bits) {
  lm_ring best = *ring;
  lm_bounded modulus = lm_ring_modulus(ring);
  if (ring->form.ways == 1) (void)lm_square_ring_ct(ring->cx, &best, &modulus, 1, 1, exponent_bits);
  return best;
}
