package org.limber.cli.tune;

import static org.limber.cli.timing.Shape.COPRIME;
import static org.limber.cli.timing.Shape.DIVISION;
import static org.limber.cli.timing.Shape.LONG_A;
import static org.limber.cli.timing.Shape.PAIR;
import static org.limber.cli.timing.Shape.TEXT;
import static org.limber.internal.integer.NativeMath.IN_FORCE;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.limber.cli.timing.Contender;
import org.limber.cli.timing.Operands;
import org.limber.cli.timing.Shape;

/** How to measure the lengths, in 32-bit words, from which native code beats the JDK's. */
final class Handovers {
  private static final int WARM_UP_RACES = 5;

  /** The JDK has other code for each of these lengths. */
  private static final List<Integer> WARM_UP_WORDS = List.of(1, 3, 32, 128);

  /** These rows count full words, and the others count the top word however short it is. */
  private static final Set<String> BY_FULL_WORDS = Set.of("gcd", "inverse");

  /** The threshold of powers goes by the length of the result. */
  private static final int EXPONENT = 5;

  private Handovers() {}

  static List<Probe> all() {
    return List.of(
        handover(
            "multiply",
            600,
            PAIR,
            x -> x.a().multiply(x.b()),
            x -> IN_FORCE.multiply(x.a(), x.b())),
        handover(
            "multiply_shorter",
            400,
            LONG_A,
            x -> x.b().multiply(x.a()),
            x -> IN_FORCE.multiply(x.a(), x.b())),
        handover("square", 600, PAIR, x -> x.a().multiply(x.a()), x -> IN_FORCE.square(x.a())),
        handover(
            "pow", 600, PAIR, x -> base(x).pow(EXPONENT), x -> IN_FORCE.pow(base(x), EXPONENT)),
        handover(
            "divide",
            100,
            DIVISION,
            x -> x.a().divideAndRemainder(x.b()),
            x -> IN_FORCE.divideAndRemainder(x.a(), x.b())),
        handover("gcd", 50, PAIR, x -> x.a().gcd(x.b()), x -> IN_FORCE.gcd(x.a(), x.b())),
        handover(
            "inverse",
            50,
            COPRIME,
            x -> x.a().modInverse(x.b()),
            x -> IN_FORCE.modInverse(x.a(), x.b())),
        handover("sqrt", 50, PAIR, x -> x.a().sqrt(), x -> IN_FORCE.sqrt(x.a())),
        handover("format", 50, PAIR, x -> x.a().toString(), x -> IN_FORCE.format(x.a(), 10)),
        handover("parse", 100, TEXT, x -> new BigInteger(x.text()), Handovers::parse));
  }

  /** Both sides pay for this shift. */
  private static BigInteger base(Operands x) {
    int bits = x.b().bitLength();
    return x.b().shiftRight(bits - bits / EXPONENT);
  }

  private static Object parse(Operands x) {
    return Objects.requireNonNull(
        IN_FORCE.parse(x.text().getBytes(StandardCharsets.ISO_8859_1), 0, 10, false));
  }

  private static Probe handover(
      String name,
      int mostWords,
      Shape shape,
      Function<Operands, Object> jdk,
      Function<Operands, Object> limber) {
    List<Contender> both =
        List.of(new Contender("native code", limber), new Contender("the JDK", jdk));
    // A length stands for 32 sizes, and the middle one is timed.
    int toMiddle = (BY_FULL_WORDS.contains(name) ? 1 : -1) * Integer.SIZE / 2;
    return new Crossing(
        "native_" + name,
        new Range(1, mostWords),
        (table, race, words) -> {
          if (words == 1) {
            WARM_UP_WORDS.forEach(
                n -> race.warmUp(shape, n * Integer.SIZE + toMiddle, both, WARM_UP_RACES));
          }
          return race.run(shape, words * Integer.SIZE + toMiddle, both);
        });
  }
}
