// LM_THRESHOLD(name, minimum, portable, adx, ifma)
// Whole products, by the shorter operand. The transform's goes by the harmonic mean of both.
LM_THRESHOLD(mul_comba, 1, 18, LM_NEVER, LM_NEVER)
LM_THRESHOLD(mul_karatsuba, 2, 52, 28, 140)
LM_THRESHOLD(mul_toom3, 5, 180, 120, 900)
LM_THRESHOLD(mul_ntt, 1, 370, 120, 200)
LM_THRESHOLD(sqr_comba, 1, 28, LM_NEVER, LM_NEVER)
LM_THRESHOLD(sqr_karatsuba, 2, 90, 44, 320)
LM_THRESHOLD(sqr_toom3, 5, 240, 160, 1100)
LM_THRESHOLD(sqr_ntt, 1, 400, 120, 290)
// Low, middle and high products, by the shorter operand or the band, whichever is less.
LM_THRESHOLD(mul_split_band, 1, 210, 80, 420)
LM_THRESHOLD(mul_ntt_band, 1, 720, 200, 420)
// Products that wrap around or share operands, by the length of the result.
LM_THRESHOLD(mul_ntt_wrap, 1, 300, 160, 220)
