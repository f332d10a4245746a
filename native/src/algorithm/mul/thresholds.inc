// LM_THRESHOLD(name, minimum, portable, adx, ifma)
// Whole products, by the shorter operand. A transform's goes by the harmonic mean of both.
LM_THRESHOLD(mul_comba, 1, 12, LM_NEVER, LM_NEVER)
LM_THRESHOLD(mul_karatsuba, 2, 42, 90, 170)
LM_THRESHOLD(mul_toom3, 5, 180, 300, 760)
LM_THRESHOLD(mul_ntt, 1, 150, 74, 250)
LM_THRESHOLD(sqr_comba, 1, 28, LM_NEVER, LM_NEVER)
LM_THRESHOLD(sqr_karatsuba, 2, 90, 140, 320)
LM_THRESHOLD(sqr_toom3, 5, 240, 400, 1070)
LM_THRESHOLD(sqr_ntt, 1, 140, 76, 350)
// The number-theoretic transform in place of the complex one, by its length.
LM_THRESHOLD(mul_ntt_primes, 1, LM_NEVER, LM_NEVER, 1)
// Low, middle and high products, by the shorter operand or the band, whichever is less.
LM_THRESHOLD(mul_split_band, 1, 210, 190, 420)
LM_THRESHOLD(mul_ntt_band, 1, 260, 230, 760)
// Products that wrap around or share operands, by the length of the result.
LM_THRESHOLD(mul_ntt_wrap, 1, 150, 80, 260)
