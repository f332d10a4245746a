package org.limber.measure;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Runs contenders before they are timed, and compares their results. */
public final class Agreement {
  // A first call also pays for loading and linking, which only a call this long can hide.
  private static final long LONG_CALL_NANOS = 500_000_000;

  /** The contenders that gave one answer. */
  private record Party(Object answer, List<String> names) {}

  private Agreement() {}

  /**
   * Goes through the sets of operands for as long as the budget lasts.
   *
   * @param calls what {@link Workload#prepare} gave for this size
   * @return each contender's least time for a call, in nanoseconds
   * @throws IllegalStateException if two contenders disagree
   */
  public static Map<String, Long> check(Map<String, Call[]> calls, int bits, Duration budget) {
    Map<String, Long> nanos = new LinkedHashMap<>();
    int sets = calls.values().iterator().next().length;
    long start = System.nanoTime();
    int done = 0;
    do {
      List<Party> parties = run(calls, done++, nanos);
      if (parties.size() > 1) {
        throw new IllegalStateException(
            "The results differ at "
                + bits
                + " bits: "
                + parties.stream().map(p -> String.join(" = ", p.names())).collect(joining(" / ")));
      }
    } while (done < sets
        && System.nanoTime() - start < (done == 1 ? LONG_CALL_NANOS : budget.toNanos()));
    return nanos;
  }

  private static List<Party> run(Map<String, Call[]> calls, int set, Map<String, Long> nanos) {
    List<Party> parties = new ArrayList<>();
    calls.forEach(
        (name, row) -> {
          long start = System.nanoTime();
          Object answer = row[set].answer();
          nanos.merge(name, Math.max(1, System.nanoTime() - start), Math::min);
          if (row[set] instanceof Call.Yardstick) {
            return;
          }
          parties.stream()
              .filter(party -> Objects.deepEquals(party.answer(), answer))
              .findFirst()
              .ifPresentOrElse(
                  party -> party.names().add(name),
                  () -> parties.add(new Party(answer, new ArrayList<>(List.of(name)))));
        });
    return parties;
  }
}
