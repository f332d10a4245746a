// LM_THRESHOLD(name, minimum, portable, adx, ifma)
LM_THRESHOLD(mul_ntt_wrap, 1, 1000, 300, 200)  // the length of a product that wraps around or shares operands
