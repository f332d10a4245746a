package org.limber.internal.load;

import static org.limber.internal.jni.Words.size;
import static org.limber.internal.jni.Words.words;

import java.math.BigInteger;
import org.limber.internal.jni.IntegerNatives;
import org.limber.internal.jni.IntegerNatives.Operation;
import org.limber.internal.jni.Words;

/**
 * A quick check that this CPU, this library and this JDK's BigInteger work together. The answers
 * have closed forms, so it needs none of the JDK's slow operations while they are still cold.
 */
final class SelfTest {
  /** 2^p - 1 is prime for these, which reach both the scalar and the vector exponentiation. */
  private static final int[] MERSENNE_EXPONENTS = {127, 1279};

  private SelfTest() {}

  static boolean passes() {
    for (int p : MERSENNE_EXPONENTS) {
      BigInteger prime = BigInteger.ONE.shiftLeft(p).subtract(BigInteger.ONE);
      BigInteger value = prime.shiftRight(2).subtract(BigInteger.TEN);
      BigInteger product = value.subtract(value.shiftLeft(p));
      if (!product.equals(apply(Operation.MULTIPLY, value.negate(), prime))
          || !value.equals(apply(Operation.MOD, value.subtract(product), prime))
          || !value.equals(modPow(value, prime, prime))) {
        return false;
      }
    }
    return true;
  }

  private static BigInteger apply(Operation operation, BigInteger a, BigInteger b) {
    int[] r = new int[Words.length(a) + Words.length(b)];
    return Words.result(r, IntegerNatives.run(null, operation, r, a, b), 0);
  }

  private static BigInteger modPow(BigInteger a, BigInteger e, BigInteger m) {
    int[] r = new int[Words.length(m)];
    int signs =
        IntegerNatives.run(
            null, Operation.MOD_POW, 0, r, words(a), size(a), words(e), size(e), words(m));
    return Words.result(r, signs, 0);
  }
}
