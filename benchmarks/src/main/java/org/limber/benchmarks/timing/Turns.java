package org.limber.benchmarks.timing;

import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.limber.Limber;
import org.limber.benchmarks.suites.Suites;
import org.limber.measure.Call;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * The one JMH benchmark. A trial is a row, and each iteration is the next contender's turn, so that
 * a change in the machine's speed falls on all of them alike.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class Turns {
  /** The row's calls, where this JVM has made them already. Otherwise each thread makes its own. */
  static volatile @Nullable Map<String, Call[]> prepared;

  @Param("")
  String workload = "";

  @Param("0")
  int bits;

  /** The contenders' names, between commas, in the order of their turns. */
  @Param("")
  String contenders = "";

  @Param("")
  String backend = "";

  /** Only a label for the saved results. */
  @Param("")
  String cpu = "";

  private Call[][] calls = {};
  private int[] positions = {};
  private int turn;
  private Call[] current = {};
  private int position;

  /** Gets the calls ready. */
  @Setup(Level.Trial)
  public void prepare() {
    if (!Limber.status().backend().equals(backend)) {
      throw new IllegalStateException("the forked JVM does not run the back end " + backend);
    }
    List<String> names = List.of(contenders.split(","));
    Map<String, Call[]> byName = prepared;
    if (byName == null) {
      synchronized (Turns.class) {
        byName = Suites.workload(workload).prepare(bits, names);
      }
    }
    calls = names.stream().map(byName::get).toArray(Call[][]::new);
    positions = new int[calls.length];
  }

  /** Takes up a contender's operands where its last turn left them. */
  @Setup(Level.Iteration)
  public void startTurn() {
    current = calls[turn];
    position = positions[turn];
  }

  /** Makes one call, on the next operands. */
  @Benchmark
  public Object call() {
    position = position + 1 < current.length ? position + 1 : 0;
    return current[position].run();
  }

  /** Passes the turn on. */
  @TearDown(Level.Iteration)
  public void endTurn() {
    positions[turn] = position;
    turn = (turn + 1) % calls.length;
  }
}
