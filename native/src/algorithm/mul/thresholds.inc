// LM_THRESHOLD(name, minimum, portable, adx, ifma)
// Whole products, by the shorter operand. The transform's goes by the harmonic mean of both.
LM_THRESHOLD(mul_comba, 1, LM_NEVER, LM_NEVER, LM_NEVER)
LM_THRESHOLD(mul_karatsuba, 2, 24, 28, 160)
LM_THRESHOLD(mul_toom3, 5, 120, 120, 600)
LM_THRESHOLD(mul_ntt, 1, 800, 200, 220)
LM_THRESHOLD(sqr_comba, 1, LM_NEVER, LM_NEVER, LM_NEVER)
LM_THRESHOLD(sqr_karatsuba, 2, 40, 44, 260)
LM_THRESHOLD(sqr_toom3, 5, 160, 160, 900)
LM_THRESHOLD(sqr_ntt, 1, 800, 200, 260)
// Low, middle and high products, by the shorter operand or the band, whichever is less.
LM_THRESHOLD(mul_split_band, 1, 80, 80, 600)
LM_THRESHOLD(mul_ntt_band, 1, 1000, 260, 400)
// Products that wrap around or share operands, by the length of the result.
LM_THRESHOLD(mul_ntt_wrap, 1, 600, 220, 240)
