// The field GF(2^m): polynomials over GF(2) modulo an irreducible F of degree m, one coefficient a bit.
//
// Operands and results have n = lm_limbs_for_bits(m) limbs and a degree below m, and any of them may be the
// same array. The time of a function named _ct depends on F and on lengths, but on no operand's value.
#ifndef LM_ALGORITHM_GF2_FIELD_H
#define LM_ALGORITHM_GF2_FIELD_H

#include "algorithm/bounded.h"
#include "vector/gf2/carryless.h"

// A field's constants, n limbs each. Products are reduced modulo P = F x^(64n - m), which ends on a limb.
typedef enum {
  LM_GF2_TAIL,        // P - x^(64n)
  LM_GF2_RECIPROCAL,  // floor(x^(128n) / P) - x^(64n)
  LM_GF2_UNSCALE,     // 1 / x^lm_gf2_steps
  LM_GF2_ROOT_OF_X,
  LM_GF2_DERIVATIVE,  // of F
  LM_GF2_CONSTANTS
} lm_gf2_constant;

typedef struct {
  lm_form form;  // modulo P
  const lm_context *cx;
  size_t degree;
  const lm_carryless_kernels *kernels;
} lm_gf2_field;

// Returns whether F is irreducible, and if so fills in its constants, which hold no pointer.
// Needs: F has this degree, at least 1, and is not x: x + 1 gives the same field.
bool lm_gf2_prepare(const lm_context *cx, lm_limb *constants, const lm_limb *polynomial, size_t degree,
                    const lm_carryless_kernels *kernels);

// Opens the field of these constants, which it only reads. Its work area lives in scratch.
void lm_gf2_open(const lm_context *cx, lm_gf2_field *field, const lm_limb *constants, size_t degree,
                 const lm_carryless_kernels *kernels);

// r = a b. Unlike other operands, b may have any degree that fits its n limbs.
void lm_gf2_multiply_ct(const lm_gf2_field *field, lm_limb *r, const lm_limb *a, const lm_limb *b);

// r = a^exponent, where 0^0 = 1.
void lm_gf2_pow_ct(const lm_gf2_field *field, lm_limb *r, const lm_limb *a, lm_bounded exponent);

// r = the one square root of a.
void lm_gf2_sqrt_ct(const lm_gf2_field *field, lm_limb *r, const lm_limb *a);

// a + a^2 + a^4 + ... + a^(2^(m - 1)), which is 0 or 1.
lm_limb lm_gf2_trace_ct(const lm_gf2_field *field, const lm_limb *a);

// r = 1 / a. Returns the mask of gcd(a, F) = 1, for which F may be reducible; where that is false, r is
// undefined.
lm_limb lm_gf2_invert_ct(const lm_gf2_field *field, lm_limb *r, const lm_limb *a);

// The steps that lm_gf2_invert_ct takes.
static inline size_t lm_gf2_steps(const lm_gf2_field *field) { return 2 * field->degree - 1; }

// The power of x in P.
static inline unsigned lm_gf2_shift(size_t degree) { return (unsigned)((0 - degree) % LM_LIMB_BITS); }

static inline const lm_limb *lm_gf2_constant_of(const lm_gf2_field *field, lm_gf2_constant which) {
  return field->form.constants + which * field->form.limbs;
}

// r += a, on n limbs.
static inline void lm_gf2_add_ct(lm_limb *r, const lm_limb *a, size_t n) {
  for (size_t i = 0; i < n; i++) r[i] ^= a[i];
}

#endif
