package org.limber.benchmarks.leaks;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.apache.commons.math3.stat.inference.TTest;
import org.limber.benchmarks.leaks.Subject.Experiment;
import org.limber.measure.Call;

/**
 * Times a call on a fixed secret and on random ones, in random order, and compares the two sets of
 * times by Welch's t-test. It follows Reparaz, Balasch and Verbauwhede, "Dude, is my code constant
 * time?" (2017).
 */
public final class Dudect {
  /** A larger |t| is a leak. Chance alone all but never passes 5. */
  public static final double LIMIT = 10;

  private static final int BATCH = 64;
  private static final int FEWEST_BATCHES = 16;
  private static final double WARM_UP_SHARE = 0.25;

  // Slow outliers hide a small difference, so the test also runs on the faster calls alone. Each
  // batch is cropped and centred by itself, which takes out any drift in the machine's speed.
  private static final double[] KEPT_SHARES = {1, 0.9, 0.75, 0.5, 0.25};

  private final Experiment experiment;
  private final Random coin;
  private final List<Classes> crops = Arrays.stream(KEPT_SHARES).mapToObj(Classes::new).toList();
  private final SummaryStatistics medians = new SummaryStatistics();

  /**
   * What a test found.
   *
   * @param calls how many calls were compared
   * @param nanos the typical time of one
   * @param t the largest |t| over the crops
   */
  public record Outcome(long calls, double nanos, double t) {}

  private record Classes(double keptShare, SummaryStatistics fixed, SummaryStatistics random) {
    Classes(double keptShare) {
      this(keptShare, new SummaryStatistics(), new SummaryStatistics());
    }

    double t() {
      if (fixed.getN() < 2 || random.getN() < 2) {
        return 0;
      }
      double t = Math.abs(new TTest().t(fixed, random));
      return Double.isNaN(t) ? 0 : t;
    }
  }

  Dudect(Experiment experiment, Random coin) {
    this.experiment = experiment;
    this.coin = coin;
  }

  /**
   * Warms the call up, and tests it for the rest of the time, or for 1,024 calls if that is longer.
   */
  public static Outcome run(Experiment experiment, Duration time) {
    new Dudect(experiment, new Random()).measureFor(time.toNanos() * WARM_UP_SHARE, 1);
    Dudect test = new Dudect(experiment, new Random());
    test.measureFor(time.toNanos() * (1 - WARM_UP_SHARE), FEWEST_BATCHES);
    return test.outcome();
  }

  Outcome outcome() {
    double t = crops.stream().mapToDouble(Classes::t).max().orElseThrow();
    return new Outcome(medians.getN() * BATCH, medians.getMean(), t);
  }

  private void measureFor(double nanos, int fewestBatches) {
    long start = System.nanoTime();
    do {
      boolean[] fixed = new boolean[BATCH];
      Call[] calls = new Call[BATCH];
      for (int i = 0; i < BATCH; i++) {
        fixed[i] = coin.nextBoolean();
        // Both classes draw and copy, so that their secrets lie alike in memory and in the caches.
        BigInteger drawn = experiment.random().get();
        BigInteger secret = new BigInteger((fixed[i] ? experiment.fixed() : drawn).toByteArray());
        calls[i] = experiment.prepare().apply(secret);
      }
      record(fixed, Arrays.stream(calls).mapToLong(Call::nanos).toArray());
    } while (System.nanoTime() - start < nanos || medians.getN() < fewestBatches);
  }

  void record(boolean[] fixed, long[] nanos) {
    long[] sorted = Arrays.stream(nanos).sorted().toArray();
    long median = sorted[nanos.length / 2];
    medians.addValue((double) median);
    for (Classes crop : crops) {
      long limit = sorted[(int) (crop.keptShare() * (nanos.length - 1))];
      IntStream.range(0, nanos.length)
          .filter(i -> nanos[i] <= limit)
          .forEach(
              i ->
                  (fixed[i] ? crop.fixed() : crop.random()).addValue((double) (nanos[i] - median)));
    }
  }
}
