package org.limber.cli.tune;

import static org.limber.internal.tuning.Thresholds.NEVER;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.limber.Limber;
import org.limber.algorithm.Exponentiation;
import org.limber.algorithm.Reduction;
import org.limber.internal.integer.NativeMath;
import org.limber.measure.Draw;
import org.limber.measure.Pair;
import org.limber.measure.Power;

/** How to measure each threshold of the C core. A family comes after those that it calls. */
final class Probes {
  /** A gcd passes through every length, so a step is timed from this far above its own to below. */
  private static final double GCD_SPREAD = 1.15;

  private Probes() {}

  static List<Probe> all() {
    Work<?> multiply = Work.of(Pair::balanced, (math, p) -> math.multiply(p.x(), p.y()));
    return Stream.of(
            List.of(transforms(multiply.given("mul_ntt", 1))),
            products("mul", multiply),
            products("sqr", Work.of(Draw::number, NativeMath::square)),
            partialProducts(),
            quotients(),
            divisors(),
            rest(),
            Handovers.all())
        .flatMap(List::stream)
        .toList();
  }

  /** This one goes by the length of the product. */
  private static Probe transforms(Work<?> multiply) {
    String name = "mul_ntt_primes";
    Crossing.Duel duel =
        (table, race, length) -> multiply.time(table, race, length / 2, name, List.of(1, NEVER));
    return new Crossing(name, new Range(128, 16_000), duel).optional();
  }

  private static List<Probe> products(String group, Work<?> work) {
    String ntt = group + "_ntt";
    String toom3 = group + "_toom3";
    String karatsuba = group + "_karatsuba";
    return List.of(
        crossing(group + "_comba", 2, 80, work.without(karatsuba, toom3, ntt)).optional(),
        crossing(karatsuba, 8, 800, work.without(toom3, ntt)),
        crossing(toom3, 40, 3000, work.without(ntt)),
        crossing(ntt, 40, 4000, work));
  }

  private static List<Probe> partialProducts() {
    Work<?> low =
        Work.named(Pair::balanced, (math, p) -> math.multiplyLow(p.x(), p.y(), p.x().bitLength()));
    Work<?> byInverse =
        Work.of(Pair::dividendAndDivisor, Probes::divide)
            .given("div_barrett", 1)
            .given("div_newton", 1);
    return List.of(
        crossing("mul_split_band", 16, 1500, low.without("mul_ntt_band")),
        crossing("mul_ntt_band", 40, 4000, low),
        new Sweep("mul_ntt_wrap", new Range(50, 1200), new Range(80, 1200), byInverse));
  }

  private static List<Probe> quotients() {
    Work<?> divide = Work.of(Pair::dividendAndDivisor, Probes::divide);
    Work<?> barrett =
        Work.named(
            Power::shortExponent,
            (math, p) ->
                math.modPow(
                    Exponentiation.SLIDING_WINDOW,
                    Reduction.BARRETT,
                    p.base(),
                    p.exponent(),
                    p.modulus()));
    return List.of(
        crossing(
            "div_limb_folding",
            2,
            200,
            Work.of(
                draw -> new Pair(draw.number(), draw.number(Long.SIZE)),
                (math, p) -> math.remainder(p.x(), p.y()))),
        crossing("div_vector", 2, 64, divide.without("div_burnikel_ziegler", "div_barrett"))
            .optional(),
        crossing("div_burnikel_ziegler", 8, 2000, divide.without("div_barrett")),
        new Sweep(
            "div_newton_inverse",
            new Range(20, 1200),
            new Range(300, 2400),
            divide.given("div_barrett", 1).given("div_newton", 1)),
        crossing("div_barrett", 8, 2000, barrett.given("div_newton", 1)),
        crossing("div_newton", 100, 8000, divide),
        crossing(
            "div_newton_2adic",
            4,
            1500,
            Work.named(
                Draw::odd, (math, m) -> math.prepareReducer(Reduction.RECURSIVE_MONTGOMERY, m))),
        crossing(
            "div_exact_by_remainder",
            2,
            1500,
            Work.of(
                Pair::multipleAndDivisor,
                (math, p) -> Objects.requireNonNull(math.divideExact(p.x(), p.y())))));
  }

  private static List<Probe> divisors() {
    Work<?> gcd = Work.of(Pair::balanced, (math, p) -> math.gcd(p.x(), p.y()));
    Work<?> inverse = Work.of(Pair::coprime, (math, p) -> math.modInverse(p.x(), p.y()));
    return List.of(
        crossing("gcd_binary", 1, 8, GCD_SPREAD, gcd),
        crossing("gcd_double_lehmer", 2, 1000, GCD_SPREAD, gcd.without("gcd_half")),
        crossing("gcd_lehmer", 2, 100, GCD_SPREAD, gcd).optional(),
        crossing("gcd_generalized_binary", 2, 100, GCD_SPREAD, gcd).optional(),
        crossing(
            "gcd_extended_double_lehmer",
            2,
            1000,
            GCD_SPREAD,
            inverse.without("gcd_extended_half")),
        new Sweep(
            "gcd_half_recursion",
            new Range(20, 500),
            new Range(1000, 2500),
            gcd.given("gcd_half", 300)),
        crossing("gcd_half", 100, 4000, GCD_SPREAD, gcd),
        crossing("gcd_extended_half", 50, 3000, inverse));
  }

  private static List<Probe> rest() {
    Work<?> power =
        Work.of(
            Power::shortExponent, (math, p) -> math.modPow(p.base(), p.exponent(), p.modulus()));
    Work<?> parse =
        Work.of(
            draw -> Limber.toString(draw.number()).getBytes(StandardCharsets.ISO_8859_1),
            (math, text) -> Objects.requireNonNull(math.parse(text, 0, 10, false)));
    Work<?> root = Work.of(draw -> draw.number(2 * draw.bits()), NativeMath::sqrtAndRemainder);
    // Moduli of up to 256 limbs have a timing promise, and no threshold touches them.
    return List.of(
        crossing("mod_recursive_montgomery", 257, 2000, power.without("mod_barrett")),
        crossing("mod_barrett", 257, 3000, power.given("mod_recursive_montgomery", 1)),
        crossing("root_vector", 2, 64, root.without("root_karatsuba")).optional(),
        crossing("root_karatsuba", 3, 1024, root),
        new Sweep(
            "radix_format_halves",
            new Range(4, 200),
            new Range(12, 400),
            Work.of(Draw::number, (math, n) -> math.format(n, 10))),
        new Sweep("radix_parse_halves", new Range(4, 400), new Range(12, 800), parse));
  }

  private static Object divide(NativeMath math, Pair p) {
    return math.divideAndRemainder(p.x(), p.y());
  }

  /** Times one level of the later algorithm against none. */
  private static Crossing crossing(String name, int from, int to, Work<?> work) {
    return crossing(name, from, to, 1, work);
  }

  private static Crossing crossing(String name, int from, int to, double spread, Work<?> work) {
    return new Crossing(
        name,
        new Range(from, to),
        (table, race, length) -> {
          List<Integer> values = List.of((int) Math.round(length / spread), NEVER);
          return work.time(table, race, (int) Math.round(length * spread), name, values);
        });
  }
}
