package org.limber.measure;

import java.math.BigInteger;

/** The operands of one exponentiation. */
public record Power(BigInteger base, BigInteger exponent, BigInteger modulus) {
  /** Returns a power under an odd modulus of the row's size, with an exponent as long. */
  public static Power fullLength(Draw draw) {
    return withExponent(draw, draw.number());
  }

  /** Returns a power under an odd modulus of the row's size, with an exponent of 64 bits. */
  public static Power shortExponent(Draw draw) {
    return withExponent(draw, draw.number(Long.SIZE));
  }

  /** Returns a power under an odd modulus of the row's size. */
  public static Power withExponent(Draw draw, BigInteger exponent) {
    BigInteger modulus = draw.odd();
    return new Power(draw.below(modulus), exponent, modulus);
  }
}
