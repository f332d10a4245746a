package org.limber;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.Failures.assertFails;
import static org.limber.testing.Oracle.assertSameOutcome;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.limber.testing.EveryBackend;
import org.limber.testing.Operands;

/** Lists of powers, their products, fixed bases and two factors. */
class PowersTest {
  private final Operands operands = new Operands();

  @Test
  @EveryBackend
  void listsOfEveryLengthMatchTheJdk() {
    for (int count = 0; count <= 20; count++) {
      for (BigInteger m :
          List.of(
              operands.odd(operands.length(2100)),
              operands.odd(256),
              operands.positive(200),
              ONE)) {
        checkLists(
            m,
            many(count, () -> operands.any(m.bitLength() + 70)),
            many(count, () -> operands.any(100).abs()));
      }
    }
  }

  @Test
  @EveryBackend
  void longListsMatchTheJdk() {
    BigInteger p = Operands.ones(127);
    checkLists(p, many(700, () -> operands.positive(126)), many(700, () -> operands.any(130)));
    // More than one piece.
    checkLists(
        p,
        many(12, () -> operands.ofBits(3_000_000).or(ONE).add(p)),
        many(12, () -> operands.positive(20)));
    List<BigInteger> votes = many(70_000, () -> BigInteger.valueOf(operands.between(0, 1)));
    BigInteger expected = TEN.modPow(votes.stream().reduce(ZERO, BigInteger::add), p);
    assertEquals(
        expected, Modulus.of(p).productOfPowers(Collections.nCopies(votes.size(), TEN), votes));
    assertEquals(
        expected,
        Modulus.of(p).productOfPublicPowers(Collections.nCopies(votes.size(), TEN), votes));
  }

  @Test
  void badListsNameTheirFault() {
    Modulus modulus = Modulus.of(BigInteger.valueOf(15));
    List<BigInteger> bases = List.of(TWO, TEN);
    List<BigInteger> inverses = List.of(ONE.negate(), ONE.negate());
    FixedBase fixed = modulus.fixedBase(TEN, 3);
    assertFails(
        IllegalArgumentException.class,
        "2 and 1",
        () -> modulus.productOfPowers(bases, List.of(ONE)));
    assertFails(
        IllegalArgumentException.class,
        "0 and 2",
        () -> modulus.productOfPublicPowers(List.of(), bases));
    assertFails(IllegalArgumentException.class, "2 and 0", () -> modulus.powAll(bases, List.of()));
    assertFails(
        NullPointerException.class, "Job 1", () -> modulus.powAll(Arrays.asList(ONE, null), TWO));
    assertFails(ArithmeticException.class, "Job 1", () -> modulus.powAll(bases, inverses));
    assertFails(ArithmeticException.class, "Job 1", () -> modulus.productOfPowers(bases, inverses));
    assertFails(IllegalArgumentException.class, "Job 1", () -> fixed.powAll(bases));
    assertFails(ArithmeticException.class, "Job 0", () -> fixed.powAll(inverses));
    assertFails(IllegalArgumentException.class, "not 0", () -> modulus.fixedBase(TWO, 0));
    assertFails(
        IllegalArgumentException.class,
        "from 1 to",
        () -> modulus.fixedBase(TWO, Integer.MAX_VALUE));
  }

  @Test
  void listsAnswerAnInterrupt() {
    Modulus modulus = Modulus.of(BigInteger.valueOf(15));
    List<BigInteger> two = List.of(TWO);
    for (Executable call :
        List.<Executable>of(
            () -> modulus.powAll(two, TWO),
            () -> modulus.productOfPowers(two, two),
            () -> modulus.fixedBase(TWO, 2).powAll(two))) {
      Thread.currentThread().interrupt();
      assertThrows(CancellationException.class, call);
      assertTrue(Thread.interrupted());
    }
  }

