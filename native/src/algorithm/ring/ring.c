#include "algorithm/ring/ring.h"

#include "algorithm/ring/by_reduction.h"

// Prepared memory holds the kernel's constants, R^2, the form's multiple, and the divisors.
static size_t r_squared_at(const lm_form *form) { return lm_align_limbs(form->constant_limbs); }
static size_t multiple_at(const lm_form *form) { return r_squared_at(form) + form->width; }
static size_t divisors_at(const lm_form *form) { return multiple_at(form) + form->width; }

size_t lm_ring_limbs(const lm_form *form) {
  return lm_align_limbs(divisors_at(form) + form->ways * lm_divisor_limbs(form->limbs));
}

static void reduce_ct(const lm_ring *ring, size_t way, lm_limb *r, const lm_limb *a, size_t an) {
  const lm_divisor *divisor = lm_ring_divisor(ring, way);
  lm_remainder_ct(ring->cx, r, a, an, divisor);
  for (size_t i = divisor->size; i < ring->form.limbs; i++) r[i] = 0;
}

void lm_ring_place_form(lm_form *form, const lm_limb *memory, lm_limb *work) {
  form->constants = memory;
  form->multiple = memory + multiple_at(form);
  form->work = work;
}

lm_ring lm_ring_open(const lm_context *cx, const lm_limb *memory, const lm_form *form) {
  lm_ring ring = {*form, cx, memory + r_squared_at(form), memory + divisors_at(form), NULL, reduce_ct, NULL};
  lm_ring_place_form(&ring.form, memory, lm_take(cx, form->work_limbs));
  return ring;
}

// r = the divisor, shifted left to exactly form->load_bits bits.
static void align_divisor(const lm_context *cx, const lm_form *form, lm_limb *r, const lm_divisor *divisor) {
  size_t zeros = form->limbs - divisor->size;
  for (size_t i = 0; i < form->limbs; i++) r[i] = i < zeros ? 0 : divisor->limbs[divisor->size + i - zeros];
  unsigned excess = (unsigned)(form->limbs * LM_LIMB_BITS - form->load_bits);
  if (excess > 0) (void)cx->kernels->shift_right(r, r, form->limbs, excess);
}

// R^2 is the element of R. Long division gives that of R^(1/4), rounded down to a power of two, and two
// squarings do the rest for less.
lm_ring lm_ring_prepare_ct(const lm_context *cx, lm_limb *memory, const lm_form *form,
                           const lm_bounded *moduli) {
  lm_ring ring = lm_ring_open(cx, memory, form);
  lm_limb *r_squared = memory + r_squared_at(form);
  lm_scratch_mark mark = lm_save(cx);
  size_t exponent = form->radix_bits + form->radix_bits / 4;
  size_t power_size = exponent / LM_LIMB_BITS + 1;
  lm_limb *power = lm_take(cx, power_size);
  lm_zero(power, power_size);
  power[power_size - 1] = (lm_limb)1 << exponent % LM_LIMB_BITS;
  lm_limb *residue = lm_take(cx, form->limbs);
  for (size_t way = 0; way < form->ways; way++) {
    lm_divisor *divisor = (lm_divisor *)(memory + divisors_at(form) + way * lm_divisor_limbs(form->limbs));
    lm_divisor_prepare_ct(cx, divisor, moduli[way].limbs, lm_size(moduli[way]));
    lm_extend(residue, form->limbs, moduli[way].limbs, lm_size(moduli[way]));
    form->kernel->prepare(&ring.form, memory, way, residue);
    reduce_ct(&ring, way, residue, power, power_size);
    form->kernel->load(&ring.form, r_squared, way, residue);
    align_divisor(cx, form, residue, divisor);
    form->kernel->load(&ring.form, memory + multiple_at(form), way, residue);
  }
  for (size_t bit = 2; bit > 0; bit /= 2) {
    lm_ring_sqr(&ring, r_squared, r_squared, 1);
    if (form->radix_bits & bit) lm_ring_add(&ring, r_squared, r_squared, r_squared);
  }
  lm_release(cx, mark);
  return ring;
}

lm_ring lm_ring_new(const lm_context *cx, lm_bounded modulus) {
  bool secret = modulus.bits <= LM_SECRET_MODULUS_BITS;
  if (secret || lm_size(modulus) < cx->thresholds->mod_recursive_montgomery) {
    lm_form form;
    if (lm_form_for(&form, cx->kernels, modulus.bits, 1)) {
      return lm_ring_prepare_ct(cx, lm_take(cx, lm_ring_limbs(&form)), &form, &modulus);
    }
  }
  bool barrett = lm_size(modulus) >= cx->thresholds->mod_barrett;
  return lm_ring_by(cx, barrett ? LM_REDUCE_BARRETT : LM_REDUCE_RECURSIVE_MONTGOMERY, modulus);
}

void lm_ring_load(const lm_ring *ring, lm_limb *x, const lm_bounded *values) {
  lm_scratch_poll(ring->cx->scratch);
  const lm_form *form = &ring->form;
  lm_scratch_mark mark = lm_save(ring->cx);
  lm_limb *value = lm_take(ring->cx, form->limbs);
  for (size_t way = 0; way < form->ways; way++) {
    if (values[way].bits > form->bits) {
      ring->reduce(ring, way, value, values[way].limbs, lm_size(values[way]));
    } else {
      lm_extend(value, form->limbs, values[way].limbs, lm_size(values[way]));
    }
    form->kernel->load(form, x, way, value);
  }
  lm_release(ring->cx, mark);
}

void lm_ring_enter(const lm_ring *ring, lm_limb *x, const lm_bounded *values) {
  lm_ring_load(ring, x, values);
  if (ring->form.radix_bits > 0) lm_ring_mul(ring, x, x, ring->r_squared);
}

// r = a / R.
static void unscale(const lm_ring *ring, lm_limb *r, const lm_limb *a) {
  if (ring->unit != NULL) {
    lm_ring_mul(ring, r, a, ring->unit);
    return;
  }
  const lm_form *form = &ring->form;
  lm_scratch_mark mark = lm_save(ring->cx);
  const lm_limb *one = lm_take_copy(ring->cx, form->limbs, &(lm_limb){1}, 1);
  lm_limb *unit = lm_ring_take(ring, 1);
  for (size_t way = 0; way < form->ways; way++) form->kernel->load(form, unit, way, one);
  lm_ring_mul(ring, r, a, unit);
  lm_release(ring->cx, mark);
}

void lm_ring_one(const lm_ring *ring, lm_limb *r) { unscale(ring, r, ring->r_squared); }

void lm_ring_store(const lm_ring *ring, lm_limb *r, const lm_limb *x) {
  const lm_form *form = &ring->form;
  lm_scratch_mark mark = lm_save(ring->cx);
  lm_limb *value = lm_take(ring->cx, form->limbs + 1);
  for (size_t way = 0; way < form->ways; way++) {
    form->kernel->store(form, value, x, way);
    ring->reduce(ring, way, r + way * form->limbs, value, form->limbs + 1);
  }
  lm_release(ring->cx, mark);
}

void lm_ring_leave(const lm_ring *ring, lm_limb *r, const lm_limb *x) {
  lm_scratch_mark mark = lm_save(ring->cx);
  if (ring->form.radix_bits > 0) {
    lm_limb *plain = lm_ring_take(ring, 1);
    unscale(ring, plain, x);
    x = plain;
  }
  lm_ring_store(ring, r, x);
  lm_release(ring->cx, mark);
}
