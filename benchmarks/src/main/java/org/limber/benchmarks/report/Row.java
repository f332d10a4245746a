package org.limber.benchmarks.report;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import org.limber.measure.Contender;
import org.limber.measure.Floor;

/**
 * The measured times of one workload at one size.
 *
 * @param nanos each contender's time for a call, by name; Limber's is always there
 * @param floors the floors that apply to this row
 */
public record Row(
    Setting setting, String workload, int bits, Map<String, Double> nanos, List<Floor> floors) {
  /** What a row was measured on. Rows share a table only if they share this. */
  public record Setting(String cpu, String backend, String jdk, Condition condition) {
    /** Returns all but the CPU. */
    public String brief() {
      return backend + ", JDK " + jdk + condition.suffix;
    }

    @Override
    public String toString() {
      return cpu + ", back end " + brief();
    }
  }

  /** How the calls were made. */
  public enum Condition {
    ONE_THREAD(""),
    TWO_THREADS(", two threads"),
    FIRST_CALL(", first call");

    private final String suffix;

    Condition(String suffix) {
      this.suffix = suffix;
    }
  }

  /** How a row stands against its floors. */
  enum Verdict {
    NO_FLOOR,
    HOLDS,
    /** No floor is missed, but a rival that one names was not timed. */
    INCOMPLETE,
    SHORT
  }

  /**
   * Returns the time that stands for a contender's turns: the lower quartile. Whatever disturbs a
   * turn makes it longer, and the very best turn may have had easy operands.
   */
  static double typical(double... turns) {
    return Arrays.stream(turns).sorted().toArray()[(turns.length - 1) / 4];
  }

  double limberNanos() {
    return Objects.requireNonNull(nanos.get(Contender.LIMBER.name()));
  }

  /** Returns the timed contenders other than Limber. */
  List<String> rivals() {
    return nanos.keySet().stream().filter(name -> !name.equals(Contender.LIMBER.name())).toList();
  }

  /** Returns how many times as fast as a timed rival Limber is. */
  double ratio(String rival) {
    return Objects.requireNonNull(nanos.get(rival)) / limberNanos();
  }

  /** Returns the ratio to the fastest timed rival. */
  OptionalDouble ratioToFastest() {
    return rivals().stream().mapToDouble(this::ratio).min();
  }

  /** Returns the time that the tightest floor allows, over Limber's time: under 1 is short. */
  OptionalDouble margin() {
    return floors.stream()
        .flatMapToDouble(
            floor ->
                floor.rivals().stream()
                    .map(nanos::get)
                    .filter(Objects::nonNull)
                    .mapToDouble(floor::allowedNanos))
        .map(allowed -> allowed / limberNanos())
        .min();
  }

  /** Returns whether the row misses a floor. */
  public boolean isShort() {
    return margin().orElse(1) < 1;
  }

  Verdict verdict() {
    if (floors.isEmpty()) {
      return Verdict.NO_FLOOR;
    }
    if (isShort()) {
      return Verdict.SHORT;
    }
    boolean complete = floors.stream().allMatch(f -> nanos.keySet().containsAll(f.rivals()));
    return complete ? Verdict.HOLDS : Verdict.INCOMPLETE;
  }
}
