package org.limber;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.limber.Failures.assertFails;

import java.math.BigInteger;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.limber.internal.modular.Factors;
import org.limber.internal.modular.Operand;
import org.limber.internal.modular.Planner;
import org.limber.internal.modular.PowerProduct;
import org.limber.testing.AlsoWithoutNative;
import org.limber.testing.EveryBackend;
import org.limber.testing.Operands;

/** Products of powers, alone and planned together, and the other calls on lists. */
class ProductTest {
  private static final BigInteger MINUS_ONE = ONE.negate();

  private final Operands operands = new Operands();

  /** Random products under one modulus, whose bases come in every kind and recur. */
  private final class Source {
    final BigInteger m;
    final Modulus modulus;
    final List<BigInteger> pool;
    final List<Residue> residues;
    final List<FixedBase> fixed;

    Source(BigInteger m, int poolSize) {
      this.m = m;
      modulus = Modulus.of(m);
      pool = Stream.generate(() -> unit(m)).limit(poolSize).toList();
      residues = pool.stream().map(modulus::residue).toList();
      // The second has an equal modulus that is another object.
      fixed =
          List.of(modulus.fixedBase(pool.get(0), 130), Modulus.of(m).fixedBase(pool.get(1), 200));
    }

    void add(boolean secret, int terms, List<PowerProduct> products, List<BigInteger> expected) {
      Product product = secret ? modulus.product() : modulus.publicProduct();
      BigInteger value = ONE.mod(m);
      for (int i = 0; i < terms; i++) {
        int kind = operands.between(0, 5);
        int which = operands.between(0, kind == 0 ? 1 : pool.size() - 1);
        BigInteger e = operands.between(0, 3) == 0 ? operands.any(129) : operands.ofBits(128);
        product =
            switch (kind) {
              case 0 -> product.times(fixed.get(which), e);
              case 1 -> product.times(residues.get(which), e);
              default -> product.times(pool.get(which), e);
            };
        value = value.multiply(pool.get(which).modPow(e, m)).mod(m);
      }
      if (operands.between(0, 20) == 0) {
        assertEquals(value, product.value());
        assertEquals(modulus.residue(value), product.residue());
      }
      products.add(product.unwrap());
      expected.add(value);
    }
  }

  private BigInteger unit(BigInteger m) {
    return Stream.generate(() -> operands.any(m.bitLength() + 40))
        .filter(x -> x.gcd(m).equals(ONE))
        .findFirst()
        .orElseThrow();
  }

  @Test
  @EveryBackend
  void anyMixOfProductsMatchesTheJdk() {
    int[] counts = {0, 1, 2, 3, 7, 8, 9, 20, 50, 150, 400, 150};
    for (int trial = 0; trial < 2 * counts.length; trial++) {
      int count = counts[trial / 2];
      int poolSize = 2 + (trial % 2 == 0 ? count / 3 : 1);
      List<Source> sources =
          List.of(
              new Source(operands.odd(operands.between(600, 1300)), poolSize),
              new Source(trial == 14 ? ONE : operands.odd(operands.length(600)), poolSize),
              new Source(operands.positive(200).shiftLeft(1), poolSize));
      List<PowerProduct> products = new ArrayList<>();
      List<BigInteger> expected = new ArrayList<>();
      for (int i = 0; i < count; i++) {
        int terms = i % 50 == 49 ? 100 : operands.between(0, 2 + trial % 3);
        Source source = sources.get(Math.max(0, operands.between(-3, 2)));
        source.add(operands.between(0, 3) == 0, terms, products, expected);
      }
      assertEquals(expected, Operand.toBigIntegers(Planner.values(products)));
      assertEquals(expected, Operand.toBigIntegers(Planner.values(Planner.withTables(products))));
    }
  }

  @Test
  @EveryBackend
  void aFixedBaseStaysRightAsItGainsTables() {
    for (int bits : new int[] {60, 255, 1030}) {
      BigInteger m = operands.odd(bits);
      BigInteger g = unit(m);
      Modulus modulus = Modulus.of(m);
      FixedBase fixed = modulus.fixedBase(g, 70);
      for (int count : new int[] {9, 70, 14, 530, 3}) {
        List<BigInteger> exponents = Stream.generate(() -> operands.any(69)).limit(count).toList();
        List<BigInteger> expected = exponents.stream().map(e -> g.modPow(e, m)).toList();
        assertEquals(expected, fixed.powAll(exponents));
        assertEquals(expected, exponents.stream().map(fixed::powPublic).toList());
        List<PowerProduct> products =
            exponents.stream().map(e -> modulus.publicProduct().times(fixed, e).unwrap()).toList();
        assertEquals(expected, Operand.toBigIntegers(Planner.values(products)));
      }
    }
  }

