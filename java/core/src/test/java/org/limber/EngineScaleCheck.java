package org.limber;

import static java.math.BigInteger.TEN;
import static java.math.BigInteger.TWO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.limber.testing.Jvm;
import org.limber.testing.Operands;

/** Engines on inputs that take seconds. */
class EngineScaleCheck {
  private static final BigInteger P = Operands.ones(127);

  @Test
  void aProductOfAMillionTerms() {
    Product product = Modulus.of(P).publicProduct();
    for (int i = 0; i < 1_000_000; i++) {
      product = product.times(TEN, BigInteger.valueOf(i));
    }
    try (Engine engine = Engine.local(2)) {
      assertEquals(
          List.of(TEN.modPow(BigInteger.valueOf(499_999_500_000L), P)),
          engine.productAll(List.of(product)));
    }
  }

  static class TenMillionJobs {
    public static void main(String[] args) {
      Stream<ModPow> jobs =
          LongStream.range(0, 10_000_000).mapToObj(i -> new ModPow(BigInteger.valueOf(i), TWO, P));
      System.out.print(Engine.local(2).modPowEach(jobs).mapToLong(BigInteger::longValue).sum());
    }
  }

  @Test
  void tenMillionJobsPassThroughASmallHeap() throws Exception {
    long sum = LongStream.range(0, 10_000_000).map(i -> i * i).sum();
    String output = Jvm.run(TenMillionJobs.class, "-Xmx64m", "-XX:TieredStopAtLevel=4");
    assertTrue(output.endsWith(Long.toString(sum)), output);
  }
}
