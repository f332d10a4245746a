package org.limber.cli.compare;

import static org.limber.measure.Operations.divide;
import static org.limber.measure.Operations.gcd;
import static org.limber.measure.Operations.isProbablePrime;
import static org.limber.measure.Operations.modInverse;
import static org.limber.measure.Operations.modPow;
import static org.limber.measure.Operations.multiply;
import static org.limber.measure.Operations.parse;
import static org.limber.measure.Operations.sqrt;
import static org.limber.measure.Operations.square;
import static org.limber.measure.Operations.toText;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.limber.algorithm.Division;
import org.limber.algorithm.Exponentiation;
import org.limber.algorithm.Gcd;
import org.limber.algorithm.Multiplication;
import org.limber.algorithm.Reduction;
import org.limber.measure.Contender;
import org.limber.measure.Draw;
import org.limber.measure.Pair;
import org.limber.measure.Power;
import org.limber.measure.Workload;

/**
 * What one table compares.
 *
 * @param columns the headings of the workload's contenders; the others are measured against the
 *     first
 */
record Operation(Workload<?> workload, Sizes sizes, List<String> columns) {
  /**
   * Sizes in bits.
   *
   * @param usual those that are timed unless the user names others
   * @param most the largest at which the slowest call takes no more than about a minute
   */
  record Sizes(List<Integer> usual, int most) {
    static Sizes growing(int factor, int last, int most) {
      return new Sizes(
          IntStream.iterate(256, n -> n <= last, n -> n * factor).boxed().toList(), most);
    }
  }

  private static final Sizes LONG = Sizes.growing(4, 1 << 20, 1 << 24);
  private static final Sizes QUADRATIC = Sizes.growing(4, 1 << 16, 1 << 20);
  private static final Sizes CUBIC = Sizes.growing(2, 1 << 12, 1 << 15);
  private static final int CERTAINTY = 100;

  static List<Operation> againstJdk() {
    return List.of(
        pair(modPow("modPow", Power::fullLength), CUBIC),
        pair(multiply("multiply", Pair::balanced), LONG),
        pair(square("square"), LONG),
        pair(divide("divide", Pair::dividendAndDivisor), LONG),
        pair(gcd("gcd", Pair::balanced), QUADRATIC),
        pair(modInverse("modInverse", Pair::coprime), QUADRATIC),
        pair(sqrt("sqrt"), Sizes.growing(4, 1 << 14, 1 << 17)),
        pair(
            isProbablePrime("isProbablePrime", CERTAINTY, Draw::prime).rotating(1),
            Sizes.growing(2, 1 << 11, 1 << 12)),
        pair(toText("toString", 10), LONG),
        pair(parse("parse", 10), Sizes.growing(4, 1 << 18, 1 << 22)));
  }

  static List<Operation> ofAlgorithms() {
    Multiplication[] products = Multiplication.values();
    Gcd[] extended = Arrays.stream(Gcd.values()).filter(Gcd::hasExtendedForm).toArray(Gcd[]::new);
    return List.of(
        family("multiply", Pair::balanced, LONG, products, (by, p) -> by.multiply(p.x(), p.y())),
        family("square", Draw::number, LONG, products, Multiplication::square),
        family("lowHalf", Pair::balanced, LONG, products, (by, p) -> by.lowHalf(p.x(), p.y())),
        family(
            "divide",
            Pair::dividendAndDivisor,
            LONG,
            Division.values(),
            (by, p) -> by.divideAndRemainder(p.x(), p.y())),
        family(
            "gcd",
            Pair::balanced,
            Sizes.growing(4, 1 << 18, 1 << 21),
            Gcd.values(),
            (by, p) -> by.gcd(p.x(), p.y())),
        family(
            "extendedGcd",
            Pair::balanced,
            QUADRATIC,
            extended,
            (by, p) -> by.extendedGcd(p.x(), p.y())),
        family(
            "modPow",
            Power::fullLength,
            CUBIC,
            Exponentiation.values(),
            (by, p) -> by.modPow(p.base(), p.exponent(), p.modulus(), Reduction.MONTGOMERY)),
        family(
            "reduction",
            Power::shortExponent,
            QUADRATIC,
            Reduction.values(),
            (by, p) ->
                Exponentiation.SLIDING_WINDOW.modPow(p.base(), p.exponent(), p.modulus(), by)));
  }

  String name() {
    return workload.name();
  }

  private static Operation pair(Workload<?> workload, Sizes sizes) {
    return new Operation(workload, sizes, List.of("JDK", "Limber"));
  }

  private static <E extends Enum<E>, T> Operation family(
      String name,
      Function<Draw, T> operands,
      Sizes sizes,
      E[] algorithms,
      BiFunction<E, T, Object> call) {
    Workload<T> workload = Workload.atAnySize(name, operands);
    for (E by : algorithms) {
      workload.by(Contender.named(by.name()), x -> () -> call.apply(by, x));
    }
    return new Operation(workload, sizes, workload.contenderNames());
  }
}
