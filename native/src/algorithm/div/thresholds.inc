// LM_THRESHOLD(name, minimum, portable, adx, ifma)

// The remainder by one limb through powers of B, by the length of the dividend or of a part of it.
LM_THRESHOLD(div_limb_folding, 1, 20, 20, 12)
// Long division in blocks of vector digits, by the quotient's length, where the back end has that kernel.
LM_THRESHOLD(div_vector, 1, LM_NEVER, LM_NEVER, 10)
// By the divisor's length.
LM_THRESHOLD(div_burnikel_ziegler, 2, 70, 70, 360)
// Division by an inverse that is already paid for, by the shorter of quotient and divisor.
LM_THRESHOLD(div_barrett, 1, 130, 24, 160)
// Division by an inverse that must be made first, by the mean length of quotient and divisor.
LM_THRESHOLD(div_newton, 1, 220, 76, 380)
// Newton's iteration for that inverse, by its length.
LM_THRESHOLD(div_newton_inverse, 3, 200, 70, 80)
// Exact division as a division with remainder, by the shorter of quotient and divisor.
LM_THRESHOLD(div_exact_by_remainder, 1, 400, 120, 16)
// Newton's iteration for the inverse modulo B^n.
LM_THRESHOLD(div_newton_2adic, 2, 200, 36, 24)
