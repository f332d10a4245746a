package org.limber.benchmarks.suites;

import static org.limber.measure.Contender.JDK;
import static org.limber.measure.Contender.LIMBER;

import java.math.BigInteger;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.limber.FastBigInteger;
import org.limber.measure.Call;
import org.limber.measure.Draw;
import org.limber.measure.Floor;
import org.limber.measure.Pair;
import org.limber.measure.Workload;

/**
 * {@code FastBigInteger} beside the class that it replaces, mostly where it has nothing to gain.
 * Each call is written twice, so that each call site sees one class, as it does in a program that
 * has moved or has not.
 */
final class FacadeSuite {
  private static final int[] SIZES = {30, 64, 130, 250, 700, 2100, 30_000};
  private static final BigInteger SEVEN = BigInteger.valueOf(7);

  private FacadeSuite() {}

  static List<Workload<?>> workloads() {
    Function<Draw, Pair> same = Pair::balanced;
    Function<Draw, Pair> negative = same.andThen(Pair::negated);
    Function<Draw, Pair> seven = draw -> new Pair(draw.number(), SEVEN);
    Function<Draw, Pair> division = Pair::dividendAndDivisor;
    return List.of(
        row("add", same, (x, y) -> () -> x.add(y), (x, y) -> () -> x.add(y)),
        row("subtract", same, (x, y) -> () -> x.subtract(y), (x, y) -> () -> x.subtract(y)),
        row("negate", same, (x, y) -> x::negate, (x, y) -> x::negate),
        row("and", same, (x, y) -> () -> x.and(y), (x, y) -> () -> x.and(y)),
        row("xor", negative, (x, y) -> () -> x.xor(y), (x, y) -> () -> x.xor(y)),
        row("setBit", same, (x, y) -> () -> x.setBit(5), (x, y) -> () -> x.setBit(5)),
        row("shiftLeft", same, (x, y) -> () -> x.shiftLeft(13), (x, y) -> () -> x.shiftLeft(13)),
        row("shiftRight", same, (x, y) -> () -> x.shiftRight(5), (x, y) -> () -> x.shiftRight(5)),
        row("max", same, (x, y) -> () -> x.max(y), (x, y) -> () -> x.max(y)),
        row("multiply", same, (x, y) -> () -> x.multiply(y), (x, y) -> () -> x.multiply(y)),
        row("times7", seven, (x, y) -> () -> x.multiply(y), (x, y) -> () -> x.multiply(y)),
        row("square", same, (x, y) -> () -> x.pow(2), (x, y) -> () -> x.pow(2)),
        row("divide", division, (x, y) -> () -> x.divide(y), (x, y) -> () -> x.divide(y)),
        row("over7", seven, (x, y) -> () -> x.divide(y), (x, y) -> () -> x.divide(y)),
        row("mod", division, (x, y) -> () -> x.mod(y), (x, y) -> () -> x.mod(y)),
        row("mod-near", same, (x, y) -> () -> x.mod(y), (x, y) -> () -> x.mod(y)),
        row("gcd", negative, (x, y) -> () -> x.gcd(y), (x, y) -> () -> x.gcd(y)),
        row(
            "modInverse",
            Pair::coprime,
            (x, y) -> () -> x.modInverse(y),
            (x, y) -> () -> x.modInverse(y)),
        row(
            "modPow-e7-even",
            draw -> new Pair(draw.number(), draw.number().clearBit(0)),
            (x, y) -> () -> x.modPow(SEVEN, y),
            (x, y) -> () -> x.modPow(SEVEN, y)),
        row("sqrt", same, (x, y) -> x::sqrt, (x, y) -> x::sqrt),
        row("toString", negative, (x, y) -> x::toString, (x, y) -> x::toString),
        Workload.atAnySize("fast-parse", draw -> draw.number().toString())
            .at(SIZES)
            .by(LIMBER, text -> () -> FastBigInteger.parse(text))
            .by(JDK, text -> () -> new BigInteger(text))
            .mustReach(Floor.NEVER_SLOWER));
  }

  private static Workload<Pair> row(
      String name,
      Function<Draw, Pair> operands,
      BiFunction<FastBigInteger, FastBigInteger, Call> fast,
      BiFunction<BigInteger, BigInteger, Call> stock) {
    return Workload.atAnySize("fast-" + name, operands)
        .at(SIZES)
        .by(LIMBER, p -> fast.apply(FastBigInteger.of(p.x()), FastBigInteger.of(p.y())))
        .by(JDK, p -> stock.apply(p.x(), p.y()))
        .mustReach(Floor.NEVER_SLOWER);
  }
}
