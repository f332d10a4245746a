// LM_THRESHOLD(name, minimum, portable, adx, ifma)

// Divide and conquer, when writing digits and when reading them.
LM_THRESHOLD(radix_format_halves, 2, 24, 24, 20)
LM_THRESHOLD(radix_parse_halves, 2, 40, 40, 28)
