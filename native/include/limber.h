// The integer layer: signed numbers, on the back end and thresholds in force.
//
// Call lm_start once. Then do all arithmetic inside lm_run, whose scratch holds every result: copy out what
// must outlive the job. No function changes an operand, and no result shares limbs with anything else.
#ifndef LIMBER_H
#define LIMBER_H

#include "algorithm/bounded.h"
#include "algorithm/context.h"
#include "algorithm/radix/radix.h"

typedef enum {
  LM_OK,
  LM_NO_MEMORY,
  LM_STOPPED,      // the job did not finish; lm_scratch_last_stop says why
  LM_UNSUPPORTED,  // this CPU or operating system cannot run the back end
} lm_status;

// Puts a back end and its thresholds in force.
// Needs: no job is running.
lm_status lm_start(const lm_backend *backend, const lm_thresholds *thresholds);

// Needs: lm_start succeeded.
const lm_kernels *lm_kernels_in_force(void);

// A table from its values in the order of lm_threshold_rows. A value below its minimum counts as the minimum.
lm_thresholds lm_thresholds_of(const int32_t values[LM_THRESHOLD_COUNT]);

typedef void lm_job(const lm_context *cx, void *argument);

// Runs job with fresh scratch, which is wiped afterwards. Null thresholds mean those in force.
// The CPU is in the mode of vector/cpu_mode.h meanwhile, and back in the caller's afterwards.
// A job may be stopped at any allocation or poll, so there it must hold nothing that needs releasing.
// Needs: lm_start succeeded; no other job is running on this thread.
lm_status lm_run(const lm_thresholds *thresholds, lm_job *job, void *argument);

// The same for a job with no timing promise. It skips the CPU's mode for secrets, which is slow to set.
lm_status lm_run_public(const lm_thresholds *thresholds, lm_job *job, void *argument);

// A magnitude below 2^bits, and a sign. The bound is public, and need not be tight.
//
// An operand is trimmed: its top limb is not zero, and zero has no limbs and is not negative. A result is not
// trimmed, because that would branch on its value.
//
// It fits two registers. Passed through memory, it would cost a short call several nanoseconds.
typedef struct {
  lm_limb *limbs;
  size_t bits : LM_LIMB_BITS - 1;
  size_t negative : 1;
} lm_int;

LM_INLINE size_t lm_int_limbs(lm_int x) { return lm_limbs_for_bits(x.bits); }
LM_INLINE lm_bounded lm_magnitude(lm_int x) { return (lm_bounded){x.limbs, x.bits}; }

// A number of n limbs in scratch, with undefined content. Even for n = 0 it has a limb to point at.
LM_INLINE lm_int lm_int_take(const lm_context *cx, size_t n, bool negative) {
  return (lm_int){lm_take(cx, lm_max(n, 1)), n * LM_LIMB_BITS, negative};
}

// A result as an operand. Timing: depends on its length.
static inline lm_int lm_int_trim(lm_int x) {
  size_t bits = lm_bit_length(x.limbs, lm_int_limbs(x));
  return (lm_int){x.limbs, bits, x.negative && bits != 0};
}

// Unless its contract says otherwise, the time of each function below depends on the values.

// a b, and a^2.
// Needs: a, b != 0.
lm_int lm_int_multiply(const lm_context *cx, lm_int a, lm_int b);
lm_int lm_int_square(const lm_context *cx, lm_int a);

// a^exponent.
// Needs: a != 0; the result has fewer than 2^40 bits.
lm_int lm_int_pow(const lm_context *cx, lm_int a, size_t exponent);

// Returns the quotient rounded towards zero, with the remainder in *remainder unless that is null.
// Needs: d != 0.
lm_int lm_int_divide(const lm_context *cx, lm_int *remainder, lm_int a, lm_int d);

// That remainder alone, which has the sign of a.
// Needs: d != 0.
lm_int lm_int_remainder(const lm_context *cx, lm_int a, lm_int d);

// Whether d divides a. If it does, *quotient = a / d.
// Needs: d != 0.
bool lm_int_divide_exact(const lm_context *cx, lm_int *quotient, lm_int a, lm_int d);

// a mod m, in [0, m).
// Needs: m > 0.
lm_int lm_int_mod(const lm_context *cx, lm_int a, lm_int m);

// Whether a has an inverse mod m. If it has, *inverse is in [0, m).
// Needs: m > 0.
bool lm_int_invert(const lm_context *cx, lm_int *inverse, lm_int a, lm_int m);

// *power = base^exponent mod m. False if the exponent is negative and the base has no inverse.
// Needs:  m > 0; exponent != 0. The base need not be trimmed, but has a limb.
// Timing: as lm_mod_pow when the exponent is positive.
bool lm_int_mod_pow(const lm_context *cx, lm_int *power, lm_int base, lm_int exponent, lm_int m);

// The greatest common divisor, which is never negative.
lm_int lm_int_gcd(const lm_context *cx, lm_int a, lm_int b);

// Returns gcd(a, b) = a x + b y, with the cofactors of lm_gcd_extended times the signs of a and b.
lm_int lm_int_gcd_extended(const lm_context *cx, lm_int *x, lm_int *y, lm_int a, lm_int b);

// The Jacobi symbol (a / m).
// Needs: m is odd and positive.
int lm_int_jacobi(const lm_context *cx, lm_int a, lm_int m);

// Returns floor(sqrt(a)), with a minus its square in *remainder unless that is null.
// Needs: a > 0.
lm_int lm_int_sqrt(const lm_context *cx, lm_int *remainder, lm_int a);

// The root of this degree, rounded towards zero.
// Needs: a != 0; 1 <= degree < 2^32, and it is odd if a is negative.
lm_int lm_int_root(const lm_context *cx, lm_int a, size_t degree);

// Writes the magnitude of a as exactly `digits` characters, in the alphabet of algorithm/radix/radix.h.
// Needs: 2 <= radix <= 64; |a| < radix^digits.
void lm_int_format(const lm_context *cx, lm_text text, size_t digits, lm_int a, unsigned radix);

// Whether text has only digits of this radix. If so, *value is their value.
// Needs: 2 <= radix <= 64; digits >= 1.
bool lm_int_parse(const lm_context *cx, lm_int *value, lm_text text, size_t digits, unsigned radix);

#endif
