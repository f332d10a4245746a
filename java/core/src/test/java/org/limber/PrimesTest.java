package org.limber;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.testing.Oracle.assertSameOutcome;

import java.math.BigInteger;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.limber.internal.prime.Primality;
import org.limber.testing.AlsoWithoutNative;
import org.limber.testing.EveryBackend;
import org.limber.testing.Operands;

class PrimesTest {
  private final Operands operands = new Operands();
  private final SecureRandom random;

  PrimesTest() throws NoSuchAlgorithmException {
    random = SecureRandom.getInstance("SHA1PRNG");
    random.setSeed(Operands.SEED);
  }

  @Test
  void agreesWithTheJdkOnSmallNumbers() {
    for (int i = -30; i < 4000; i++) {
      BigInteger n = BigInteger.valueOf(i);
      assertEquals(n.isProbablePrime(40), Limber.isProbablePrime(n, 40), n.toString());
      assertSameOutcome(n::nextProbablePrime, () -> Limber.nextProbablePrime(n), n);
    }
  }

  @Test
  void findsTheJdksNextPrimeAcrossEveryBoundary() {
    List<BigInteger> starts = new ArrayList<>();
    for (int bits : new int[] {32, 63, 64, 65, 95, 96, 97, 100, 128, 160, 192, 256}) {
      for (int below : new int[] {0, 1, 2, 3, 40, 400}) {
        starts.add(ONE.shiftLeft(bits).subtract(BigInteger.valueOf(below)));
      }
    }
    for (int i = 0; i < 15; i++) {
      starts.add(operands.positive(600));
    }
    for (BigInteger start : starts) {
      BigInteger prime = start.nextProbablePrime();
      assertEquals(prime, Limber.nextProbablePrime(start));
      assertTrue(Limber.isProbablePrime(prime.negate(), Integer.MAX_VALUE), prime.toString());
      assertTrue(Limber.isProbablePrime(prime, 1), prime.toString());
    }
  }

  @Test
  @EveryBackend
  void rejectsStrongPseudoprimes() {
    List<BigInteger> composites = new ArrayList<>();
    // The least that pass the first 4, 5, 6, 7, 9, 12 and 13 prime bases, and the bases 2, 7 and
    // 61.
    for (String n :
        List.of(
            "3215031751",
            "2152302898747",
            "3474749660383",
            "341550071728321",
            "3825123056546413051",
            "318665857834031151167461",
            "3317044064679887385961981",
            "4759123141")) {
      composites.add(new BigInteger(n));
    }
    // Composite Mersenne and Fermat numbers pass to base 2.
    composites.addAll(
        List.of(
            Operands.ones(67),
            Operands.ones(257),
            Operands.ones(1277),
            ONE.shiftLeft(128).add(ONE),
            Operands.ones(127).pow(2)));
    for (BigInteger n : composites) {
      assertFalse(Limber.isProbablePrime(n, 100), n.toString());
      assertFalse(Primes.isProbablePrime(n), n.toString());
    }
  }

  /**
   * A quarter of all bases pass p (2p - 1) when p is 3 mod 4, so here the Lucas test must decide.
   */
  @Test
  void oneRoundIsEnoughForTheWorstComposite() {
    BigInteger p = ONE.shiftLeft(70);
    do {
      p = Limber.nextProbablePrime(p);
    } while (!p.testBit(1) || !p.shiftLeft(1).subtract(ONE).isProbablePrime(40));
    BigInteger n = p.multiply(p.shiftLeft(1).subtract(ONE));
    for (int i = 0; i < 100; i++) {
      assertFalse(Limber.isProbablePrime(n, 1));
    }
  }

  @Test
  @AlsoWithoutNative
  @EveryBackend
  void testsBatchesOfMixedNumbers() {
    for (int count = 0; count <= 20; count++) {
      List<BigInteger> numbers = new ArrayList<>();
      boolean[] expected = new boolean[count];
      for (int i = 0; i < count; i++) {
        BigInteger prime = Limber.nextProbablePrime(operands.ofBits(operands.between(100, 140)));
        numbers.add(
            List.of(prime, prime.negate(), prime.multiply(Operands.ones(31)), operands.any(130))
                .get(operands.between(0, 3)));
        expected[i] = numbers.get(i).isProbablePrime(40);
      }
      assertArrayEquals(expected, Primality.areProbablePrimes(numbers, 40), numbers::toString);
    }
  }

  @Test
  @AlsoWithoutNative
  void recognisesSafePrimes() {
    for (int i = -10; i < 700; i++) {
      BigInteger n = BigInteger.valueOf(i);
      assertEquals(i > 0 && n.isProbablePrime(60), Primes.isProbablePrime(n), n.toString());
      assertEquals(i > 0 && isSafe(n), Primes.isSafePrime(n), n.toString());
    }
  }

  @Test
  @AlsoWithoutNative
  @EveryBackend
  void makesPrimesOfTheExactLength() {
    for (int bits : new int[] {3, 31, 64, 65, 95, 96, 97, 128, 129}) {
      BigInteger prime = Primes.random(bits, random);
      assertEquals(bits, prime.bitLength());
      assertTrue(prime.isProbablePrime(100), prime.toString());
      BigInteger safe = Primes.randomSafe(bits, random);
      assertEquals(bits, safe.bitLength());
      assertTrue(isSafe(safe), safe.toString());
    }
  }

