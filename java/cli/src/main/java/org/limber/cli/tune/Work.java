package org.limber.cli.tune;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.limber.cli.timing.Race;
import org.limber.internal.integer.NamedMath;
import org.limber.internal.integer.NativeMath;
import org.limber.internal.tuning.Thresholds;
import org.limber.measure.Contender;
import org.limber.measure.Draw;
import org.limber.measure.Workload;

/**
 * A native operation that a threshold of the C core affects.
 *
 * @param operands draws one set of its operands
 * @param call does it under one table
 * @param setting changes the other rows that would hide the threshold
 */
record Work<T>(
    Function<Draw, T> operands,
    BiFunction<NamedMath, T, Object> call,
    UnaryOperator<Thresholds> setting) {
  /** Thousands of short races must not spend their time on drawing operands. */
  static final int MOST_SETS = 512;

  static <T> Work<T> of(Function<Draw, T> operands, BiFunction<NativeMath, T, Object> call) {
    return named(operands, (math, x) -> call.apply(math.general(), x));
  }

  static <T> Work<T> named(Function<Draw, T> operands, BiFunction<NamedMath, T, Object> call) {
    return new Work<>(operands, call, table -> table);
  }

  /** Returns this work with the algorithms of these rows switched off. */
  Work<T> without(String... names) {
    Work<T> work = this;
    for (String name : names) {
      work = work.given(name, Thresholds.NEVER);
    }
    return work;
  }

  Work<T> given(String name, int value) {
    return new Work<>(operands, call, table -> setting.apply(table).with(name, value));
  }

  /** Returns the time under each value of one row. The values differ. */
  double[] time(Thresholds table, Race race, int limbs, String name, List<Integer> values) {
    Workload<T> workload = Workload.atAnySize(name, operands).rotating(MOST_SETS);
    for (int value : values) {
      NamedMath math = NamedMath.under(setting.apply(table).with(name, value));
      workload.by(Contender.named(name + " at " + value), x -> () -> call.apply(math, x));
    }
    return race.run(workload, limbs * Long.SIZE);
  }
}
