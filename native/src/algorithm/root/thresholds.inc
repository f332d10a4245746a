// LM_THRESHOLD(name, minimum, portable, adx, ifma)
