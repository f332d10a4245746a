package org.limber.cli.timing;

import java.math.BigInteger;

/**
 * What one call works on. Its {@link Shape} says which parts it has.
 *
 * @param a the first operand
 * @param b the second operand, or the exponent
 * @param modulus an odd modulus
 * @param text a, in decimal
 */
public record Operands(BigInteger a, BigInteger b, BigInteger modulus, String text) {
  Operands(BigInteger a, BigInteger b) {
    this(a, b, BigInteger.ONE, "");
  }
}
