package org.limber.cli.timing;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.limber.measure.Agreement;
import org.limber.measure.Call;
import org.limber.measure.Workload;

/**
 * Times contenders on the same operands. They take short turns, so that a change in the machine's
 * load or clock reaches them all, and each is judged by its best turn, since noise only adds time.
 */
public final class Race {
  private static final int TURNS = 12;

  /** A call that outlasts the budget still gets this many turns, unless they pass SLOW_NANOS. */
  private static final int LEAST_TURNS = 3;

  private static final long SLOW_NANOS = Duration.ofMillis(300).toNanos();

  /** One contender's progress. */
  private static final class Lane {
    private final Call[] calls;
    private int next;
    private double latest;
    private long spent;
    private double best = Double.MAX_VALUE;

    /** Kept in a field, so that the compiler cannot drop the calls. */
    @SuppressWarnings("unused")
    private @Nullable Object result;

    Lane(Call[] calls, long firstNanos) {
      this.calls = calls;
      this.latest = firstNanos;
      this.spent = firstNanos;
    }

    void takeTurn(int turn, long budget) {
      if (spent < budget || (turn < LEAST_TURNS && spent < SLOW_NANOS)) {
        run(Math.max(1, (long) (budget / latest / TURNS)));
      }
      best = Math.min(best, latest);
    }

    private void run(long count) {
      long start = System.nanoTime();
      for (long i = 0; i < count; i++) {
        next = next + 1 == calls.length ? 0 : next + 1;
        result = calls[next].run();
      }
      long nanos = Math.max(1, System.nanoTime() - start);
      spent += nanos;
      latest = (double) nanos / count;
    }
  }

  private final Duration budget;

  /** Gives each contender about this long in each race. */
  public Race(Duration each) {
    budget = each;
  }

  /**
   * Returns each contender's nanoseconds for one call, in the workload's order.
   *
   * @throws IllegalStateException if their results differ
   */
  public double[] run(Workload<?> workload, int bits) {
    Map<String, Call[]> calls = workload.prepare(bits, workload.contenderNames());
    Map<String, Long> first = Agreement.check(calls, bits, budget.dividedBy(TURNS));
    List<Lane> lanes =
        calls.entrySet().stream()
            .map(e -> new Lane(e.getValue(), Objects.requireNonNull(first.get(e.getKey()))))
            .toList();
    for (int turn = 0; turn < TURNS; turn++) {
      for (Lane lane : lanes) {
        lane.takeTurn(turn, budget.toNanos());
      }
    }
    return lanes.stream().mapToDouble(lane -> lane.best).toArray();
  }

  /** Runs for the time of some races, so that the JIT compiler reaches each contender's code. */
  public void warmUp(Workload<?> workload, int bits, int races) {
    double[] unused = new Race(budget.multipliedBy(races)).run(workload, bits);
  }
}
