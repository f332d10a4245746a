package org.limber;

import java.math.BigInteger;
import java.util.Objects;

/**
 * One job for an {@link Engine}: {@code base^exponent mod modulus}, as {@link BigInteger#modPow}
 * defines it.
 *
 * @param base any number
 * @param exponent may be negative if the base has an inverse
 * @param modulus must be positive, which the engine checks
 */
public record ModPow(BigInteger base, BigInteger exponent, BigInteger modulus) {
  /** Refuses nulls. */
  public ModPow {
    Objects.requireNonNull(base, "base");
    Objects.requireNonNull(exponent, "exponent");
    Objects.requireNonNull(modulus, "modulus");
  }

  /** Shows no operand, since any of them may be part of a private key. */
  @Override
  public String toString() {
    return "ModPow[modulus of " + modulus.bitLength() + " bits]";
  }
}
