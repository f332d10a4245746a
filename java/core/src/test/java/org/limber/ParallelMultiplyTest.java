package org.limber;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigInteger;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.limber.testing.EveryBackend;
import org.limber.testing.Operands;

@EveryBackend
class ParallelMultiplyTest {
  private static final BigInteger PRIME = BigInteger.valueOf(Integer.MAX_VALUE);

  private final Random random = new Operands().random();

  @Test
  void productsAndSquaresAreThoseOfOneThread() {
    FastBigInteger a = new FastBigInteger(5_000_000, random).negate();
    for (BigInteger b :
        new BigInteger[] {a, new BigInteger(4_000_000, random), PRIME, BigInteger.ZERO}) {
      BigInteger product = a.parallelMultiply(b);
      assertEquals(a.multiply(b), product);
      assertEquals(a.mod(PRIME).multiply(b.mod(PRIME)).mod(PRIME), product.mod(PRIME));
    }
    assertThrows(NullPointerException.class, () -> a.parallelMultiply(null));
  }

  @Test
  void thePoolsOwnThreadsMayCall() {
    FastBigInteger a = new FastBigInteger(4_500_000, random);
    BigInteger square = a.multiply(a);
    IntStream.range(0, 4).parallel().forEach(i -> assertEquals(square, a.parallelMultiply(a)));
  }
}
