package org.limber.benchmarks.suites;

import static org.limber.benchmarks.peers.Peers.GMP;
import static org.limber.benchmarks.workload.Contender.JDK;
import static org.limber.benchmarks.workload.Contender.LIMBER;
import static org.limber.benchmarks.workload.Floor.NEVER_SLOWER;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import org.limber.Limber;
import org.limber.benchmarks.peers.Gmp;
import org.limber.benchmarks.workload.Contender;
import org.limber.benchmarks.workload.Draw;
import org.limber.benchmarks.workload.Floor;
import org.limber.benchmarks.workload.Pair;
import org.limber.benchmarks.workload.Workload;

/** The static functions of {@code Limber}, from one word to ten million bits. */
final class ArithmeticSuite {
  private static final int[] SIZES = {
    64, 250, 700, 2100, 4500, 9000, 30_000, 100_000, 300_000, 1_000_000, 10_000_000
  };
  private static final int[] FEW_SIZES = {250, 2100, 9000, 100_000, 1_000_000};
  private static final int LARGE = 262_144;

  // The JDK's gcd, inverse and parser are quadratic, and its square root is little better.
  private static final Contender SLOW_JDK = JDK.upTo(100_000);
  private static final Contender FAST_JDK = JDK.upTo(3_000_000);

  private ArithmeticSuite() {}

  static List<Workload<?>> workloads() {
    return List.of(
        held(multiply("multiply", Pair::balanced), 1, 2, 2),
        held(square(), 1, 2, 2),
        held(divide("divide", Pair::dividendAndDivisor), 0.9, 1.3, 2),
        held(gcd("gcd", Pair::balanced), 0.9, 1, 1.5),
        held(modInverse("modInverse", Pair::coprime), 0.9, 1, 1.5),
        held(jacobi(), 0.9, 1, 1.5),
        held(sqrt(), 0.9, 1, 1.5),
        held(toText("toString", 10), 0.9, 1, 1.5),
        held(parse("parse", 10), 0.9, 1, 1.5),
        multiply("multiply-lopsided", Pair::lopsided).at(FEW_SIZES),
        multiply("multiply-negative", draw -> Pair.balanced(draw).negated()).at(FEW_SIZES),
        divide("divide-lopsided", Pair::lopsided).at(FEW_SIZES),
        divide("divide-near", Pair::near).at(FEW_SIZES),
        divide("divide-negative", draw -> Pair.dividendAndDivisor(draw).negated()).at(FEW_SIZES),
        mod("mod", Pair::dividendAndDivisor).at(FEW_SIZES),
        mod("mod-negative", draw -> Pair.dividendAndDivisor(draw).negated()).at(FEW_SIZES),
        divideExact().at(FEW_SIZES),
        gcd("gcd-lopsided", Pair::lopsided).at(FEW_SIZES),
        modInverse("modInverse-negative", draw -> Pair.coprime(draw).negated()).at(FEW_SIZES),
        extendedGcd().at(FEW_SIZES),
        lcm().at(FEW_SIZES),
        pow().at(FEW_SIZES),
        cubeRoot().at(FEW_SIZES),
        toText("toString-hex", 16).at(FEW_SIZES),
        parse("parse-hex", 16).at(FEW_SIZES));
  }

  /** Adds the floors against GMP from 2,048, 8,192 and 262,144 bits. */
  private static Workload<?> held(Workload<?> workload, double small, double medium, double large) {
    if (workload.contenders().stream().anyMatch(c -> c.name().equals(JDK.name()))) {
      workload.mustReach(Floor.onIfma(2, JDK).from(2048));
    }
    return workload
        .at(SIZES)
        .mustReach(
            Floor.onIfma(small, GMP).from(2048).upTo(8191),
            Floor.onIfma(medium, GMP).from(8192).upTo(LARGE - 1),
            Floor.onIfma(large, GMP).from(LARGE),
            Floor.on("adx", 0.9, GMP).from(LARGE));
  }

  private static Workload<Pair> multiply(String name, Function<Draw, Pair> operands) {
    return Workload.atAnySize(name, operands)
        .by(LIMBER, p -> () -> Limber.multiply(p.x(), p.y()))
        .by(FAST_JDK, p -> () -> p.x().multiply(p.y()))
        .by(GMP, p -> Gmp.multiply(p.x(), p.y()))
        .mustReach(NEVER_SLOWER);
  }

  private static Workload<?> square() {
    return Workload.atAnySize("square", Draw::number)
        .by(LIMBER, x -> () -> Limber.multiply(x, x))
        .by(FAST_JDK, x -> () -> x.multiply(x))
        .by(GMP, Gmp::square)
        .mustReach(NEVER_SLOWER);
  }

