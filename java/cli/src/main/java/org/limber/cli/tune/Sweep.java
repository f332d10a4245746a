package org.limber.cli.tune;

import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.limber.cli.timing.Race;
import org.limber.internal.tuning.Thresholds;

/**
 * Times whole operations under each value in turn. This suits a threshold deep inside a recursion,
 * whose lengths no operand sets directly.
 *
 * @param name the threshold's
 * @param values the values to try, beside the present one
 * @param lengths the operands' lengths in limbs
 * @param work what is timed
 */
record Sweep(String name, Range values, Range lengths, Work<?> work) implements Probe {
  private static final double VALUE_GROWTH = 1.4;
  private static final double LENGTH_GROWTH = 1.3;

  @Override
  public Costs measure(Thresholds table, Race race) {
    List<Integer> tried =
        Stream.concat(values.steps(VALUE_GROWTH).stream(), Stream.of(table.get(name)))
            .distinct()
            .toList();
    List<Integer> sizes = lengths.steps(LENGTH_GROWTH);
    NavigableMap<Integer, Double> costs = new TreeMap<>();
    for (int limbs : sizes) {
      double[] nanos = work.time(table, race, limbs, name, tried);
      for (int i = 0; i < nanos.length; i++) {
        costs.merge(tried.get(i), Math.log(nanos[i]), Double::sum);
      }
    }
    return new Costs(costs, (a, b) -> sizes.size());
  }
}
