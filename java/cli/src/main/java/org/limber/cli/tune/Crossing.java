package org.limber.cli.tune;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.limber.cli.timing.Race;
import org.limber.internal.tuning.Thresholds;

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
  /** Returns the time of the later method, and that of the earlier one. */
  interface Duel {
    double[] time(Thresholds table, Race race, int length);
  }

  private static final double GROWTH = 1.09;

  /**
   * A busy spell can outlast a race and slow one side alone, so each length is raced again later.
   */
  private static final int PASSES = 3;

  /** A pass ends when the later method has won by this much for a whole octave. */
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
    NavigableMap<Integer, double[]> best = new TreeMap<>();
    // A value is not given up before the lengths below it have been timed.
    int reach = table.get(name) == Thresholds.NEVER ? 0 : table.get(name);
    for (int pass = 0; pass < PASSES; pass++) {
      int winningFrom = range.from();
      for (int length : range.steps(GROWTH)) {
        double[] nanos = best.merge(length, duel.time(table, race, length), Crossing::least);
        winningFrom = nanos[0] < CLEAR_WIN * nanos[1] ? winningFrom : length;
        if (length >= Math.max(2 * winningFrom + 2, reach)) {
          break;
        }
      }
    }
    NavigableMap<Integer, Double> costs = new TreeMap<>();
    double sum = 0;
    for (Map.Entry<Integer, double[]> timed : best.entrySet()) {
      costs.put(timed.getKey(), sum);
      sum += Math.log(timed.getValue()[1] / timed.getValue()[0]);
    }
    costs.put(beyond, sum);
    return new Costs(costs, (a, b) -> costs.subMap(Math.min(a, b), Math.max(a, b)).size());
  }

  private static double[] least(double[] a, double[] b) {
    return new double[] {Math.min(a[0], b[0]), Math.min(a[1], b[1])};
  }
}
