package org.limber.internal.prime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PrimalityTest {
  private static long passedOf1000(long n) throws NoSuchAlgorithmException {
    SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
    random.setSeed(n);
    return IntStream.range(0, 1000)
        .filter(i -> Primality.passesRound(BigInteger.valueOf(n), random))
        .count();
  }

  @Test
  void aRoundInJavaIsTheStrongTest() throws NoSuchAlgorithmException {
    assertEquals(1000, passedOf1000(65_537));
    assertEquals(1000, passedOf1000(1019));
    // 499 * 997 is the worst case, with a quarter. Fermat's test would pass half of the bases.
    long passed = passedOf1000(499 * 997);
    assertTrue(passed > 200 && passed < 300, passed + " passed");
  }
}
