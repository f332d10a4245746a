package org.limber.benchmarks.suites;

import static org.limber.benchmarks.peers.OnAdx.ADX;
import static org.limber.benchmarks.peers.Peers.FLINT;
import static org.limber.benchmarks.peers.Peers.GMP;
import static org.limber.benchmarks.suites.Rivals.ONE_THREAD;
import static org.limber.measure.Contender.JDK;
import static org.limber.measure.Contender.LIMBER;
import static org.limber.measure.Floor.NEVER_SLOWER;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.limber.FastBigInteger;
import org.limber.Limber;
import org.limber.benchmarks.peers.Flint;
import org.limber.benchmarks.peers.Gmp;
import org.limber.benchmarks.peers.OnAdx;
import org.limber.measure.Call;
import org.limber.measure.Call.Yardstick;
import org.limber.measure.Contender;
import org.limber.measure.Draw;
import org.limber.measure.Floor;
import org.limber.measure.Operations;
import org.limber.measure.Pair;
import org.limber.measure.Workload;

/** The static functions of {@code Limber}, from one word to a hundred million bits. */
final class ArithmeticSuite {
  private static final int[] SIZES = {
    64, 250, 700, 1024, 2300, 4500, 9000, 30_000, 100_000, 300_000, 1_000_000, 10_000_000
  };
  private static final int[] FEW_SIZES = {250, 2300, 9000, 100_000, 1_000_000};
  private static final int LARGE = 262_144;
  private static final int POW_EXPONENT = 13;

  private ArithmeticSuite() {}

