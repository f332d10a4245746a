package org.limber.measure;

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
 * @param goal the ratio to push for once the floor holds, or 0
 */
public record Floor(
    double ratio,
    double slackNanos,
    List<String> rivals,
    BiPredicate<String, Integer> scope,
    double goal) {
  /** At most 1.15 times the JDK's time, or 15 ns more where that is larger, on any back end. */
  public static final Floor NEVER_SLOWER =
      new Floor(1 / 1.15, 15, List.of(Contender.JDK.name()), (backend, bits) -> true);

  /** Makes a floor with no goal. */
  public Floor(
      double ratio, double slackNanos, List<String> rivals, BiPredicate<String, Integer> scope) {
    this(ratio, slackNanos, rivals, scope, 0);
  }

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
    return only((backend, bits) -> bits >= least);
  }

  /** Returns this floor for sizes of {@code most} bits or fewer. */
  public Floor upTo(int most) {
    return only((backend, bits) -> bits <= most);
  }

  /** Returns this floor for just these sizes. */
  public Floor at(Integer... sizes) {
    return only((backend, bits) -> List.of(sizes).contains(bits));
  }

  /** Returns this floor for every back end but one. */
  public Floor except(String exempt) {
    return only((backend, bits) -> !backend.equals(exempt));
  }

  /** Returns this floor with a goal. */
  public Floor aimingAt(double higher) {
    return new Floor(ratio, slackNanos, rivals, scope, higher);
  }

  private Floor only(BiPredicate<String, Integer> narrower) {
    return new Floor(ratio, slackNanos, rivals, scope.and(narrower), goal);
  }

  /** Returns the most time that Limber may take when the fastest rival takes the given time. */
  public double allowedNanos(double rivalNanos) {
    double byRatio = rivalNanos / ratio;
    return slackNanos > 0 ? Math.max(byRatio, rivalNanos + slackNanos) : byRatio;
  }
}