  @Test
  void makesLongPrimes() {
    for (int bits : new int[] {513, 1024, 1279}) {
      BigInteger prime = Primes.random(bits, random);
      assertEquals(bits, prime.bitLength());
      assertTrue(prime.isProbablePrime(4), prime.toString());
    }
    BigInteger safe = Primes.randomSafe(385, random);
    assertTrue(isSafe(safe) && Primes.isSafePrime(safe), safe.toString());
  }

  @Test
  void reachesEveryShortPrime() {
    assertEquals(Set.of(2, 3), drawn(() -> Primes.random(2, random)));
    assertEquals(Set.of(17, 19, 23, 29, 31), drawn(() -> Primes.random(5, random)));
    assertEquals(Set.of(5, 7), drawn(() -> Primes.randomSafe(3, random)));
    assertEquals(
        Set.of(1, 5, 7, 11), drawn(() -> Primes.random(96, random).mod(BigInteger.valueOf(12))));
  }

  @Test
  @AlsoWithoutNative
  void makesPrimesThatSuitAnRsaExponent() {
    for (BigInteger e : List.of(BigInteger.valueOf(3), Operands.ones(120))) {
      for (int i = 0; i < 10; i++) {
        BigInteger p = Primes.randomForRsa(128 + i, e, random);
        assertEquals(3, p.shiftRight(126 + i).intValueExact());
        assertEquals(ONE, p.subtract(ONE).gcd(e));
        assertTrue(p.isProbablePrime(100));
      }
    }
  }

  @Test
  @AlsoWithoutNative
  void makesSchnorrGroups() {
    int[][] lengths = {
      {3, 2}, {4, 2}, {5, 3}, {20, 2}, {64, 62}, {130, 129}, {200, 64}, {512, 160}
    };
    for (int[] bits : lengths) {
      SchnorrGroup group = Primes.schnorrGroup(bits[0], bits[1], random);
      BigInteger p = group.p();
      assertArrayEquals(bits, new int[] {p.bitLength(), group.q().bitLength()});
      assertTrue(p.isProbablePrime(100) && group.q().isProbablePrime(100), group.toString());
      assertTrue(group.g().compareTo(ONE) > 0 && group.g().compareTo(p) < 0, group.toString());
      assertEquals(ONE, group.g().modPow(group.q(), p));
    }
    assertThrows(IllegalArgumentException.class, () -> Primes.schnorrGroup(64, 64, random));
    assertThrows(IllegalArgumentException.class, () -> Primes.schnorrGroup(64, 1, random));
  }

  /** Bases that stretched fewer than 128 bits could not keep the error below 2^-128. */
  @Test
  @AlsoWithoutNative
  void drawsItsBasesFromTheSecureSource() {
    int[] drawn = {0};
    SecureRandom counting =
        new SecureRandom() {
          @Override
          public void nextBytes(byte[] bytes) {
            drawn[0] += bytes.length;
            super.nextBytes(bytes);
          }
        };
    assertTrue(Primality.passes(Operands.ones(127), 65, counting));
    assertTrue(drawn[0] >= 32, drawn[0] + " bytes");
  }

  @Test
  void refusesImpossibleRequests() {
    assertThrows(IllegalArgumentException.class, () -> Primes.random(1, random));
    assertThrows(IllegalArgumentException.class, () -> Primes.random(Integer.MAX_VALUE, random));
    assertThrows(IllegalArgumentException.class, () -> Primes.randomSafe(2, random));
    assertThrows(
        IllegalArgumentException.class, () -> Primes.randomForRsa(127, Operands.ones(2), random));
    assertThrows(IllegalArgumentException.class, () -> Primes.randomForRsa(512, TWO, random));
    assertThrows(IllegalArgumentException.class, () -> Primes.randomForRsa(512, ONE, random));
  }

  /**
   * The interrupt comes after Java's last check, so native code must see it, or search for days.
   */
  @Test
  void anInterruptEndsASearch() {
    SecureRandom interrupting =
        new SecureRandom() {
          @Override
          public void nextBytes(byte[] bytes) {
            super.nextBytes(bytes);
            Thread.currentThread().interrupt();
          }
        };
    assertThrows(CancellationException.class, () -> Primes.random(65_536, interrupting));
    assertTrue(Thread.interrupted());
    assertThrows(CancellationException.class, () -> Primes.schnorrGroup(65_536, 256, interrupting));
    assertTrue(Thread.interrupted());
  }

  private static boolean isSafe(BigInteger n) {
    return n.isProbablePrime(100) && n.shiftRight(1).isProbablePrime(100);
  }

  private static Set<Integer> drawn(Supplier<BigInteger> source) {
    Set<Integer> values = new TreeSet<>();
    for (int i = 0; i < 200; i++) {
      values.add(source.get().intValueExact());
    }
    return values;
  }
}
