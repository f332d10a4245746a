// LM_THRESHOLD(name, minimum, portable, adx, ifma)

// From the least advanced algorithm to the most: the last that the remainders reach runs, and Euclid's below all.
LM_THRESHOLD(gcd_binary, 1, 1, 1, 1)
LM_THRESHOLD(gcd_lehmer, 1, LM_NEVER, LM_NEVER, LM_NEVER)
LM_THRESHOLD(gcd_generalized_binary, 1, LM_NEVER, LM_NEVER, LM_NEVER)
LM_THRESHOLD(gcd_double_lehmer, 1, 60, 80, 900)
LM_THRESHOLD(gcd_half, 4, 400, 200, 200)

// These replace the last two when cofactors are wanted.
LM_THRESHOLD(gcd_extended_double_lehmer, 1, 20, 16, 280)
LM_THRESHOLD(gcd_extended_half, 3, 260, 130, 196)

// The half-gcd recurses on top parts of this length, and takes Lehmer's steps on shorter ones.
LM_THRESHOLD(gcd_half_recursion, 3, 60, 50, 100)
