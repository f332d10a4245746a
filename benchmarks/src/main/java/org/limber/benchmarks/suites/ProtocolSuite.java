package org.limber.benchmarks.suites;

import static java.math.BigInteger.ONE;
import static org.limber.benchmarks.peers.Peers.GMP;
import static org.limber.benchmarks.workload.Contender.JDK;
import static org.limber.benchmarks.workload.Contender.LIMBER;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.limber.FactoredModulus;
import org.limber.FixedBase;
import org.limber.Limber;
import org.limber.Modulus;
import org.limber.Residue;
import org.limber.benchmarks.peers.Gmp;
import org.limber.benchmarks.workload.Call;
import org.limber.benchmarks.workload.Contender;
import org.limber.benchmarks.workload.Draw;
import org.limber.benchmarks.workload.Floor;
import org.limber.benchmarks.workload.Pair;
import org.limber.benchmarks.workload.Workload;

/** Prepared moduli, beside the same work by single calls of {@code Limber} and by the JDK. */
final class ProtocolSuite {
  private static final Contender LOOP = new Contender("loop", () -> true);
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
        residueProduct(),
        inverse(),
        fixedBase(),
        powAll(),
        product("productOfPowers", 1000, true).mustReach(at(3072, 3, LOOP)),
        product("productOfPublicPowers", 1000, false).mustReach(at(3072, 6, LOOP)),
        product("productOfPowers-2", 2, true),
        product("productOfPublicPowers-2", 2, false),
        product("productOfPublicPowers-50", 50, false),
        twoFactors());
  }

  private static Floor at(int bits, double ratio, Contender rival) {
    return Floor.onIfma(ratio, rival).from(bits).upTo(bits);
  }

  private static Workload<?> residueProduct() {
    return Workload.atAnySize("residue-multiply", draw -> Powers.draw(draw, 2))
        .at(SIZES)
        .rotating(16)
        .by(
            LIMBER,
            p -> {
              Modulus modulus = Modulus.of(p.m());
              Residue a = modulus.residue(p.bases().get(0));
              Residue b = modulus.residue(p.bases().get(1));
              return () -> (Call.Unread) a.multiply(b)::toBigInteger;
            })
        .by(JDK, p -> () -> p.bases().get(0).multiply(p.bases().get(1)).mod(p.m()))
        .mustReach(at(2048, 8, JDK));
  }

  private static Workload<?> inverse() {
    return Workload.atAnySize(
            "modulus-inverse",
            draw ->
                Stream.generate(() -> new Pair(draw.number(), draw.odd()))
                    .filter(p -> Limber.gcd(p.x(), p.y()).equals(ONE))
                    .findFirst()
                    .orElseThrow())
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

  // One table serves every call, as in a protocol. Its time does not depend on the exponent.
  private static Workload<?> fixedBase() {
    return Workload.atAnySize("fixedBase", draw -> Powers.draw(draw, 1))
        .at(SIZES)
        .rotating(1)
        .by(
            LIMBER,
            p -> {
              FixedBase fixed = Modulus.of(p.m()).fixedBase(p.bases().get(0), EXPONENT_BITS);
              return () -> fixed.pow(p.exponents().get(0));
            })
        .by(LOOP, p -> () -> Limber.modPow(p.bases().get(0), p.exponents().get(0), p.m()))
        .mustReach(AS_FAST_AS_A_LOOP, at(3072, 4, LOOP));
  }

  private static Workload<?> powAll() {
    return Workload.atAnySize("powAll", draw -> Powers.draw(draw, 32))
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
