package org.limber.cli.tune;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.limber.cli.timing.Contender;
import org.limber.cli.timing.Operands;
import org.limber.cli.timing.Race;
import org.limber.cli.timing.Shape;
import org.limber.internal.integer.NamedMath;
import org.limber.internal.integer.NativeMath;
import org.limber.internal.tuning.Thresholds;

/**
 * A native operation that a threshold of the C core affects.
 *
 * @param shape its operands
 * @param call does it under one table
 * @param setting changes the other rows that would hide the threshold
 */
record Work(
    Shape shape, BiFunction<NamedMath, Operands, Object> call, UnaryOperator<Thresholds> setting) {
  static Work of(Shape shape, BiFunction<NativeMath, Operands, Object> call) {
    return named(shape, (math, x) -> call.apply(math.general(), x));
  }

  static Work named(Shape shape, BiFunction<NamedMath, Operands, Object> call) {
    return new Work(shape, call, table -> table);
  }

  /** Returns this work with the algorithms of these rows switched off. */
  Work without(String... names) {
    Work work = this;
    for (String name : names) {
      work = work.given(name, Thresholds.NEVER);
    }
    return work;
  }

  Work given(String name, int value) {
    return new Work(shape, call, table -> setting.apply(table).with(name, value));
  }

  /** Returns the time under each value of one row. */
  double[] time(Thresholds table, Race race, int limbs, String name, List<Integer> values) {
    List<Contender> contenders = new ArrayList<>();
    for (int value : values) {
      NamedMath math = NamedMath.under(setting.apply(table).with(name, value));
      contenders.add(new Contender(name + " = " + value, x -> call.apply(math, x)));
    }
    return race.run(shape, limbs * Long.SIZE, contenders);
  }
}
