package org.limber.algorithm;

import java.math.BigInteger;
import org.limber.Limber;
import org.limber.internal.integer.NamedMath;
import org.limber.internal.integer.Plain;

/**
 * The ways to raise to a power, each with a square for every bit of the exponent. They make no
 * timing promise: {@link Limber#modPow} does.
 */
public enum Exponentiation {
  /** From the top bit down, with a product for each one. */
  LEFT_TO_RIGHT,
  /** From the lowest bit up, with a product for each bit: a zero multiplies by 1. */
  RIGHT_TO_LEFT,
  /** A product for each window of k bits, from a table of 2^k powers (Brauer, 1939). */
  FIXED_WINDOW,
  /** Windows that start and end on a one, from a table of odd powers (Thurber, 1973). */
  SLIDING_WINDOW;

  /**
   * Returns {@code base^exponent mod modulus}, as {@link BigInteger#modPow} does, with each product
   * reduced by the given method.
   *
   * @throws ArithmeticException if the modulus is not positive, or is even for Montgomery's
   *     methods, or if the exponent is negative and the base has no inverse
   */
  public BigInteger modPow(
      BigInteger base, BigInteger exponent, BigInteger modulus, Reduction reduction) {
    NamedMath math = reduction.forcedFor(modulus);
    BigInteger residue = math.general().mod(base, modulus);
    int sign = Plain.of(exponent).signum();
    if (sign == 0 || residue.signum() == 0) {
      return Limber.modPow(base, exponent, modulus);
    }
    BigInteger raised = sign < 0 ? math.general().modInverse(residue, modulus) : residue;
    return math.modPow(this, reduction, raised, exponent, modulus);
  }
}
