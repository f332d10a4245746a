package org.limber.cli.compare;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.limber.Limber;
import org.limber.algorithm.Division;
import org.limber.algorithm.Exponentiation;
import org.limber.algorithm.Gcd;
import org.limber.algorithm.Multiplication;
import org.limber.algorithm.Reduction;
import org.limber.cli.timing.Contender;
import org.limber.cli.timing.Operands;
import org.limber.cli.timing.Shape;

/**
 * What one table compares. The others are measured against its first contender.
 *
 * @param name its name on the command line
 * @param shape its operands
 * @param sizes its sizes in bits
 * @param contenders the ways to do it
 */
record Operation(String name, Shape shape, Sizes sizes, List<Contender> contenders) {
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
        pair(
            "modPow",
            Shape.POWER,
            CUBIC,
            x -> x.a().modPow(x.b(), x.modulus()),
            x -> Limber.modPow(x.a(), x.b(), x.modulus())),
        pair(
            "multiply",
            Shape.PAIR,
            LONG,
            x -> x.a().multiply(x.b()),
            x -> Limber.multiply(x.a(), x.b())),
        pair(
            "square",
            Shape.PAIR,
            LONG,
            x -> x.a().multiply(x.a()),
            x -> Limber.multiply(x.a(), x.a())),
        pair(
            "divide",
            Shape.DIVISION,
            LONG,
            x -> x.a().divideAndRemainder(x.b()),
            x -> Limber.divideAndRemainder(x.a(), x.b())),
        pair("gcd", Shape.PAIR, QUADRATIC, x -> x.a().gcd(x.b()), x -> Limber.gcd(x.a(), x.b())),
        pair(
            "modInverse",
            Shape.COPRIME,
            QUADRATIC,
            x -> x.a().modInverse(x.b()),
            x -> Limber.modInverse(x.a(), x.b())),
        pair(
            "sqrt",
            Shape.PAIR,
            Sizes.growing(4, 1 << 14, 1 << 17),
            x -> x.a().sqrt(),
            x -> Limber.sqrt(x.a())),
        pair(
            "isProbablePrime",
            Shape.PRIME,
            Sizes.growing(2, 1 << 11, 1 << 12),
            x -> x.a().isProbablePrime(CERTAINTY),
            x -> Limber.isProbablePrime(x.a(), CERTAINTY)),
        pair("toString", Shape.PAIR, LONG, x -> x.a().toString(), x -> Limber.toString(x.a())),
        pair(
            "parse",
            Shape.TEXT,
            Sizes.growing(4, 1 << 18, 1 << 22),
            x -> new BigInteger(x.text()),
            x -> Limber.parse(x.text())));
  }

  static List<Operation> ofAlgorithms() {
    Gcd[] extended = Arrays.stream(Gcd.values()).filter(Gcd::hasExtendedForm).toArray(Gcd[]::new);
    return List.of(
        family(
            "multiply",
            Shape.PAIR,
            LONG,
            Multiplication.values(),
            (by, x) -> by.multiply(x.a(), x.b())),
        family("square", Shape.PAIR, LONG, Multiplication.values(), (by, x) -> by.square(x.a())),
        family(
            "lowHalf",
            Shape.PAIR,
            LONG,
            Multiplication.values(),
            (by, x) -> by.lowHalf(x.a(), x.b())),
        family(
            "divide",
            Shape.DIVISION,
            LONG,
            Division.values(),
            (by, x) -> by.divideAndRemainder(x.a(), x.b())),
        family(
            "gcd",
            Shape.PAIR,
            Sizes.growing(4, 1 << 18, 1 << 21),
            Gcd.values(),
            (by, x) -> by.gcd(x.a(), x.b())),
        family(
            "extendedGcd",
            Shape.PAIR,
            QUADRATIC,
            extended,
            (by, x) -> by.extendedGcd(x.a(), x.b())),
        family(
            "modPow",
            Shape.POWER,
            CUBIC,
            Exponentiation.values(),
            (by, x) -> by.modPow(x.a(), x.b(), x.modulus(), Reduction.MONTGOMERY)),
        family(
            "reduction",
            Shape.SHORT_POWER,
            QUADRATIC,
            Reduction.values(),
            (by, x) -> Exponentiation.SLIDING_WINDOW.modPow(x.a(), x.b(), x.modulus(), by)));
  }

  List<String> names() {
    return contenders.stream().map(Contender::name).toList();
  }

  private static Operation pair(
      String name,
      Shape shape,
      Sizes sizes,
      Function<Operands, Object> jdk,
      Function<Operands, Object> limber) {
    return new Operation(
        name, shape, sizes, List.of(new Contender("JDK", jdk), new Contender("Limber", limber)));
  }

  private static <E extends Enum<E>> Operation family(
      String name, Shape shape, Sizes sizes, E[] algorithms, BiFunction<E, Operands, Object> call) {
    return new Operation(
        name,
        shape,
        sizes,
        Arrays.stream(algorithms)
            .map(by -> new Contender(by.name(), x -> call.apply(by, x)))
            .toList());
  }
}
