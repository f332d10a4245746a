package org.limber;

import static java.math.BigInteger.ONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.limber.testing.AlsoWithoutNative;
import org.limber.testing.Operands;

@AlsoWithoutNative
class SharedFactorsTest {
  private final Operands operands = new Operands();

  @Test
  void reportsEachKindOfSharing() {
    assertEquals(List.of(), Primes.sharedFactors(List.of()));
    assertEquals(numbers(1), Primes.sharedFactors(numbers(15)));
    assertEquals(numbers(3, 1, 3), Primes.sharedFactors(numbers(15, 143, 21)));
    assertEquals(numbers(15, 1, 15), Primes.sharedFactors(numbers(15, 143, 15)));
    assertEquals(numbers(3, 3, 3), Primes.sharedFactors(numbers(15, 15, 21)));
    assertEquals(numbers(3, 3, 3), Primes.sharedFactors(numbers(9, 15, 21)));
    assertEquals(numbers(15, 15), Primes.sharedFactors(numbers(15, 105)));
  }

  /** Few primes make nearly every modulus share both, and many make nearly none share one. */
  @Test
  void agreesWithPairwiseGcds() {
    List<BigInteger> primes =
        IntStream.range(0, 200)
            .mapToObj(i -> BigInteger.probablePrime(70, operands.random()))
            .toList();
    for (int round = 0; round < 40; round++) {
      int pool = operands.between(2, round % 2 == 0 ? 30 : primes.size());
      List<BigInteger> moduli = new ArrayList<>();
      for (int i = 0; i < round; i++) {
        moduli.add(
            primes
                .get(operands.between(0, pool - 1))
                .multiply(primes.get(operands.between(0, pool - 1))));
      }
      List<BigInteger> factors = Primes.sharedFactors(moduli);
      for (int i = 0; i < round; i++) {
        BigInteger n = moduli.get(i);
        Set<BigInteger> proper =
            moduli.stream()
                .map(n::gcd)
                .filter(g -> !g.equals(ONE) && !g.equals(n))
                .collect(Collectors.toSet());
        BigInteger otherwise = Collections.frequency(moduli, n) > 1 ? n : ONE;
        assertTrue(
            (proper.isEmpty() ? Set.of(otherwise) : proper).contains(factors.get(i)),
            i + " of " + moduli);
      }
    }
  }

  @Test
  void refusesBadModuli() {
    assertEquals(
        "Modulus 1 is below 2",
        assertThrows(IllegalArgumentException.class, () -> Primes.sharedFactors(numbers(15, 0)))
            .getMessage());
  }

  @Test
  void stopsOnAnInterrupt() {
    Thread.currentThread().interrupt();
    assertThrows(CancellationException.class, () -> Primes.sharedFactors(numbers(15, 21)));
    assertTrue(Thread.interrupted());
  }

  private static List<BigInteger> numbers(long... values) {
    return LongStream.of(values).mapToObj(BigInteger::valueOf).toList();
  }
}
