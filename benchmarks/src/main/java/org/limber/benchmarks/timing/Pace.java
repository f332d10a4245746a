package org.limber.benchmarks.timing;

import java.util.Collection;

/** How much time a row gets. */
public enum Pace {
  /** Every row in the JVM that is already running, at about a tenth of a second a contender. */
  QUICK(0, 3e6, 24, 3, 0.25),

  /** Each row in a JVM of its own, at about a second a contender. */
  THOROUGH(1, 20e6, 30, 5, 0.5);

  private final int forks;
  private final double turnNanos;
  private final int mostRounds;
  private final int fewestRounds;
  private final double warmUpShare;

  Pace(int forks, double turnNanos, int mostRounds, int fewestRounds, double warmUpShare) {
    this.forks = forks;
    this.turnNanos = turnNanos;
    this.mostRounds = mostRounds;
    this.fewestRounds = fewestRounds;
    this.warmUpShare = warmUpShare;
  }

  /** In each round, each contender has one turn, which lasts for at least one call. */
  record Schedule(int forks, int warmUpRounds, int rounds, long turnNanos) {}

  /**
   * Plans a row, given the time of one call by each contender. Calls that outlast a turn mean fewer
   * rounds, and then the turns grow, so that the fast contenders keep their share of the time.
   */
  Schedule schedule(Collection<Long> callNanos) {
    double shareNanos = turnNanos * mostRounds;
    double roundNanos = callNanos.stream().mapToDouble(call -> Math.max(call, turnNanos)).sum();
    int rounds = (int) Math.max(fewestRounds, shareNanos * callNanos.size() / roundNanos);
    return new Schedule(forks, (int) (rounds * warmUpShare), rounds, (long) (shareNanos / rounds));
  }
}