  @Test
  @EveryBackend
  void fixedBasesMatchTheJdk() {
    for (int i = 0; i < 80; i++) {
      BigInteger m =
          i == 0 ? operands.odd(3072) : operands.positive(1100).setBit(i % 4 == 0 ? 1 : 0);
      BigInteger g = operands.any(1200);
      int bits = i == 0 ? 256 : operands.length(300);
      FixedBase fixed = Modulus.of(m).fixedBase(g, bits);
      List<BigInteger> exponents = List.of(ZERO, ONE, Operands.ones(bits), operands.positive(bits));
      assertEquals(exponents.stream().map(e -> g.modPow(e, m)).toList(), fixed.powAll(exponents));
      BigInteger e = operands.ofBits(bits);
      assertEquals(
          g.modPow(e, m),
          fixed.powResidue(Limber.toUnsignedBytes(e, bits / 8 + 20)).toBigInteger());
      assertSameOutcome(
          () -> g.modPow(e.negate(), m),
          () -> fixed.powResidue(e.negate()).toBigInteger(),
          g,
          e,
          m);
      assertFails(
          IllegalArgumentException.class, bits + " bits", () -> fixed.pow(ONE.shiftLeft(bits)));
      assertFails(
          IllegalArgumentException.class,
          bits + " bits",
          () -> fixed.powResidue(ONE.shiftLeft(bits + 64).toByteArray()));
    }
  }

  @Test
  @EveryBackend
  void twoFactorsMatchTheJdk() {
    int[] lengths = {1023, 1024, 1025, 1536, 2048};
    for (int i = 0; i < 150; i++) {
      BigInteger p = operands.odd(i < 10 ? lengths[i % 5] : operands.length(700));
      BigInteger q = operands.odd(i % 2 == 0 ? p.bitLength() : operands.length(1100));
      if (!p.gcd(q).equals(ONE)) {
        assertFails(ArithmeticException.class, "common divisor", () -> FactoredModulus.of(p, q));
        continue;
      }
      FactoredModulus factored = FactoredModulus.of(p, q);
      BigInteger n = p.multiply(q);
      assertEquals(n, factored.modulus().value());
      BigInteger base = i % 3 == 0 ? operands.any(3000) : operands.below(n);
      BigInteger forP = operands.any(150).abs();
      BigInteger forQ = operands.any(150).abs();
      BigInteger x = factored.pow(base, forP, forQ);
      assertEquals(
          List.of(base.modPow(forP, p), base.modPow(forQ, q), x),
          List.of(x.mod(p), x.mod(q), x.mod(n)));
      assertEquals(x, factored.pow(Modulus.of(n).residue(base), forP, forQ).toBigInteger());
    }
  }

  @Test
  void refusesBadFactors() {
    BigInteger three = BigInteger.valueOf(3);
    for (BigInteger bad :
        List.of(ZERO, TEN, BigInteger.valueOf(-5), Operands.ones(16_383), Operands.ones(16_385))) {
      assertFails(
          ArithmeticException.class, "positive and odd", () -> FactoredModulus.of(three, bad));
      assertFails(
          ArithmeticException.class, "positive and odd", () -> FactoredModulus.of(bad, three));
    }
    FactoredModulus factored = FactoredModulus.of(three, BigInteger.valueOf(5));
    assertFails(ArithmeticException.class, "Negative", () -> factored.pow(TWO, ONE, ONE.negate()));
    assertFails(
        IllegalArgumentException.class,
        "different",
        () -> factored.pow(Modulus.of(three).one(), ONE, ONE));
  }

  private static void checkLists(BigInteger m, List<BigInteger> bases, List<BigInteger> exponents) {
    Modulus modulus = Modulus.of(m);
    List<BigInteger> powers = new ArrayList<>();
    for (int i = 0; i < bases.size(); i++) {
      powers.add(Limber.mod(bases.get(i), m).modPow(exponents.get(i), m));
    }
    BigInteger product = powers.stream().reduce(ONE.mod(m), (a, b) -> a.multiply(b).mod(m));
    assertEquals(powers, modulus.powAll(bases, exponents));
    assertEquals(product, modulus.productOfPowers(bases, exponents));
    assertEquals(product, modulus.productOfPublicPowers(bases, exponents));
    BigInteger shared = BigInteger.valueOf(bases.size() % 3 * 40_001);
    assertEquals(
        bases.stream().map(base -> Limber.mod(base, m).modPow(shared, m)).toList(),
        modulus.powAll(bases, shared));
  }

  private static List<BigInteger> many(int count, Supplier<BigInteger> number) {
    return Stream.generate(number).limit(count).toList();
  }
}
