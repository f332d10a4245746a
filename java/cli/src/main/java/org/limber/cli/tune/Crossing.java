package org.limber.cli.tune;

import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.limber.cli.timing.Race;
import org.limber.internal.Thresholds;

/**
 * Finds where one method overtakes another, by timing both at growing lengths. Times are jagged, so
 * the first win settles nothing: a value's cost is the sum of what it gains and loses from there
 * up.
 *
 * @param name the threshold's
 * @param range the lengths to try
 * @param beyond the value for a method that wins at none of them
 * @param duel times one length
 */
record Crossing(String name, Range range, int beyond, Duel duel) implements Probe {
  /** Returns the time of the later method over that of the earlier one. */
  interface Duel {
    double ratio(Thresholds table, Race race, int length);
  }

  private static final double GROWTH = 1.09;

  /** The search ends when the later method has won by this much for a whole octave. */
  private static final double CLEAR_WIN = 0.9;

  Crossing(String name, Range range, Duel duel) {
    this(name, range, range.to() + 1, duel);
  }

  /** Returns this probe for a method that may never pay. Others must take over some time. */
  Crossing optional() {
    return new Crossing(name, range, Thresholds.NEVER, duel);
  }

  @Override
  public Costs measure(Thresholds table, Race race) {
    List<Integer> lengths = range.steps(GROWTH);
    NavigableMap<Integer, Double> costs = new TreeMap<>();
    double sum = 0;
    int winningFrom = range.from();
    for (int length : lengths) {
      costs.put(length, sum);
      double ratio = duel.ratio(table, race, length);
      sum -= Math.log(ratio);
      winningFrom = ratio < CLEAR_WIN ? winningFrom : length;
      if (length >= 2 * winningFrom + 2) {
        break;
      }
    }
    costs.put(beyond, sum);
    return new Costs(costs, (a, b) -> costs.subMap(Math.min(a, b), Math.max(a, b)).size());
  }
}