  // The row's size is the result's.
  private static Workload<?> pow() {
    return Workload.atAnySize("pow", draw -> draw.number(draw.bits() / 13 + 2).setBit(0))
        .by(LIMBER, x -> () -> Limber.pow(x, 13))
        .by(FAST_JDK, x -> () -> x.pow(13))
        .by(GMP, x -> Gmp.pow(x, 13))
        .mustReach(NEVER_SLOWER);
  }

  private static Workload<Pair> divide(String name, Function<Draw, Pair> operands) {
    return Workload.atAnySize(name, operands)
        .by(LIMBER, p -> () -> Limber.divideAndRemainder(p.x(), p.y()))
        .by(FAST_JDK, p -> () -> p.x().divideAndRemainder(p.y()))
        .by(GMP, p -> Gmp.divideAndRemainder(p.x(), p.y()))
        .mustReach(NEVER_SLOWER);
  }

  private static Workload<Pair> mod(String name, Function<Draw, Pair> operands) {
    return Workload.atAnySize(name, operands)
        .by(LIMBER, p -> () -> Limber.mod(p.x(), p.y()))
        .by(FAST_JDK, p -> () -> p.x().mod(p.y()))
        .by(GMP, p -> Gmp.mod(p.x(), p.y()))
        .mustReach(NEVER_SLOWER);
  }

  private static Workload<Pair> divideExact() {
    return Workload.atAnySize("divideExact", Pair::multipleAndDivisor)
        .by(LIMBER, p -> () -> Limber.divideExact(p.x(), p.y()))
        .by(FAST_JDK, p -> () -> p.x().divide(p.y()))
        .by(GMP, p -> Gmp.divideExact(p.x(), p.y()));
  }

  private static Workload<Pair> gcd(String name, Function<Draw, Pair> operands) {
    return Workload.atAnySize(name, operands)
        .by(LIMBER, p -> () -> Limber.gcd(p.x(), p.y()))
        .by(SLOW_JDK, p -> () -> p.x().gcd(p.y()))
        .by(GMP, p -> Gmp.gcd(p.x(), p.y()))
        .mustReach(NEVER_SLOWER);
  }

  private static Workload<Pair> extendedGcd() {
    return Workload.atAnySize("extendedGcd", Pair::balanced)
        .by(LIMBER, p -> () -> Limber.extendedGcd(p.x(), p.y()).gcd())
        .by(GMP, p -> Gmp.extendedGcd(p.x(), p.y()));
  }

  private static Workload<Pair> lcm() {
    return Workload.atAnySize("lcm", Pair::balanced)
        .by(LIMBER, p -> () -> Limber.lcm(p.x(), p.y()))
        .by(GMP, p -> Gmp.lcm(p.x(), p.y()));
  }

  private static Workload<Pair> modInverse(String name, Function<Draw, Pair> operands) {
    return Workload.atAnySize(name, operands)
        .by(LIMBER, p -> () -> Limber.modInverse(p.x(), p.y()))
        .by(SLOW_JDK, p -> () -> p.x().modInverse(p.y()))
        .by(GMP, p -> Gmp.modInverse(p.x(), p.y()))
        .mustReach(NEVER_SLOWER);
  }

  private static Workload<Pair> jacobi() {
    return Workload.atAnySize("jacobi", draw -> new Pair(draw.number(), draw.odd()))
        .by(LIMBER, p -> () -> Limber.jacobi(p.x(), p.y()))
        .by(GMP, p -> Gmp.jacobi(p.x(), p.y()));
  }

  private static Workload<?> sqrt() {
    return Workload.atAnySize("sqrt", Draw::number)
        .by(LIMBER, x -> () -> Limber.sqrt(x))
        .by(JDK.upTo(30_000), x -> x::sqrt)
        .by(GMP, Gmp::sqrt)
        .mustReach(NEVER_SLOWER);
  }

  private static Workload<?> cubeRoot() {
    return Workload.atAnySize("root", Draw::number)
        .by(LIMBER, x -> () -> Limber.root(x, 3))
        .by(GMP, x -> Gmp.root(x, 3));
  }

  private static Workload<?> toText(String name, int radix) {
    return Workload.atAnySize(name, Draw::number)
        .by(LIMBER, x -> () -> Limber.toString(x, radix))
        .by(FAST_JDK, x -> () -> x.toString(radix))
        .by(GMP, x -> Gmp.toText(x, radix))
        .mustReach(NEVER_SLOWER);
  }

  private static Workload<String> parse(String name, int radix) {
    return Workload.atAnySize(name, draw -> Limber.toString(draw.number(), radix))
        .by(LIMBER, text -> () -> Limber.parse(text, radix))
        .by(JDK.upTo(300_000), text -> () -> new BigInteger(text, radix))
        .by(GMP, text -> Gmp.parse(text, radix))
        .mustReach(NEVER_SLOWER);
  }
}
