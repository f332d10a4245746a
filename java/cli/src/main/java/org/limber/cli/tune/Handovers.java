package org.limber.cli.tune;

import static org.limber.internal.integer.NativeMath.IN_FORCE;
import static org.limber.measure.Contender.LIMBER;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.limber.measure.Call;
import org.limber.measure.Draw;
import org.limber.measure.Operations;
import org.limber.measure.Pair;
import org.limber.measure.Workload;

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

  /** Each workload keeps the JDK's call, and has Limber's replaced by one that is always native. */
  static List<Probe> all() {
    return List.of(
        handover(600, Operations.multiply("multiply", Pair::balanced), Handovers::multiply),
        handover(
            400,
            Operations.multiply("multiply_shorter", Handovers::shortAndLong).rotating(16),
            Handovers::multiply),
        handover(600, Operations.square("square"), x -> () -> IN_FORCE.square(x)),
        handover(600, Operations.pow("pow", EXPONENT), x -> () -> IN_FORCE.pow(x, EXPONENT)),
        handover(
            100,
            Operations.divide("divide", Pair::dividendAndDivisor),
            p -> () -> IN_FORCE.divideAndRemainder(p.x(), p.y())),
        handover(50, Operations.gcd("gcd", Pair::balanced), p -> () -> IN_FORCE.gcd(p.x(), p.y())),
        handover(
            50,
            Operations.modInverse("inverse", Pair::coprime),
            p -> () -> IN_FORCE.modInverse(p.x(), p.y())),
        handover(50, Operations.sqrt("sqrt"), x -> () -> IN_FORCE.sqrt(x)),
        handover(50, Operations.toText("format", 10), x -> () -> IN_FORCE.format(x, 10)),
        handover(100, Operations.parse("parse", 10), text -> () -> parse(text)));
  }

  private static Pair shortAndLong(Draw draw) {
    return new Pair(draw.number(), draw.number(1 << 16));
  }

  private static Call multiply(Pair p) {
    return () -> IN_FORCE.multiply(p.x(), p.y());
  }

  private static BigInteger parse(String text) {
    return Objects.requireNonNull(
        IN_FORCE.parse(text.getBytes(StandardCharsets.ISO_8859_1), 0, 10, false));
  }

  private static <T> Probe handover(int mostWords, Workload<T> work, Function<T, Call> inNative) {
    work.rotating(Work.MOST_SETS).by(LIMBER, inNative);
    // A length stands for 32 sizes, and the middle one is timed.
    int toMiddle = (BY_FULL_WORDS.contains(work.name()) ? 1 : -1) * Integer.SIZE / 2;
    return new Crossing(
        "native_" + work.name(),
        new Range(1, mostWords),
        (table, race, words) -> {
          if (words == 1) {
            WARM_UP_WORDS.forEach(
                n -> race.warmUp(work, n * Integer.SIZE + toMiddle, WARM_UP_RACES));
          }
          double[] jdkThenNative = race.run(work, words * Integer.SIZE + toMiddle);
          return new double[] {jdkThenNative[1], jdkThenNative[0]};
        });
  }
}
