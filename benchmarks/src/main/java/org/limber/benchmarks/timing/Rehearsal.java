package org.limber.benchmarks.timing;

import java.util.HashMap;
import java.util.Map;
import org.limber.benchmarks.workload.Call;

/** Runs a row's contenders before they are timed, and compares their results. */
final class Rehearsal {
  private static final long BUDGET_NANOS = 20_000_000;

  // A first call also pays for loading and linking, which only a call this long can hide.
  private static final long LONG_CALL_NANOS = 500_000_000;

  private Rehearsal() {}

  /**
   * Goes through the operands for as long as the budget lasts.
   *
   * @return each contender's least time for a call, in nanoseconds
   * @throws IllegalStateException if two contenders disagree
   */
  static Map<String, Long> run(Map<String, Call[]> calls) {
    Map<String, Long> nanos = new HashMap<>();
    int count = calls.values().iterator().next().length;
    long start = System.nanoTime();
    for (int i = 0; i < count; i++) {
      if (System.nanoTime() - start > (i < 2 ? LONG_CALL_NANOS : BUDGET_NANOS) && i > 0) {
        break;
      }
      compare(calls, i, nanos);
    }
    return nanos;
  }

  private static void compare(Map<String, Call[]> calls, int index, Map<String, Long> nanos) {
    Map<Object, String> answers = new HashMap<>();
    calls.forEach(
        (name, row) -> {
          long start = System.nanoTime();
          Object answer = row[index].answer();
          nanos.merge(name, System.nanoTime() - start, Math::min);
          answers.merge(answer, name, (others, next) -> others + " = " + next);
        });
    if (answers.size() > 1) {
      throw new IllegalStateException(
          "the results for operands " + index + " differ: " + String.join(" / ", answers.values()));
    }
  }
}
