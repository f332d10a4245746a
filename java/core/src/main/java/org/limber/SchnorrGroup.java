package org.limber;

import java.math.BigInteger;

/**
 * The subgroup of prime order q in the numbers modulo a prime p, from {@link Primes#schnorrGroup}.
 *
 * @param p the modulus
 * @param q the order, which divides p - 1
 * @param g a generator: g is not 1, and {@code g^q} is 1 modulo p
 */
public record SchnorrGroup(BigInteger p, BigInteger q, BigInteger g) {}
