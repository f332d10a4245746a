package org.limber;

import java.math.BigInteger;

/**
 * The greatest common divisor of a and b, with the smallest cofactors: {@code gcd = a x + b y}.
 *
 * @param gcd the greatest common divisor, which is never negative
 * @param x the cofactor of a; {@code |x| <= |b| / (2 gcd)}, or the sign of a when b is zero
 * @param y the cofactor of b; zero when b is zero
 */
public record ExtendedGcd(BigInteger gcd, BigInteger x, BigInteger y) {}
