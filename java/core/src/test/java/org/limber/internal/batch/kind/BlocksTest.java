package org.limber.internal.batch.kind;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.limber.Primes;
import org.limber.internal.batch.Batch;
import org.limber.internal.batch.Meter;
import org.limber.internal.batch.Runner;
import org.limber.internal.batch.Task;
import org.limber.testing.AlsoWithoutNative;
import org.limber.testing.Operands;

/** The search for shared factors in many tiny blocks, against that in one. */
@AlsoWithoutNative
class BlocksTest {
  private final Operands operands = new Operands();
  private long largestJob;

  private final Runner measuring =
      new Runner() {
        @Override
        public <J, R> Task<R> start(Batch<J, R> batch) {
          for (int i = 0; i < batch.size(); i++) {
            largestJob = Math.max(largestJob, new Meter().add(batch.kind(), batch.job(i)));
          }
          return Runner.ON_CALLER.start(batch);
        }

        @Override
        public int threads() {
          return 3;
        }
      };

  /** Few primes give duplicates and doubly shared primes, and many give nearly none. */
  @Test
  void theAnswersDoNotDependOnTheBlocksAndNoJobGrowsWithTheirNumber() {
    List<BigInteger> primes =
        Stream.generate(() -> BigInteger.probablePrime(64, operands.random()))
            .limit(1_000)
            .toList();
    for (int pool : new int[] {5, 40, 300, primes.size()}) {
      Stream<BigInteger> products =
          Stream.generate(
              () ->
                  primes
                      .get(operands.between(0, pool - 1))
                      .multiply(primes.get(operands.between(0, pool - 1))));
      List<BigInteger> moduli = products.limit(200).toList();
      List<BigInteger> expected = Primes.sharedFactors(moduli);
      for (int words : new int[] {1, 30, 100, 600}) {
        largestJob = 0;
        assertEquals(expected, SharedFactors.of(moduli, new Blocks(measuring, words)));
        assertTrue(largestJob <= Integer.BYTES * (5 * words + 20), largestJob + " for " + words);
      }
    }
  }
}