  static List<Workload<?>> workloads() {
    return List.of(
        withFloors(product(), 1, 2, 2)
            .at(20_000_000, 100_000_000)
            .mustReach(
                Floor.onIfma(2, FLINT).from(1_000_000).upTo(20_000_000).aimingAt(3),
                Floor.onIfma(1.6, FLINT).at(100_000_000).aimingAt(3),
                Floor.on("avx512", 1.2, ADX).at(1_000_000).aimingAt(2)),
        withFloors(square(), 1, 2, 2),
        withFloors(divide("divide", Pair::dividendAndDivisor), 0.9, 1.3, 2),
        withFloors(gcd("gcd", Pair::balanced), 0.9, 1, 1.5),
        withFloors(modInverse("modInverse", Pair::coprime), 0.9, 1, 1.5),
        withFloors(jacobi(), 0.9, 1, 1.5),
        withFloors(sqrt(), 0.9, 1, 1.5),
        withFloors(toText("toString", 10), 0.9, 1, 1.5),
        withFloors(parse("parse", 10), 0.9, 1, 1.5),
        multiply("multiply-lopsided", Pair::lopsided).at(FEW_SIZES),
        multiply("multiply-negative", draw -> Pair.balanced(draw).negated()).at(FEW_SIZES),
        growth(),
        parallelMultiply(),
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

  /**
   * Adds the sizes and floors that the main operations share. The three ratios are this operation's
   * own floors against GMP, from 2,048, 8,192 and 262,144 bits.
   */
  private static Workload<?> withFloors(
      Workload<?> workload, double small, double medium, double large) {
    if (workload.contenderNames().contains(JDK.name())) {
      workload.mustReach(Floor.onIfma(2, JDK).from(2048));
    }
    return workload
        .at(SIZES)
        .mustReach(
            Floor.onIfma(0.8, GMP).at(1024).aimingAt(1.2),
            Floor.onIfma(1.3, GMP).at(2300).aimingAt(2),
            Floor.onIfma(2, GMP).at(9000).aimingAt(3),
            Floor.onIfma(small, GMP).from(2048).upTo(8191),
            Floor.onIfma(medium, GMP).from(8192).upTo(LARGE - 1),
            Floor.onIfma(large, GMP).from(LARGE),
            Floor.on("adx", 0.9, GMP).from(LARGE));
  }

  private static Workload<Pair> product() {
    return multiply("multiply", Pair::balanced).by(ADX, p -> OnAdx.multiply(p.x(), p.y()));
  }

  private static Workload<Pair> multiply(String name, Function<Draw, Pair> operands) {
    return Operations.multiply(name, operands)
        .by(GMP, p -> Gmp.multiply(p.x(), p.y()))
        .by(FLINT, p -> Flint.multiply(p.x(), p.y()))
        .mustReach(NEVER_SLOWER);
  }

  /** Ten times the length may cost 15 times the time. The rival makes ten of the short products. */
  private static Workload<Pair> growth() {
    Contender tenths = Contender.named("ten-tenths");
    return Workload.of("multiply-growth", Pair::balanced)
        .at(100_000_000)
        .rotating(1)
        .by(LIMBER, p -> () -> Limber.multiply(p.x(), p.y()))
        .by(tenths, ArithmeticSuite::tenShortProducts)
        .mustReach(Floor.onIfma(10.0 / 15, tenths).from(100_000_000));
  }

  private static Yardstick tenShortProducts(Pair p) {
    int dropped = p.x().bitLength() / 10 * 9;
    BigInteger x = p.x().shiftRight(dropped);
    BigInteger y = p.y().shiftRight(dropped);
    return Call.inTurn(Collections.nCopies(10, () -> Limber.multiply(x, y)))::run;
  }

  private static Workload<?> parallelMultiply() {
    record Factors(FastBigInteger x, BigInteger y) {}
    return Workload.of(
            "parallelMultiply",
            draw -> new Factors(FastBigInteger.of(draw.number()), draw.number()))
        .at(10_000_000, 100_000_000)
        .rotating(1)
        .sharingState()
        .by(LIMBER, f -> () -> f.x().parallelMultiply(f.y()))
        .by(ONE_THREAD, f -> () -> f.x().multiply(f.y()))
        .mustReach(Floor.everywhere(1.6, ONE_THREAD).from(10_000_000));
  }

  private static Workload<?> square() {
    return Operations.square("square")
        .by(GMP, Gmp::square)
        .by(FLINT, Flint::square)
        .mustReach(NEVER_SLOWER);
  }

  private static Workload<?> pow() {
    return Operations.pow("pow", POW_EXPONENT)
        .by(GMP, x -> Gmp.pow(x, POW_EXPONENT))
        .mustReach(NEVER_SLOWER);
  }

  private static Workload<Pair> divide(String name, Function<Draw, Pair> operands) {
    return Operations.divide(name, operands)
        .by(GMP, p -> Gmp.divideAndRemainder(p.x(), p.y()))
        .mustReach(NEVER_SLOWER);
  }

  private static Workload<Pair> mod(String name, Function<Draw, Pair> operands) {
    return Operations.mod(name, operands)
        .by(GMP, p -> Gmp.mod(p.x(), p.y()))
        .mustReach(NEVER_SLOWER);
  }

  private static Workload<Pair> divideExact() {
    return Operations.divideExact("divideExact").by(GMP, p -> Gmp.divideExact(p.x(), p.y()));
  }

  private static Workload<Pair> gcd(String name, Function<Draw, Pair> operands) {
    return Operations.gcd(name, operands)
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
    return Operations.modInverse(name, operands)
        .by(GMP, p -> Gmp.modInverse(p.x(), p.y()))
        .mustReach(NEVER_SLOWER);
  }

  private static Workload<Pair> jacobi() {
    return Workload.atAnySize("jacobi", draw -> new Pair(draw.number(), draw.odd()))
        .by(LIMBER, p -> () -> Limber.jacobi(p.x(), p.y()))
        .by(GMP, p -> Gmp.jacobi(p.x(), p.y()));
  }

  private static Workload<?> sqrt() {
    return Operations.sqrt("sqrt").by(GMP, Gmp::sqrt).mustReach(NEVER_SLOWER);
  }

  private static Workload<?> cubeRoot() {
    return Workload.atAnySize("root", Draw::number)
        .by(LIMBER, x -> () -> Limber.root(x, 3))
        .by(GMP, x -> Gmp.root(x, 3));
  }

  private static Workload<?> toText(String name, int radix) {
    return Operations.toText(name, radix)
        .by(GMP, x -> Gmp.toText(x, radix))
        .mustReach(NEVER_SLOWER);
  }

  private static Workload<String> parse(String name, int radix) {
    return Operations.parse(name, radix)
        .by(GMP, text -> Gmp.parse(text, radix))
        .mustReach(NEVER_SLOWER);
  }
}
