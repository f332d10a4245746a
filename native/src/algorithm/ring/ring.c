#include "algorithm/ring/ring.h"

#include "algorithm/ring/by_reduction.h"

// Prepared memory holds the kernel's constants, R^2, and the divisors.
static size_t r_squared_at(const lm_form *form) { return lm_align_limbs(form->constant_limbs); }
static size_t divisors_at(const lm_form *form) { return r_squared_at(form) + form->width; }

size_t lm_ring_limbs(const lm_form *form) {
  return lm_align_limbs(divisors_at(form) + form->ways * lm_divisor_limbs(form->limbs));
}

static void reduce_ct(const lm_ring *ring, size_t way, lm_limb *r, const lm_limb *a, size_t an) {
  const lm_divisor *divisor = lm_ring_divisor(ring, way);
  lm_remainder_ct(ring->cx, r, a, an, divisor);
  for (size_t i = divisor->size; i < ring->form.limbs; i++) r[i] = 0;
}

lm_ring lm_ring_open(const lm_context *cx, const lm_limb *memory, const lm_form *form) {
  lm_ring ring = {*form, cx, memory + r_squared_at(form), memory + divisors_at(form), NULL, reduce_ct};
  ring.form.constants = memory;
  ring.form.work = lm_take(cx, form->work_limbs);
  return ring;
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

void lm_ring_enter(const lm_ring *ring, lm_limb *x, const lm_bounded *values) {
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
  if (form->radix_bits > 0) lm_ring_mul(ring, x, x, ring->r_squared);
  lm_release(ring->cx, mark);
}

// r = a / R.
static void unscale(const lm_ring *ring, lm_limb *r, const lm_limb *a) {
  const lm_form *form = &ring->form;
  lm_scratch_mark mark = lm_save(ring->cx);
  const lm_limb *one = lm_take_copy(ring->cx, form->limbs, &(lm_limb){1}, 1);
  lm_limb *unit = lm_ring_take(ring, 1);
  for (size_t way = 0; way < form->ways; way++) form->kernel->load(form, unit, way, one);
  lm_ring_mul(ring, r, a, unit);
  lm_release(ring->cx, mark);
}

void lm_ring_one(const lm_ring *ring, lm_limb *r) { unscale(ring, r, ring->r_squared); }

void lm_ring_leave(const lm_ring *ring, lm_limb *r, const lm_limb *x) {
  const lm_form *form = &ring->form;
  lm_scratch_mark mark = lm_save(ring->cx);
  lm_limb *plain = lm_ring_take(ring, 1);
  lm_limb *value = lm_take(ring->cx, form->limbs + 1);
  if (form->radix_bits > 0) {
    unscale(ring, plain, x);
    x = plain;
  }
  for (size_t way = 0; way < form->ways; way++) {
    form->kernel->store(form, value, x, way);
    ring->reduce(ring, way, r + way * form->limbs, value, form->limbs + 1);
  }
  lm_release(ring->cx, mark);
}

// Scaling by R does not affect a sum, so it is taken on the stored numbers. Those are below 2^56 B^n, and a
// negative difference gains a multiple of m that is at least B^(n + 1) / 2.
static void add_or_sub(const lm_ring *ring, lm_limb *r, const lm_limb *a, const lm_limb *b, bool subtract) {
  const lm_form *form = &ring->form;
  const lm_kernels *kernels = ring->cx->kernels;
  size_t n = form->limbs;
  lm_scratch_mark mark = lm_save(ring->cx);
  lm_limb *x = lm_take(ring->cx, n + 1);
  lm_limb *y = lm_take(ring->cx, n + 1);
  for (size_t way = 0; way < form->ways; way++) {
    form->kernel->store(form, x, a, way);
    form->kernel->store(form, y, b, way);
    if (subtract) {
      const lm_divisor *divisor = lm_ring_divisor(ring, way);
      lm_limb *top = x + n + 1 - divisor->size;
      (void)kernels->sub(x, x, y, n + 1);
      (void)kernels->addmul_1(top, divisor->limbs + divisor->size, divisor->size, x[n] >> (LM_LIMB_BITS - 1));
    } else {
      (void)kernels->add(x, x, y, n + 1);
    }
    ring->reduce(ring, way, x, x, n + 1);
    form->kernel->load(form, r, way, x);
  }
  lm_release(ring->cx, mark);
}

void lm_ring_add(const lm_ring *ring, lm_limb *r, const lm_limb *a, const lm_limb *b) {
  add_or_sub(ring, r, a, b, false);
}

void lm_ring_sub(const lm_ring *ring, lm_limb *r, const lm_limb *a, const lm_limb *b) {
  add_or_sub(ring, r, a, b, true);
}
