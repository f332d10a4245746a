// LM_THRESHOLD(name, minimum, portable, adx, ifma)

// The square root by divide and conquer, by the root's length.
LM_THRESHOLD(root_karatsuba, 3, 22, 22, 27)
