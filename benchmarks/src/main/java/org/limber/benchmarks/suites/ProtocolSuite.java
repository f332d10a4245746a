package org.limber.benchmarks.suites;

import static java.math.BigInteger.ONE;
import static org.limber.benchmarks.peers.Peers.GMP;
import static org.limber.benchmarks.suites.Rivals.LOOP;
import static org.limber.measure.Contender.JDK;
import static org.limber.measure.Contender.LIMBER;

import java.math.BigInteger;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.limber.FactoredModulus;
import org.limber.FixedBase;
import org.limber.Limber;
import org.limber.Modulus;
import org.limber.Residue;
import org.limber.benchmarks.peers.Gmp;
import org.limber.measure.Call;
import org.limber.measure.Contender;
import org.limber.measure.Draw;
import org.limber.measure.Floor;
import org.limber.measure.Pair;
import org.limber.measure.Workload;

/** Prepared moduli, beside the same work by single calls of {@code Limber} and by the JDK. */
final class ProtocolSuite {
  private static final Contender JDK_PRODUCT = Contender.named("jdk-product");
  private static final Floor AS_FAST_AS_A_LOOP = Floor.everywhere(1 / 1.05, LOOP);
  private static final int[] SIZES = {256, 1024, 2048, 3072, 4096};
  private static final int EXPONENT_BITS = 256;

  /** Bases and exponents under one modulus. */
  private record Powers(BigInteger m, List<BigInteger> bases, List<BigInteger> exponents) {
    static Powers draw(Draw draw, int count) {
      BigInteger m = draw.odd();
      return new Powers(
          m,
          Stream.generate(() -> draw.below(m)).limit(count).toList(),
          Stream.generate(() -> draw.number(EXPONENT_BITS)).limit(count).toList());
    }

    FixedBase firstBase() {
      return Modulus.of(m).fixedBase(bases.get(0), EXPONENT_BITS);
    }

    List<BigInteger> singly() {
      return IntStream.range(0, bases.size())
          .mapToObj(i -> Limber.modPow(bases.get(i), exponents.get(i), m))
          .toList();
    }

    BigInteger productSingly() {
      return singly().stream().reduce((a, b) -> Limber.mod(Limber.multiply(a, b), m)).orElseThrow();
    }
  }

  /** Two coprime factors, a base, and a full-length exponent for each factor. */
  private record Halves(Pair factors, BigInteger base, Pair exponents) {
    static Halves draw(Draw draw) {
      Draw half = new Draw(draw.bits() / 2, draw.random());
      Pair factors =
          Stream.generate(() -> new Pair(half.odd(), half.odd()))
              .filter(p -> Limber.gcd(p.x(), p.y()).equals(ONE))
              .findFirst()
              .orElseThrow();
      return new Halves(factors, draw.number(draw.bits() - 2), Pair.balanced(half));
    }

    Call singly() {
      BigInteger p = factors.x();
      BigInteger q = factors.y();
      BigInteger inverse = q.modInverse(p);
      return () -> {
        BigInteger low = Limber.modPow(base, exponents.y(), q);
        BigInteger difference = Limber.modPow(base, exponents.x(), p).subtract(low);
        return Limber.multiply(Limber.mod(Limber.multiply(difference, inverse), p), q).add(low);
      };
    }
  }

  private ProtocolSuite() {}

  static List<Workload<?>> workloads() {
    return List.of(
        residues(
                "residue-multiply",
                (a, b) -> () -> (Call.Unread) a.multiply(b)::toBigInteger,
                BigInteger::multiply)
            .mustReach(
                Floor.onIfma(4.5, JDK).at(254, 381).aimingAt(8), Floor.onIfma(8, JDK).at(2048)),
        residues(
                "residue-add",
                (a, b) -> () -> (Call.Unread) a.add(b)::toBigInteger,
                BigInteger::add)
            .by(
                JDK_PRODUCT,
                p -> (Call.Yardstick) () -> p.bases().get(0).multiply(p.bases().get(1)).mod(p.m()))
            .mustReach(Floor.onIfma(5.5, JDK_PRODUCT).at(254, 381).aimingAt(8)),
        inverse(),
        inverseAll(),
        selections(),
        fixedBase(),
        fixedPowAll("fixedBase-powAll", 64).mustReach(Floor.onIfma(1.4, LOOP).at(4096).aimingAt(2)),
        fixedPowAll("fixedBase-powAll-3", 3),
        powAll("powAll", 32),
        powAll("powAll-3", 3),
        product("productOfPowers", 1000, true).mustReach(Floor.onIfma(3, LOOP).at(3072)),
        product("productOfPublicPowers", 1000, false).mustReach(Floor.onIfma(6, LOOP).at(3072)),
        product("productOfPowers-2", 2, true),
        product("productOfPublicPowers-2", 2, false),
        product("productOfPublicPowers-50", 50, false),
        twoFactors());
  }

