package org.limber.cli.timing;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Times contenders on the same operands. They take short turns, so that a change in the machine's
 * load or clock reaches them all, and each is judged by its best turn, since noise only adds time.
 */
public final class Race {
  private static final int TURNS = 12;

  /** A call that outlasts the budget still gets this many turns, unless they pass SLOW_NANOS. */
  private static final int LEAST_TURNS = 3;

  private static final long SLOW_NANOS = Duration.ofMillis(300).toNanos();
  private static final int MOST_CHECKS = 8;

  /** One contender's progress. */
  private static final class Lane {
    private final Contender contender;
    private final List<Operands> sets;
    private int next;
    private double latest;
    private long spent;
    private double best = Double.MAX_VALUE;

    /** Kept in a field, so that the compiler cannot drop the calls. */
    private @Nullable Object result;

    Lane(Contender contender, List<Operands> sets) {
      this.contender = contender;
      this.sets = sets;
    }

    void run(long count) {
      long start = System.nanoTime();
      for (long i = 0; i < count; i++) {
        result = contender.call().apply(sets.get(next));
        next = next + 1 == sets.size() ? 0 : next + 1;
      }
      long nanos = Math.max(1, System.nanoTime() - start);
      spent += nanos;
      latest = (double) nanos / count;
    }

    void takeTurn(int turn, long budget) {
      if (spent < budget || (turn < LEAST_TURNS && spent < SLOW_NANOS)) {
        run(Math.max(1, (long) (budget / latest / TURNS)));
      }
      best = Math.min(best, latest);
    }
  }

  private final long budget;

  /** Gives each contender about this long in each race. */
  public Race(Duration each) {
    budget = each.toNanos();
  }

  /**
   * Returns each contender's nanoseconds for one call.
   *
   * @throws IllegalStateException if their results differ
   */
  public double[] run(Shape shape, int bits, List<Contender> contenders) {
    Random random = new Random(bits);
    List<Operands> sets =
        Stream.generate(() -> shape.draw(bits, random)).limit(shape.sets(bits)).toList();
    List<Lane> lanes = contenders.stream().map(contender -> new Lane(contender, sets)).toList();
    int checks = 0;
    do {
      lanes.forEach(lane -> lane.run(1));
      checkAgreement(lanes, bits);
    } while (++checks < MOST_CHECKS && lanes.stream().allMatch(lane -> lane.spent < budget / 4));
    for (int turn = 0; turn < TURNS; turn++) {
      for (Lane lane : lanes) {
        lane.takeTurn(turn, budget);
      }
    }
    return lanes.stream().mapToDouble(lane -> lane.best).toArray();
  }

  /** Runs for the time of some races, so that the JIT compiler reaches each contender's code. */
  public void warmUp(Shape shape, int bits, List<Contender> contenders, int races) {
    double[] unused = new Race(Duration.ofNanos(budget * races)).run(shape, bits, contenders);
  }

  private static void checkAgreement(List<Lane> lanes, int bits) {
    Lane first = lanes.get(0);
    for (Lane lane : lanes) {
      if (!Objects.deepEquals(first.result, lane.result)) {
        throw new IllegalStateException(
            first.contender.name()
                + " and "
                + lane.contender.name()
                + " disagree at "
                + bits
                + " bits");
      }
    }
  }
}
