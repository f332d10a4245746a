package org.limber.benchmarks.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.limber.benchmarks.peers.NativeMemory;
import org.limber.measure.Call;
import org.limber.measure.Contender;
import org.limber.measure.Workload;

/**
 * Draws sizes for one workload, evenly on a logarithmic scale. It climbs to each by single calls at
 * smaller sizes, and so learns who would take too long there without waiting for them.
 */
final class SizeDraw {
  private static final int FEWEST_BITS = 8;
  private static final int MOST_BITS = 10_000_000;

  // No workload's time grows faster than this power of its size, bar the search for primes.
  private static final int STEEPEST_GROWTH = 3;

  private final Workload<?> workload;
  private final double callLimitNanos;
  private int ceiling = MOST_BITS;

  /** A size, and the contenders whose calls keep within the limit there. Limber is among them. */
  record Pick(int bits, List<String> contenders) {}

  SizeDraw(Workload<?> workload, double callLimitNanos) {
    this.workload = workload;
    this.callLimitNanos = callLimitNanos;
  }

  Workload<?> workload() {
    return workload;
  }

  Pick next(Random random) {
    List<Integer> rungs = ladder(random);
    List<String> running = new ArrayList<>(workload.contendersAt(rungs.get(0)));
    for (int i = 1; i < rungs.size(); i++) {
      int bits = rungs.get(i - 1);
      double allowed = callLimitNanos / Math.pow((double) rungs.get(i) / bits, STEEPEST_GROWTH);
      running.retainAll(workload.contendersAt(rungs.get(i)));
      running.removeIf(contender -> takesLonger(bits, contender, allowed));
      if (!running.contains(Contender.LIMBER.name())) {
        ceiling = rungs.get(i) - 1;
        return next(random);
      }
    }
    return new Pick(rungs.get(rungs.size() - 1), running);
  }

  /** Returns ascending sizes that end at a random one. */
  private List<Integer> ladder(Random random) {
    if (!workload.takesAnySize()) {
      List<Integer> all = workload.sizes().stream().sorted().toList();
      int within = (int) Math.max(1, all.stream().filter(bits -> bits <= ceiling).count());
      return all.subList(0, 1 + random.nextInt(within));
    }
    int top = (int) (FEWEST_BITS * Math.pow((ceiling + 1.0) / FEWEST_BITS, random.nextDouble()));
    return IntStream.iterate(top, bits -> bits >= FEWEST_BITS, bits -> bits / 2)
        .sorted()
        .boxed()
        .toList();
  }

  // The second try tells a slow call from one that had to load or link something.
  private boolean takesLonger(int bits, String contender, double nanos) {
    Call call = workload.prepareOne(bits, contender);
    boolean longer = IntStream.range(0, 2).allMatch(attempt -> call.nanos() > nanos);
    NativeMemory.release();
    return longer;
  }
}
