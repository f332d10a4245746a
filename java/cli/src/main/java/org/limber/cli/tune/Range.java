package org.limber.cli.tune;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The lengths worth trying.
 *
 * @param from the least
 * @param to the greatest
 */
record Range(int from, int to) {
  /** Returns lengths that grow by about this factor. */
  List<Integer> steps(double factor) {
    return IntStream.iterate(from, n -> n <= to, n -> Math.max(n + 1, (int) (n * factor)))
        .boxed()
        .toList();
  }
}
