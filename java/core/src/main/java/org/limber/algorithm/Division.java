package org.limber.algorithm;

import java.math.BigInteger;
import org.limber.internal.integer.NamedMath;
import org.limber.internal.integer.Plain;

/**
 * The ways to divide, from the plainest to the most advanced. They make no timing promise.
 *
 * <p>A divisor of up to 64 bits takes short division under every name.
 */
public enum Division {
  /** Long division (Knuth's algorithm D), in time n^2. */
  KNUTH,
  /** Two divisions and two products of half the length (Burnikel and Ziegler, 1998). */
  BURNIKEL_ZIEGLER,
  /** Products by the divisor's reciprocal, which Newton's iteration finds. */
  NEWTON;

  /**
   * Returns the quotient and the remainder, as {@link BigInteger#divideAndRemainder} does.
   *
   * @throws ArithmeticException if b is zero
   */
  public BigInteger[] divideAndRemainder(BigInteger a, BigInteger b) {
    long bits = NamedMath.bits(b);
    return bits == 0
        ? Plain.of(a).divideAndRemainder(Plain.of(b))
        : NamedMath.forcing(NamedMath.Family.DIVISION, this, bits)
            .general()
            .divideAndRemainder(a, b);
  }
}
