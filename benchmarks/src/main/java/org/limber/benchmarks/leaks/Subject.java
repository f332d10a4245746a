package org.limber.benchmarks.leaks;

import java.math.BigInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import org.limber.measure.Call;
import org.limber.measure.Draw;

/**
 * A call whose time is tested.
 *
 * @param name its name on the command line
 * @param control whether it is known to leak, so that the test must catch it
 * @param fewestBits the size below which it sits out
 * @param setUp makes everything that stays the same from call to call
 */
public record Subject(
    String name, boolean control, int fewestBits, Function<Draw, Experiment> setUp) {
  /**
   * Two classes of secret, and the call that takes one.
   *
   * @param fixed the secret of the first class, which should be as unusual as its length allows
   * @param random draws a secret of the second class
   * @param prepare returns the call on a secret; only that call is timed
   */
  public record Experiment(
      BigInteger fixed, Supplier<BigInteger> random, Function<BigInteger, Call> prepare) {}
}
