// LM_THRESHOLD(name, minimum, portable, adx, ifma)

// Montgomery's reduction by half products, for public moduli.
LM_THRESHOLD(mod_recursive_montgomery, 1, 257, 257, 768)
