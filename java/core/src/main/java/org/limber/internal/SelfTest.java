package org.limber.internal;

import java.math.BigInteger;

/**
 * A quick check that this CPU, this library and this JDK's BigInteger work together. The answers
 * have closed forms, so it needs none of the JDK's slow operations while they are still cold.
 */
final class SelfTest {
  /** 2^p - 1 is prime for these, which reach both the scalar and the vector exponentiation. */
  private static final int[] MERSENNE_EXPONENTS = {127, 1279};

  private SelfTest() {}

  static boolean passes() {
    NativeMath math = NativeMath.IN_FORCE;
    for (int p : MERSENNE_EXPONENTS) {
      BigInteger prime = BigInteger.ONE.shiftLeft(p).subtract(BigInteger.ONE);
      BigInteger value = prime.shiftRight(2).subtract(BigInteger.TEN);
      BigInteger product = value.subtract(value.shiftLeft(p));
      if (!product.equals(math.multiply(value.negate(), prime))
          || !value.equals(math.divide(product, prime.negate()))
          || !value.equals(math.modPow(value, prime, prime))) {
        return false;
      }
    }
    return true;
  }
}
