package org.limber.cli.tune;

import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.function.IntBinaryOperator;

/**
 * What the values of a threshold cost. Every size counts alike, so a cost is a sum of logarithms of
 * times.
 *
 * @param byValue a value that was not tried costs what the next one up does
 * @param timings how many timings set two values apart
 */
record Costs(NavigableMap<Integer, Double> byValue, IntBinaryOperator timings) {
  /** A generous bound on the error in the ratio of two timings. */
  private static final double NOISE = 0.04;

  /** Returns the cheapest value. */
  int best() {
    return Collections.min(byValue.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  /**
   * Returns the best value if it beats this one by more than noise would, and otherwise this one.
   */
  int improve(int value) {
    int count = timings.applyAsInt(tried(value).getKey(), best());
    return saving(value) > NOISE * Math.sqrt(count) ? best() : value;
  }

  /**
   * Returns the mean share of the time that the best value saves, where it differs from this one.
   */
  double gain(int value) {
    int count = Math.max(1, timings.applyAsInt(tried(value).getKey(), best()));
    return 1 - Math.exp(-saving(value) / count);
  }

  private double saving(int value) {
    return tried(value).getValue() - tried(best()).getValue();
  }

  private Map.Entry<Integer, Double> tried(int value) {
    return Objects.requireNonNullElse(byValue.ceilingEntry(value), byValue.lastEntry());
  }
}
