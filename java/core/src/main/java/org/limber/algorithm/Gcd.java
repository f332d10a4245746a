package org.limber.algorithm;

import java.math.BigInteger;
import org.limber.ExtendedGcd;
import org.limber.Limber;
import org.limber.internal.integer.NamedMath;
import org.limber.internal.integer.NativeMath;

/**
 * The ways to find a greatest common divisor. They make no timing promise.
 *
 * <p>Between numbers of unlike length, each starts with a division.
 */
public enum Gcd {
  /** One division for each quotient. */
  EUCLID,
  /** Subtractions and shifts (Stein, 1967), decided some thirty at a time (Pornin, 2020). */
  BINARY,
  /** Euclid's steps on the leading 64 bits, then applied together (Lehmer, 1938). */
  LEHMER,
  /** The same on the leading 128 bits, which halves the passes (Jebelean, 1995). */
  DOUBLE_DIGIT_LEHMER,
  /**
   * Combinations that clear the low limbs (Jebelean, 1993; Weber, 1995). It has no extended form.
   */
  GENERALIZED_BINARY,
  /** Recursion on the leading half, with fast products (Schönhage, 1971; Möller, 2008). */
  HALF_GCD;

  /** Returns the greatest common divisor, as {@link BigInteger#gcd} does. */
  public BigInteger gcd(BigInteger a, BigInteger b) {
    return forced().gcd(a, b);
  }

  /** Returns whether {@link #extendedGcd} works. */
  public boolean hasExtendedForm() {
    return this != GENERALIZED_BINARY;
  }

  /**
   * Returns the same divisor and cofactors as {@link Limber#extendedGcd}.
   *
   * @throws UnsupportedOperationException unless {@link #hasExtendedForm}
   */
  public ExtendedGcd extendedGcd(BigInteger a, BigInteger b) {
    if (!hasExtendedForm()) {
      throw new UnsupportedOperationException(this + " has no extended form");
    }
    return forced().extendedGcd(a, b);
  }

  private NativeMath forced() {
    return NamedMath.forcing(NamedMath.Family.GCD, this, 0).general();
  }
}
