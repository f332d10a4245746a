// LM_THRESHOLD(name, minimum, portable, adx, ifma)
// Whole products, by the shorter operand. The transform's goes by the harmonic mean of both.
LM_THRESHOLD(mul_comba, 1, 18, LM_NEVER, LM_NEVER)
LM_THRESHOLD(mul_karatsuba, 2, 52, 28, 112)
LM_THRESHOLD(mul_toom3, 5, 120, 120, 600)
LM_THRESHOLD(mul_ntt, 1, 350, 120, 140)
LM_THRESHOLD(sqr_comba, 1, 28, LM_NEVER, LM_NEVER)
LM_THRESHOLD(sqr_karatsuba, 2, 110, 44, 200)
LM_THRESHOLD(sqr_toom3, 5, 160, 160, 900)
LM_THRESHOLD(sqr_ntt, 1, 380, 120, 190)
// Low, middle and high products, by the shorter operand or the band, whichever is less.
LM_THRESHOLD(mul_split_band, 1, 80, 80, 600)
LM_THRESHOLD(mul_ntt_band, 1, 1000, 260, 400)
// Products that wrap around or share operands, by the length of the result.
LM_THRESHOLD(mul_ntt_wrap, 1, 600, 220, 240)
