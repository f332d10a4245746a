package org.limber.benchmarks.workload;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;

/**
 * The least speed that Limber must reach, beside the fastest of some rivals.
 *
 * @param ratio the least quotient of that rival's time by Limber's
 * @param slackNanos a floor also holds while Limber takes at most this much longer than the rival
 * @param rivals the contenders' names
 * @param scope whether the floor applies, given the back end and the size in bits
 */
public record Floor(
    double ratio, double slackNanos, List<String> rivals, BiPredicate<String, Integer> scope) {
  /** At most 1.15 times the JDK's time, or 15 ns more where that is larger, on any back end. */
  public static final Floor NEVER_SLOWER =
      new Floor(1 / 1.15, 15, List.of(Contender.JDK.name()), (backend, bits) -> true);

  /** Returns a floor for the {@code ifma} back end. */
  public static Floor onIfma(double ratio, Contender... rivals) {
    return on("ifma", ratio, rivals);
  }

  /** Returns a floor for every native back end. */
  public static Floor everywhere(double ratio, Contender... rivals) {
    return new Floor(ratio, 0, names(rivals), (running, bits) -> true);
  }

  /** Returns a floor for one back end. */
  public static Floor on(String backend, double ratio, Contender... rivals) {
    return new Floor(ratio, 0, names(rivals), (running, bits) -> running.equals(backend));
  }

  private static List<String> names(Contender... rivals) {
    return Arrays.stream(rivals).map(Contender::name).toList();
  }

  /** Returns this floor for sizes of {@code least} bits or more. */
  public Floor from(int least) {
    return new Floor(ratio, slackNanos, rivals, scope.and((backend, bits) -> bits >= least));
  }

  /** Returns this floor for sizes of {@code most} bits or fewer. */
  public Floor upTo(int most) {
    return new Floor(ratio, slackNanos, rivals, scope.and((backend, bits) -> bits <= most));
  }

  /** Returns this floor for every back end but one. */
  public Floor except(String exempt) {
    return new Floor(
        ratio, slackNanos, rivals, scope.and((backend, bits) -> !backend.equals(exempt)));
  }

  /** Returns the most time that Limber may take when the fastest rival takes the given time. */
  public double allowedNanos(double rivalNanos) {
    double byRatio = rivalNanos / ratio;
    return slackNanos > 0 ? Math.max(byRatio, rivalNanos + slackNanos) : byRatio;
  }
}
