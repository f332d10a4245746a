package org.limber.internal.batch.kind;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.limber.internal.batch.Batch;
import org.limber.internal.batch.Meter;
import org.limber.internal.batch.Runner;
import org.limber.internal.batch.Task;
import org.limber.internal.modular.PowerProduct;
import org.limber.internal.modular.Ring;
import org.limber.internal.modular.Term;
import org.limber.testing.Operands;

/** Which jobs a list of products becomes, for four threads. */
class ProductPlanTest {
  private static final BigInteger EXPONENT = Operands.ones(256);

  private final Ring ring = Ring.of(Operands.ones(1279));
  private final Operands operands = new Operands();
  private final List<BigInteger> bases =
      Stream.generate(() -> operands.ofBits(1270)).limit(1_000).toList();

  /** What an observer of the network could see of one job. */
  private record Seen(int count, long bytes) {}

  @Test
  void publicProductsWithOneBaseStayTogetherUnlessItGetsATable() {
    List<Seen> jobs = plan(products(false, i -> List.of(bases.get(i % 200), bases.get(999))));
    assertEquals(Collections.nCopies(200, 3), jobs.stream().map(Seen::count).toList());
  }

  @Test
  void aSecretPlanDoesNotShowWhichBasesRecur() {
    IntFunction<List<BigInteger>> distinct = i -> List.of(bases.get(i), bases.get(i + 1));
    IntFunction<List<BigInteger>> same = i -> List.of(bases.get(0), bases.get(0));
    assertEquals(plan(products(true, distinct)), plan(products(true, same)));
    assertNotEquals(plan(products(false, distinct)), plan(products(false, same)));
  }

  @Test
  void aLongProductGetsASliceForEachThread() {
    assertEquals(4, plan(List.of(product(true, bases))).size());
    assertEquals(1, plan(List.of(product(true, bases.subList(0, 40)))).size());
  }

  private List<PowerProduct> products(boolean secret, IntFunction<List<BigInteger>> basesOf) {
    return IntStream.range(0, 600).mapToObj(i -> product(secret, basesOf.apply(i))).toList();
  }

  private PowerProduct product(boolean secret, List<BigInteger> of) {
    return new PowerProduct(ring, secret, of.stream().map(x -> Term.of(x, EXPONENT)).toList());
  }

  private static List<Seen> plan(List<PowerProduct> products) {
    List<Seen> jobs = new ArrayList<>();
    Runner observer =
        new Runner() {
          @Override
          public <J, R> Task<R> start(Batch<J, R> batch) {
            for (int i = 0; i < batch.size(); i++) {
              J job = batch.job(i);
              jobs.add(new Seen(batch.kind().count(job), new Meter().add(batch.kind(), job)));
            }
            return reporter -> List.of();
          }

          @Override
          public int threads() {
            return 4;
          }
        };
    ProductPlan.start(products, observer);
    return jobs;
  }
}