  /** The JDK's form of the operation is followed by {@code mod}. */
  private static Workload<Powers> residues(
      String name, BiFunction<Residue, Residue, Call> limber, BinaryOperator<BigInteger> jdk) {
    return Workload.atAnySize(name, draw -> Powers.draw(draw, 2))
        .at(254, 381, 1024, 2048, 3072, 4096)
        .rotating(16)
        .by(
            LIMBER,
            p -> {
              Modulus modulus = Modulus.of(p.m());
              return limber.apply(
                  modulus.residue(p.bases().get(0)), modulus.residue(p.bases().get(1)));
            })
        .by(JDK, p -> () -> jdk.apply(p.bases().get(0), p.bases().get(1)).mod(p.m()));
  }

  private static Workload<?> inverse() {
    return Workload.atAnySize("modulus-inverse", Pair::coprime)
        .at(SIZES)
        .rotating(256)
        .by(
            LIMBER,
            p -> {
              Modulus modulus = Modulus.of(p.y());
              return () -> modulus.inverse(p.x());
            })
        .by(JDK.upTo(100_000), p -> () -> p.x().modInverse(p.y()))
        .by(GMP, p -> Gmp.modInverse(p.x(), p.y()));
  }

  private static Workload<?> inverseAll() {
    return Workload.of(
            "inverseAll",
            draw -> {
              BigInteger m = draw.odd();
              Stream<BigInteger> units =
                  Stream.generate(() -> draw.below(m)).filter(x -> Limber.gcd(x, m).equals(ONE));
              return new Powers(m, units.limit(100).toList(), List.of());
            })
        .at(256, 2048, 4096)
        .rotating(2)
        .by(
            LIMBER,
            p -> {
              Modulus modulus = Modulus.of(p.m());
              return () -> modulus.inverseAll(p.bases());
            })
        .by(
            LOOP,
            p -> {
              Modulus modulus = Modulus.of(p.m());
              return () -> p.bases().stream().map(modulus::inverse).toList();
            })
        .mustReach(AS_FAST_AS_A_LOOP, Floor.onIfma(12, LOOP).at(4096).aimingAt(25));
  }

  private static Workload<?> selections() {
    return Workload.of("ballot-selections", Selections::draw)
        .at(3072, 4096)
        .rotating(1)
        .by(LIMBER, Selections::onOneThread)
        .by(JDK, selections -> selections::onTheJdk)
        .mustReach(Floor.onIfma(27, JDK).at(4096).aimingAt(40));
  }

  private static Workload<Powers> fixedPowAll(String name, int count) {
    return Workload.of(name, draw -> Powers.draw(draw, count))
        .at(SIZES)
        .rotating(1)
        .by(
            LIMBER,
            p -> {
              FixedBase fixed = p.firstBase();
              return () -> fixed.powAll(p.exponents());
            })
        .by(
            LOOP,
            p -> {
              FixedBase fixed = p.firstBase();
              return () -> p.exponents().stream().map(fixed::pow).toList();
            })
        .mustReach(AS_FAST_AS_A_LOOP);
  }

  // One table serves every call, as in a protocol. Its time does not depend on the exponent.
  private static Workload<?> fixedBase() {
    return Workload.atAnySize("fixedBase", draw -> Powers.draw(draw, 1))
        .at(SIZES)
        .rotating(1)
        .by(
            LIMBER,
            p -> {
              FixedBase fixed = p.firstBase();
              return () -> fixed.pow(p.exponents().get(0));
            })
        .by(LOOP, p -> () -> Limber.modPow(p.bases().get(0), p.exponents().get(0), p.m()))
        .mustReach(AS_FAST_AS_A_LOOP, Floor.onIfma(4, LOOP).at(3072));
  }

  private static Workload<?> powAll(String name, int count) {
    return Workload.atAnySize(name, draw -> Powers.draw(draw, count))
        .at(SIZES)
        .rotating(2)
        .by(
            LIMBER,
            p -> {
              Modulus modulus = Modulus.of(p.m());
              return () -> modulus.powAll(p.bases(), p.exponents());
            })
        .by(LOOP, p -> p::singly)
        .mustReach(AS_FAST_AS_A_LOOP);
  }

  private static Workload<?> product(String name, int count, boolean secret) {
    return Workload.of(name, draw -> Powers.draw(draw, count))
        .at(256, 2048, 3072)
        .rotating(Math.max(100 / count, 1))
        .by(
            LIMBER,
            p -> {
              Modulus modulus = Modulus.of(p.m());
              return secret
                  ? () -> modulus.productOfPowers(p.bases(), p.exponents())
                  : () -> modulus.productOfPublicPowers(p.bases(), p.exponents());
            })
        .by(LOOP, p -> p::productSingly)
        .mustReach(AS_FAST_AS_A_LOOP);
  }

  private static Workload<?> twoFactors() {
    return Workload.of("factoredModulus", Halves::draw)
        .at(1024, 2048, 3072, 4096)
        .rotating(2)
        .by(
            LIMBER,
            h -> {
              FactoredModulus modulus = FactoredModulus.of(h.factors().x(), h.factors().y());
              return () -> modulus.pow(h.base(), h.exponents().x(), h.exponents().y());
            })
        .by(LOOP, Halves::singly)
        .mustReach(AS_FAST_AS_A_LOOP);
  }
}
