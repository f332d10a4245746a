package org.limber.measure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One operation to time: its name, operands, sizes, contenders and floors. At one size it makes one
 * row of a table.
 *
 * @param <T> one set of operands
 */
public final class Workload<T> {
  // A branch predictor learns some tens of thousands of outcomes, and an operand gives about one
  // for each bit at most. So a row has this many bits of operands to go round.
  private static final int BITS_IN_ROTATION = 1 << 19;
  private static final int FEWEST_OPERANDS = 2;
  private static final int MOST_OPERANDS = 4096;

  private final String name;
  private final Function<Draw, T> operands;
  private final List<Integer> sizes = new ArrayList<>();
  private final Map<Contender, Function<T, Call>> contenders = new LinkedHashMap<>();
  private final List<Floor> floors = new ArrayList<>();
  private int mostOperands = MOST_OPERANDS;
  private boolean anySize;
  private boolean sharing;

  private Workload(String name, Function<Draw, T> operands) {
    this.name = name;
    this.operands = operands;
  }

  /**
   * Starts a declaration whose operands exist only at the declared sizes, as keys or groups do. The
   * name is unique among all suites, and is safe in a file's name.
   */
  public static <T> Workload<T> of(String name, Function<Draw, T> operands) {
    return new Workload<>(name, operands);
  }

  /**
   * Starts a declaration whose operands can be drawn at any size from 8 bits, as the sweep does.
   */
  public static <T> Workload<T> atAnySize(String name, Function<Draw, T> operands) {
    Workload<T> workload = of(name, operands);
    workload.anySize = true;
    return workload;
  }

  /** Limits the sets of operands in rotation, where a set is a batch or is slow to make. */
  public Workload<T> rotating(int sets) {
    mostOperands = Math.min(mostOperands, sets);
    return this;
  }

  /** Says that the calls share a process or a setting, and so suit no second thread or JVM. */
  public Workload<T> sharingState() {
    sharing = true;
    return this;
  }

  /** Adds sizes in bits, which are timed unless the user names others. */
  public Workload<T> at(int... bits) {
    Arrays.stream(bits).forEach(sizes::add);
    return this;
  }

  /**
   * Adds a contender, or replaces its call. Only the call that {@code prepare} returns is timed.
   */
  public Workload<T> by(Contender contender, Function<T, Call> prepare) {
    contenders.put(contender, prepare);
    return this;
  }

  /** Adds floors. All that apply to a row must hold. */
  public Workload<T> mustReach(Floor... more) {
    floors.addAll(List.of(more));
    return this;
  }

  /** Returns the name. */
  public String name() {
    return name;
  }

  /** Returns the declared sizes. */
  public List<Integer> sizes() {
    return List.copyOf(sizes);
  }

  /** Returns whether operands exist at sizes other than the declared ones. */
  public boolean takesAnySize() {
    return anySize;
  }

  /** Returns whether {@link #sharingState} was declared. */
  public boolean sharesState() {
    return sharing;
  }

  /** Returns the contenders, installed or not. */
  public List<Contender> contenders() {
    return List.copyOf(contenders.keySet());
  }

  /** Returns the contenders' names, in the order of their declaration. */
  public List<String> contenderNames() {
    return contenders.keySet().stream().map(Contender::name).toList();
  }

  /** Returns the floors that apply to one row. */
  public List<Floor> floors(String backend, int bits) {
    return floors.stream().filter(floor -> floor.scope().test(backend, bits)).toList();
  }

  /** Returns the names of the contenders that can run at a size. */
  public List<String> contendersAt(int bits) {
    return contenders.keySet().stream()
        .filter(contender -> contender.installed().getAsBoolean() && bits <= contender.maxBits())
        .map(Contender::name)
        .toList();
  }

  /** Returns the named contenders' calls, by name, on operands that are the same in every run. */
  public Map<String, Call[]> prepare(int bits, List<String> names) {
    int count = Math.min(mostOperands, Math.max(FEWEST_OPERANDS, BITS_IN_ROTATION / bits));
    return prepare(bits, names, count);
  }

  private Map<String, Call[]> prepare(int bits, List<String> names, int count) {
    Draw draw = new Draw(bits, new Random(bits));
    List<T> sets = Stream.generate(() -> operands.apply(draw)).limit(count).toList();
    Map<String, Call[]> calls = new LinkedHashMap<>();
    contenders.forEach(
        (contender, prepare) -> {
          if (names.contains(contender.name())) {
            calls.put(contender.name(), sets.stream().map(prepare).toArray(Call[]::new));
          }
        });
    return calls;
  }

  /** Returns one contender's call on the first set of operands. */
  public Call prepareOne(int bits, String name) {
    return Objects.requireNonNull(prepare(bits, List.of(name), 1).get(name))[0];
  }
}
