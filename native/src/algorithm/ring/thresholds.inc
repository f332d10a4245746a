// LM_THRESHOLD(name, minimum, portable, adx, ifma)

// Montgomery's reduction by half products, for public moduli.
LM_THRESHOLD(mod_recursive_montgomery, 1, 257, 257, 257)

// Barrett's reduction, which from here reuses the transforms of its constants.
LM_THRESHOLD(mod_barrett, 1, 400, 257, 280)
