package org.limber.benchmarks.leaks;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.limber.Engine;
import org.limber.FactoredModulus;
import org.limber.FastBigInteger;
import org.limber.FixedBase;
import org.limber.Limber;
import org.limber.ModPow;
import org.limber.Modulus;
import org.limber.Product;
import org.limber.Residue;
import org.limber.benchmarks.leaks.Subject.Experiment;
import org.limber.measure.Draw;
import org.limber.measure.Pair;

/** The calls that promise constant time, and the controls. */
public final class Subjects {
  private Subjects() {}

  @FunctionalInterface
  private interface Power {
    Object of(BigInteger base, BigInteger exponent, BigInteger modulus);
  }

  /** Returns every subject. */
  public static List<Subject> all() {
    List<Subject> all = new ArrayList<>();
    all.add(new Subject("control-jdk", true, 0, draw -> exponent(draw, BigInteger::modPow)));
    all.add(new Subject("control-public", true, 0, draw -> prepared(draw, Subjects::powPublic)));
    all.addAll(
        List.of(
            covered("modPow-exponent", draw -> exponent(draw, Limber::modPow)),
            covered("modPow-base", draw -> base(draw, Limber::modPow)),
            covered("modPow-modulus", draw -> modulus(draw, Limber::modPow)),
            covered("facade-exponent", draw -> exponent(draw, Subjects::facade)),
            covered("engine-exponent", Subjects::engine),
            covered("modulus-pow", draw -> prepared(draw, (m, g) -> e -> m.pow(g, e))),
            covered("modulus-fixedBase", draw -> prepared(draw, Subjects::fixedBase)),
            covered("modulus-product", draw -> prepared(draw, Subjects::product)),
            covered("product-recurrence", Subjects::recurrence),
            covered("modulus-factored", Subjects::factored),
            covered("residue-vote", Subjects::vote),
            covered("residue-inverse", Subjects::inverse)));
    all.addAll(ProviderSubjects.all());
    return all;
  }

  private static Subject covered(String name, Function<Draw, Experiment> setUp) {
    return new Subject(name, false, 0, setUp);
  }

  /** Returns the odd number of this length that has the fewest bits set. */
  static BigInteger sparse(int bits) {
    return ONE.setBit(bits - 1);
  }

  /** Returns the experiment on secrets of the row's size. */
  private static Experiment fullLength(Draw draw, Function<BigInteger, Object> call) {
    return new Experiment(sparse(draw.bits()), draw::odd, secret -> () -> call.apply(secret));
  }

  private static Experiment exponent(Draw draw, Power power) {
    Pair pair = Pair.coprime(draw);
    return fullLength(draw, e -> power.of(pair.x(), e, pair.y()));
  }

  private static Experiment base(Draw draw, Power power) {
    BigInteger modulus = draw.odd();
    BigInteger exponent = draw.number();
    return fullLength(draw, b -> power.of(b, exponent, modulus));
  }

  private static Experiment modulus(Draw draw, Power power) {
    Pair pair = Pair.balanced(draw);
    return fullLength(draw, m -> power.of(pair.x(), pair.y(), m));
  }

  private static Object facade(BigInteger base, BigInteger exponent, BigInteger modulus) {
    return FastBigInteger.of(base).modPow(exponent, modulus);
  }

  private static Experiment engine(Draw draw) {
    Engine engine = Engine.local(1);
    return exponent(
        draw, (b, e, m) -> engine.modPowAll(Collections.nCopies(8, new ModPow(b, e, m))));
  }

  /** Returns the experiment on the exponents of one base under a prepared modulus. */
  private static Experiment prepared(
      Draw draw, BiFunction<Modulus, BigInteger, Function<BigInteger, Object>> setUp) {
    Pair pair = Pair.coprime(draw);
    return fullLength(draw, setUp.apply(Modulus.of(pair.y()), pair.x()));
  }

  private static Function<BigInteger, Object> powPublic(Modulus modulus, BigInteger base) {
    return modulus.residue(base)::powPublic;
  }

  private static Function<BigInteger, Object> fixedBase(Modulus modulus, BigInteger base) {
    FixedBase table = modulus.fixedBase(base, modulus.value().bitLength());
    return table::pow;
  }

  private static Function<BigInteger, Object> product(Modulus modulus, BigInteger base) {
    List<BigInteger> bases = List.of(base, base.add(ONE), base.shiftRight(1));
    return e -> modulus.productOfPowers(bases, List.of(e, e, e));
  }

  /** Secret products that all have one object as their base, against products that have eight. */
  private static Experiment recurrence(Draw draw) {
    Modulus modulus = Modulus.of(draw.odd());
    List<Residue> bases = Stream.generate(draw::number).limit(8).map(modulus::residue).toList();
    BigInteger e = draw.number(256);
    Engine engine = Engine.local(1);
    return new Experiment(
        ZERO,
        () -> ONE,
        step -> {
          List<Product> products =
              IntStream.range(0, bases.size())
                  .mapToObj(i -> modulus.product().times(bases.get(i * step.intValue()), e))
                  .toList();
          return () -> engine.productAll(products);
        });
  }

  private static Experiment factored(Draw draw) {
    BigInteger p = draw.odd();
    FactoredModulus modulus = FactoredModulus.of(p, p.subtract(BigInteger.TWO));
    Residue base = modulus.modulus().residue(draw.number());
    return fullLength(draw, e -> modulus.pow(base, e, e));
  }

  /** A vote of 0 against a vote of 1. The result stays a residue, which has no length to show. */
  private static Experiment vote(Draw draw) {
    Pair pair = Pair.coprime(draw);
    Residue base = Modulus.of(pair.y()).residue(pair.x());
    return new Experiment(ZERO, () -> ONE, vote -> () -> base.pow(vote));
  }

  private static Experiment inverse(Draw draw) {
    BigInteger prime = Limber.nextProbablePrime(draw.number());
    Modulus modulus = Modulus.of(prime);
    return new Experiment(ONE, draw::number, x -> modulus.residue(x)::inverse);
  }
}
