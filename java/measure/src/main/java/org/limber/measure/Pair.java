package org.limber.measure;

import java.math.BigInteger;
import org.limber.Limber;

/** Two operands, in the shapes that several suites share. */
public record Pair(BigInteger x, BigInteger y) {
  /** Returns two numbers of the row's size. */
  public static Pair balanced(Draw draw) {
    return new Pair(draw.number(), draw.number());
  }

  /** Returns a number of the row's size, and one of about an eleventh of it. */
  public static Pair lopsided(Draw draw) {
    return new Pair(draw.number(), draw.number(draw.bits() / 11 + 2));
  }

  /** Returns a number a little longer than the row's size, and one of that size. */
  public static Pair near(Draw draw) {
    return new Pair(draw.number(draw.bits() + draw.bits() / 23 + 1), draw.number());
  }

  /** Returns a number of twice the row's size, and one of that size. */
  public static Pair dividendAndDivisor(Draw draw) {
    return new Pair(draw.number(2 * draw.bits()), draw.number());
  }

  /** Returns the product of two numbers of the row's size, and one of them. */
  public static Pair multipleAndDivisor(Draw draw) {
    BigInteger divisor = draw.number();
    return new Pair(Limber.multiply(draw.number(), divisor), divisor);
  }

  /** Returns an odd modulus of the row's size as {@code y}, and a residue that has an inverse. */
  public static Pair coprime(Draw draw) {
    BigInteger modulus = draw.odd();
    BigInteger x = draw.below(modulus);
    while (!Limber.gcd(x, modulus).equals(BigInteger.ONE)) {
      x = draw.below(modulus);
    }
    return new Pair(x, modulus);
  }

  /** Returns this pair with the sign of {@code x} changed. */
  public Pair negated() {
    return new Pair(x.negate(), y);
  }
}