  @Test
  void onlyAPublicBaseThatRecursOftenGetsATable() {
    Modulus modulus = Modulus.of(operands.odd(512));
    BigInteger e = operands.ofBits(256);
    List<PowerProduct> products = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      products.add(modulus.publicProduct().times(TEN, e).times(operands.ofBits(500), e).unwrap());
      products.add(modulus.product().times(TEN, e).unwrap());
    }
    List<PowerProduct> planned = Planner.withTables(products);
    assertNotNull(planned.get(0).terms().get(0).table());
    assertSame(planned.get(0).terms().get(0).table(), planned.get(398).terms().get(0).table());
    assertNull(planned.get(0).terms().get(1).table());
    assertNull(planned.get(1).terms().get(0).table());
  }

  @Test
  @AlsoWithoutNative
  void aPublicProductNeedsNoNativeCode() {
    Modulus modulus = Modulus.of(Operands.ones(61));
    Product product = modulus.publicProduct().times(TWO, TEN).times(TWO.negate(), MINUS_ONE);
    assertEquals(modulus.value().subtract(TWO.pow(9)), product.value());
    if (!Limber.status().isNative()) {
      assertFails(IllegalStateException.class, "native code", modulus::product);
    }
  }

  @Test
  void aProductIsImmutableAndMayBeLong() {
    Modulus modulus = Modulus.of(Operands.ones(61));
    Product start = modulus.product().times(TWO, TEN);
    Product longer = start;
    for (int i = 0; i < 200_000; i++) {
      longer = longer.times(TEN, MINUS_ONE);
    }
    BigInteger expected = TEN.modPow(BigInteger.valueOf(-200_000), modulus.value());
    assertEquals(modulus.multiply(expected, TWO.pow(10)), longer.value());
    assertEquals(TWO.pow(10), start.value());
    assertEquals("Product[1 secret powers, Modulus[61 bits]]", start.toString());
  }

  @Test
  void badTermsNameTheirFault() {
    Modulus other = Modulus.of(BigInteger.valueOf(17));
    for (int m : new int[] {15, 30}) {
      Modulus modulus = Modulus.of(BigInteger.valueOf(m));
      Product good = modulus.publicProduct().times(other.value(), MINUS_ONE).times(TEN, ONE);
      Product bad = good.times(modulus.fixedBase(TEN, 3), MINUS_ONE);
      assertFails(ArithmeticException.class, "Job 2", bad::value);
      assertFails(
          ArithmeticException.class,
          "Job 1",
          () -> Planner.values(List.of(good.unwrap(), bad.unwrap(), bad.unwrap())));
      assertFails(
          ArithmeticException.class, "Job 1", () -> modulus.inverseAll(List.of(ONE, TEN, ZERO)));
      assertFails(
          NullPointerException.class, "Job 1", () -> modulus.inverseAll(Arrays.asList(ONE, null)));
      assertFails(IllegalArgumentException.class, "different", () -> good.times(other.one(), ONE));
      assertFails(
          IllegalArgumentException.class,
          "different",
          () -> good.times(other.fixedBase(TWO, 3), ONE));
      assertFails(
          IllegalArgumentException.class,
          "3 bits",
          () -> good.times(modulus.fixedBase(TWO, 3), TEN));
    }
  }

  @Test
  @EveryBackend
  void inversesMatchTheJdk() {
    for (int count = 0; count < 24; count++) {
      BigInteger m = count == 5 ? ONE : operands.positive(2100).setBit(count % 4 == 0 ? 1 : 0);
      List<BigInteger> numbers = Stream.generate(() -> unit(m)).limit(count).toList();
      assertEquals(
          numbers.stream().map(x -> x.modInverse(m)).toList(), Modulus.of(m).inverseAll(numbers));
    }
  }

  @Test
  @EveryBackend
  void manyPowersUnderTwoFactorsMatchSingleOnes() {
    for (int count = 0; count < 20; count++) {
      BigInteger p = operands.odd(count % 3 == 0 ? 1024 : operands.length(1100));
      BigInteger q = count % 2 == 0 ? p.add(TWO) : p.shiftLeft(operands.between(1, 99)).add(ONE);
      FactoredModulus n = FactoredModulus.of(p, q);
      BigInteger forP = operands.positive(70);
      BigInteger forQ = operands.positive(90);
      List<BigInteger> bases = Stream.generate(() -> operands.any(2300)).limit(count).toList();
      Operand[] results =
          new Factors(p, q)
              .powAll(
                  n.modulus().ring(),
                  bases.stream().map(Operand::of).toList(),
                  Operand.of(forP),
                  Operand.of(forQ));
      assertEquals(
          bases.stream().map(x -> n.pow(x, forP, forQ)).toList(), Operand.toBigIntegers(results));
    }
  }

  @Test
  void randomNumbersCoverTheModulusEvenly() throws NoSuchAlgorithmException {
    SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
    random.setSeed(1);
    // Three quarters of a word: reducing one word would make the lowest third twice as likely.
    for (BigInteger m : List.of(BigInteger.valueOf(3L << 30), BigInteger.valueOf((3L << 30) - 3))) {
      Modulus modulus = Modulus.of(m);
      int[] thirds = new int[3];
      for (int i = 0; i < 3000; i++) {
        thirds[modulus.random(random).multiply(BigInteger.valueOf(3)).divide(m).intValueExact()]++;
      }
      assertTrue(Arrays.stream(thirds).allMatch(n -> n > 880), Arrays.toString(thirds));
    }
    assertEquals(ZERO, Modulus.of(ONE).random(random));
  }
}
