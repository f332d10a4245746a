// Every threshold, as rows of LM_THRESHOLD(name, minimum). A threshold is the length in limbs from which an
// algorithm takes over. Any value from the minimum up gives right answers, and none changes what runs in
// constant time. Each back end has its measured values in arch/<name>/backend.c.

// ---- Division
// The remainder by one limb through powers of B, by the length of the dividend or of a part of it.
LM_THRESHOLD(div_limb_folding, 1)
// Long division in blocks of vector digits, where the back end has that kernel: from the work of a quotient and
// a divisor that both have this length.
LM_THRESHOLD(div_vector, 1)
// By the divisor's length.
LM_THRESHOLD(div_burnikel_ziegler, 2)
// Division by an inverse that is already paid for, by the shorter of quotient and divisor.
LM_THRESHOLD(div_barrett, 1)
// Division by an inverse that must be made first, by the mean length of quotient and divisor.
LM_THRESHOLD(div_newton, 1)
// Newton's iteration for that inverse, by its length.
LM_THRESHOLD(div_newton_inverse, 3)
// Exact division as a division with remainder, by the shorter of quotient and divisor.
LM_THRESHOLD(div_exact_by_remainder, 1)
// Newton's iteration for the inverse modulo B^n.
LM_THRESHOLD(div_newton_2adic, 2)

// ---- The gcd
// From the least advanced algorithm to the most: the last that the remainders reach runs, and Euclid's below all.
LM_THRESHOLD(gcd_binary, 1)
LM_THRESHOLD(gcd_lehmer, 1)
LM_THRESHOLD(gcd_generalized_binary, 1)
LM_THRESHOLD(gcd_double_lehmer, 1)
LM_THRESHOLD(gcd_half, 4)
// These replace the last two when cofactors are wanted.
LM_THRESHOLD(gcd_extended_double_lehmer, 1)
LM_THRESHOLD(gcd_extended_half, 3)
// The half-gcd recurses on top parts of this length, and takes Lehmer's steps on shorter ones.
LM_THRESHOLD(gcd_half_recursion, 3)

// ---- Rings
// Montgomery's reduction by half products, for public moduli.
LM_THRESHOLD(mod_recursive_montgomery, 1)
// Barrett's reduction, which from here reuses the transforms of its constants.
LM_THRESHOLD(mod_barrett, 1)

// ---- Products
// Whole products, by the shorter operand. A transform's goes by the harmonic mean of both.
LM_THRESHOLD(mul_comba, 1)
LM_THRESHOLD(mul_karatsuba, 2)
LM_THRESHOLD(mul_toom3, 5)
LM_THRESHOLD(mul_ntt, 1)
LM_THRESHOLD(sqr_comba, 1)
LM_THRESHOLD(sqr_karatsuba, 2)
LM_THRESHOLD(sqr_toom3, 5)
LM_THRESHOLD(sqr_ntt, 1)
// The number-theoretic transform in place of the complex one, by its length.
LM_THRESHOLD(mul_ntt_primes, 1)
// Low, middle and high products, by the shorter operand or the band, whichever is less.
LM_THRESHOLD(mul_split_band, 1)
LM_THRESHOLD(mul_ntt_band, 1)
// Products that wrap around or share operands, by the length of the result.
LM_THRESHOLD(mul_ntt_wrap, 1)

// ---- Text
// Divide and conquer, when writing digits and when reading them.
LM_THRESHOLD(radix_format_halves, 2)
LM_THRESHOLD(radix_parse_halves, 2)

// ---- Roots
// The square root in blocks of vector digits, by the root's length, where the back end has that kernel.
LM_THRESHOLD(root_vector, 2)
// The square root by divide and conquer, by the same length.
LM_THRESHOLD(root_karatsuba, 3)

// ---- Native code in place of the JDK's
// Only Java reads these. They count 32-bit words, and its class Crossover says what each one measures.
LM_THRESHOLD(native_multiply, 1)
LM_THRESHOLD(native_multiply_shorter, 1)
LM_THRESHOLD(native_square, 1)
LM_THRESHOLD(native_pow, 1)
LM_THRESHOLD(native_divide, 1)
LM_THRESHOLD(native_gcd, 1)
LM_THRESHOLD(native_inverse, 1)
LM_THRESHOLD(native_sqrt, 1)
LM_THRESHOLD(native_format, 1)
LM_THRESHOLD(native_parse, 1)
