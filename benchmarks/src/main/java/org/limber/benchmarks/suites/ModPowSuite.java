package org.limber.benchmarks.suites;

import static org.limber.benchmarks.peers.Peers.GMP;
import static org.limber.benchmarks.peers.Peers.OPENSSL;
import static org.limber.benchmarks.peers.Peers.OPENSSL_CT;
import static org.limber.benchmarks.workload.Contender.JDK;
import static org.limber.benchmarks.workload.Contender.LIMBER;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import org.limber.Limber;
import org.limber.benchmarks.peers.Gmp;
import org.limber.benchmarks.peers.OpenSsl;
import org.limber.benchmarks.workload.Contender;
import org.limber.benchmarks.workload.Draw;
import org.limber.benchmarks.workload.Floor;
import org.limber.benchmarks.workload.Pair;
import org.limber.benchmarks.workload.Workload;

/** Single exponentiations, each under a modulus that nobody has prepared. */
final class ModPowSuite {
  private static final Contender[] ODD_PEERS = {GMP, OPENSSL, OPENSSL_CT};
  private static final Contender[] EVEN_PEERS = {GMP, OPENSSL};

  private ModPowSuite() {}

  /** The operands of one exponentiation. */
  record Power(BigInteger base, BigInteger exponent, BigInteger modulus) {
    static Power of(Draw draw, BigInteger exponent, BigInteger modulus) {
      return new Power(draw.below(modulus), exponent, modulus);
    }

    static Power fullLength(Draw draw) {
      return of(draw, draw.number(), draw.odd());
    }
  }

  static List<Workload<?>> workloads() {
    return List.of(
        oddModulus("modPow", Power::fullLength)
            .at(64, 127, 256, 384, 521, 768, 1023, 1024, 1279, 1536, 2047, 2048, 2203, 2560)
            .at(3072, 3217, 4096, 4423, 6144, 7001, 8192, 9689, 16_384)
            .mustReach(
                Floor.onIfma(1, ODD_PEERS).upTo(1023),
                Floor.onIfma(2, ODD_PEERS).from(1024).upTo(2047))
            .mustReach(longExponentFloors())
            .mustReach(adxFloors(ODD_PEERS)),
        oddModulus("modPow-e256", draw -> Power.of(draw, draw.number(256), draw.odd()))
            .at(2048, 2203, 3072, 3217, 4096, 6144, 8192, 12_289)
            .mustReach(longExponentFloors()),
        oddModulus("modPow-e65537", draw -> Power.of(draw, BigInteger.valueOf(65_537), draw.odd()))
            .at(1024, 2048, 2203, 3072, 3217, 4096, 8192, 16_384, 40_009)
            .mustReach(Floor.onIfma(2, ODD_PEERS).from(2048)),
        oddModulus("modPow-e3", draw -> Power.of(draw, BigInteger.valueOf(3), draw.odd()))
            .at(64, 256, 1024, 2048, 8192),
        oddModulus("modPow-sparse", draw -> Power.of(draw, sparse(draw), draw.odd()))
            .at(256, 1279, 2048, 4096),
        inJava("modPow-negative", ModPowSuite::negative)
            .by(GMP, p -> Gmp.modPow(p.base(), p.exponent(), p.modulus()))
            .at(256, 1279, 2048),
        evenModulus("modPow-even", draw -> draw.number().clearBit(0))
            .at(256, 521, 1024, 1279, 2048, 3217, 4096, 8192),
        evenModulus("modPow-half-even", ModPowSuite::halfEven).at(256, 1279, 2048, 4096),
        evenModulus("modPow-power-of-2", draw -> BigInteger.ONE.shiftLeft(draw.bits() - 1))
            .at(257, 1279, 2049, 4097));
  }

  /** Starts a workload with the contenders that need no peer. */
  static Workload<Power> inJava(String name, Function<Draw, Power> operands) {
    return Workload.atAnySize(name, operands)
        .by(LIMBER, p -> () -> Limber.modPow(p.base(), p.exponent(), p.modulus()))
        .by(JDK, p -> () -> p.base().modPow(p.exponent(), p.modulus()));
  }

  private static Workload<Power> anyModulus(String name, Function<Draw, Power> operands) {
    return inJava(name, operands)
        .by(GMP, p -> Gmp.modPow(p.base(), p.exponent(), p.modulus()))
        .by(OPENSSL, p -> OpenSsl.modPow(p.base(), p.exponent(), p.modulus()));
  }

  private static Workload<Power> oddModulus(String name, Function<Draw, Power> operands) {
    return anyModulus(name, operands)
        .by(OPENSSL_CT, p -> OpenSsl.modPowConstantTime(p.base(), p.exponent(), p.modulus()))
        .mustReach(Floor.NEVER_SLOWER.except("portable")); // where constant time comes first
  }

  // The bases are odd, since a long power of an even one is 0 modulo a power of two, at no cost.
  private static Workload<Power> evenModulus(String name, Function<Draw, BigInteger> moduli) {
    return anyModulus(
            name,
            draw -> {
              BigInteger modulus = moduli.apply(draw);
              return new Power(draw.below(modulus).setBit(0), draw.number(), modulus);
            })
        .mustReach(Floor.onIfma(1.5, EVEN_PEERS), Floor.NEVER_SLOWER)
        .mustReach(adxFloors(EVEN_PEERS));
  }

  private static BigInteger sparse(Draw draw) {
    return BigInteger.ONE.setBit(draw.bits() - 1).setBit(draw.random().nextInt(draw.bits()));
  }

  private static Power negative(Draw draw) {
    Pair pair = Pair.coprime(draw).negated();
    return new Power(pair.x(), draw.number().negate(), pair.y());
  }

  /** Returns an odd number times a power of two of the same length. */
  private static BigInteger halfEven(Draw draw) {
    int twos = draw.bits() / 2;
    return draw.number(draw.bits() - twos).setBit(0).shiftLeft(twos);
  }

  private static Floor[] longExponentFloors() {
    return new Floor[] {
      Floor.onIfma(3, ODD_PEERS).from(2048).upTo(8192), Floor.onIfma(1.5, ODD_PEERS).from(8193)
    };
  }

  private static Floor[] adxFloors(Contender... peers) {
    return new Floor[] {Floor.on("adx", 0.9, peers).from(256), Floor.on("adx", 1, JDK).from(256)};
  }
}
