package org.limber;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static java.math.BigInteger.TWO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.limber.testing.AlsoWithoutNative;
import org.limber.testing.EveryBackend;
import org.limber.testing.Operands;

/** Products and private operations on an engine, against the JDK. */
class EngineProductsTest {
  private static final BigInteger P = Operands.ones(521);
  private static final BigInteger Q = Operands.ones(607);

  private final Operands operands = new Operands();
  private final Engine engine = Engine.local(3);

  /** A product, and its value by the JDK. */
  private record Checked(Product product, BigInteger value) {
    static Checked of(Product empty) {
      return new Checked(empty, ONE.mod(empty.modulus().value()));
    }

    Checked times(BigInteger base, BigInteger exponent) {
      BigInteger m = product.modulus().value();
      BigInteger power = base.gcd(m).equals(ONE) ? exponent : exponent.abs();
      return new Checked(product.times(base, power), value.multiply(base.modPow(power, m)).mod(m));
    }
  }

  @AfterEach
  void close() {
    engine.close();
  }

  /** A few bases recur often enough for a table, and the rest tie products together at random. */
  @Test
  @EveryBackend
  @AlsoWithoutNative
  void productsOfMixedModuliAndRecurringBases() {
    List<Modulus> moduli = Stream.of(P, Q, TEN.pow(40), ONE).map(Modulus::of).toList();
    for (int count : new int[] {0, 1, 7, 400}) {
      List<BigInteger> bases = Stream.generate(() -> operands.any(700)).limit(count + 2).toList();
      List<Checked> jobs = new ArrayList<>();
      for (int i = 0; i < count; i++) {
        Modulus modulus = moduli.get(Math.max(operands.between(-4, 3), 0));
        boolean secret = Limber.status().isNative() && operands.between(0, 3) == 0;
        Checked job = Checked.of(secret ? modulus.product() : modulus.publicProduct());
        for (int terms = operands.between(0, 3); terms > 0; terms--) {
          job =
              job.times(bases.get(operands.between(0, terms == 1 ? count : 1)), operands.any(130));
        }
        jobs.add(job);
      }
      assertValues(jobs);
    }
  }

  @Test
  @EveryBackend
  void aLongProductIsSplitAndCountsOnce() {
    Modulus modulus = Modulus.of(P);
    for (Product empty : List.of(modulus.product(), modulus.publicProduct())) {
      Checked job = Checked.of(empty);
      for (int i = 0; i < 300; i++) {
        job = job.times(operands.any(530), operands.any(100));
      }
      assertValues(List.of(job));
      assertValues(List.of(Checked.of(empty), job, Checked.of(empty).times(TWO, TEN)));
    }
  }

  /** The last product shares a base with the first, and so is computed before the one named. */
  @Test
  @AlsoWithoutNative
  void namesTheFirstBadProduct() {
    Product empty = Modulus.of(P.multiply(Q)).publicProduct();
    List<Product> products = new ArrayList<>();
    IntStream.range(2, 402)
        .forEach(i -> products.add(empty.times(P.add(TWO.pow(i)), TEN.negate())));
    products.set(0, empty.times(Q, Q));
    products.set(399, empty.times(Q, ONE.negate()));
    products.set(250, empty.times(TWO, TEN).times(P, ONE.negate()));
    assertEquals(
        "Job 250: BigInteger not invertible.",
        assertThrows(ArithmeticException.class, () -> engine.productAll(products)).getMessage());
    assertTrue(
        assertThrows(
                NullPointerException.class, () -> engine.productAll(Arrays.asList(empty, null)))
            .getMessage()
            .startsWith("Job 1:"));
  }

  @Test
  @EveryBackend
  void privateOperations() {
    FactoredModulus key = FactoredModulus.of(P, Q);
    BigInteger d = operands.ofBits(1_100);
    BigInteger dP = d.mod(P.subtract(ONE));
    BigInteger dQ = d.mod(Q.subtract(ONE));
    for (int count : new int[] {0, 1, 9, 70}) {
      List<BigInteger> bases = Stream.generate(() -> operands.any(1_200)).limit(count).toList();
      assertEquals(
          bases.stream().map(base -> base.modPow(d, P.multiply(Q))).toList(),
          engine.powAll(key, bases, dP, dQ));
    }
    assertThrows(ArithmeticException.class, () -> engine.powAll(key, List.of(), dP, ONE.negate()));
  }

  @Test
  void anEngineThatAUserWroteGetsTheDefaults() {
    List<Integer> batches = new ArrayList<>();
    Engine own =
        new Engine() {
          @Override
          public List<BigInteger> modPowAll(List<ModPow> jobs, Progress progress) {
            batches.add(jobs.size());
            return engine.modPowAll(jobs, progress);
          }

          @Override
          public List<BigInteger> gcdAll(
              List<? extends BigInteger> a, List<? extends BigInteger> b, Progress progress) {
            throw new UnsupportedOperationException();
          }

          @Override
          public List<Boolean> isProbablePrimeAll(
              List<? extends BigInteger> candidates, int certainty, Progress progress) {
            throw new UnsupportedOperationException();
          }

          @Override
          public void close() {}
        };
    List<BigInteger> hundreds = Collections.nCopies(5, TEN.pow(2));
    List<Product> products = Collections.nCopies(5, Modulus.of(P).product().times(TEN, TWO));
    assertEquals(hundreds, own.productAll(products));
    assertEquals(hundreds, own.productEach(products.stream()).toList());
    assertEquals(
        hundreds, own.powAll(FactoredModulus.of(P, Q), Collections.nCopies(5, TEN), TWO, TWO));
    assertEquals(List.of(TWO, TWO), own.sharedFactors(List.of(TEN, TWO.pow(3))));
    assertEquals(
        hundreds,
        own.modPowEach(Collections.nCopies(5, new ModPow(TEN, TWO, P)).stream()).toList());
    assertEquals(List.of(5), batches);
  }

  private void assertValues(List<Checked> jobs) {
    List<Integer> reports = new ArrayList<>(List.of(0));
    Engine.Progress progress =
        (done, total) -> {
          assertTrue(done > reports.get(reports.size() - 1));
          assertEquals(jobs.size(), total);
          reports.add(done);
        };
    assertEquals(
        jobs.stream().map(Checked::value).toList(),
        engine.productAll(jobs.stream().map(Checked::product).toList(), progress));
    assertEquals(jobs.size(), reports.get(reports.size() - 1));
  }
}
