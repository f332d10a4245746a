package org.limber.benchmarks.suites;

import static org.limber.benchmarks.peers.OnAdx.ADX;
import static org.limber.benchmarks.peers.Peers.GMP;
import static org.limber.benchmarks.peers.Peers.IPPCP;
import static org.limber.benchmarks.peers.Peers.OPENSSL;
import static org.limber.benchmarks.peers.Peers.OPENSSL_CT;
import static org.limber.measure.Contender.JDK;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import org.limber.benchmarks.peers.Gmp;
import org.limber.benchmarks.peers.Ippcp;
import org.limber.benchmarks.peers.OnAdx;
import org.limber.benchmarks.peers.OpenSsl;
import org.limber.measure.Contender;
import org.limber.measure.Draw;
import org.limber.measure.Floor;
import org.limber.measure.Operations;
import org.limber.measure.Pair;
import org.limber.measure.Power;
import org.limber.measure.Workload;

/** Single exponentiations, each under a modulus that nobody has prepared. */
final class ModPowSuite {
  private static final Contender[] ODD_PEERS = {GMP, OPENSSL, OPENSSL_CT};
  private static final Contender[] EVEN_PEERS = {GMP, OPENSSL};
  private static final Contender[] ALL_PEERS = {IPPCP, GMP, OPENSSL, OPENSSL_CT};

  private ModPowSuite() {}

  static List<Workload<?>> workloads() {
    return List.of(
        oddModulus("modPow", Power::fullLength)
            .by(IPPCP, p -> Ippcp.modPow(p.base(), p.exponent(), p.modulus()))
            .by(ADX, p -> OnAdx.modPow(p.base(), p.exponent(), p.modulus()))
            .at(64, 127, 163, 256, 384, 521, 768, 1023, 1024, 1279, 1536, 2047, 2048, 2203, 2560)
            .at(3072, 3217, 4096, 4423, 6144, 7001, 8192, 9689, 16_384)
            .mustReach(
                Floor.onIfma(1, ODD_PEERS).upTo(1023).aimingAt(2),
                Floor.onIfma(2, ODD_PEERS).from(1024).upTo(2047),
                Floor.onIfma(1.5, GMP).from(256).upTo(521).aimingAt(2),
                Floor.onIfma(3, ALL_PEERS).at(1024, 2048).aimingAt(4),
                Floor.onIfma(2.1, ALL_PEERS).from(768).upTo(8192).aimingAt(3),
                Floor.on("avx512", 1.4, ADX).from(2048).aimingAt(2))
            .mustReach(longExponentFloors())
            .mustReach(adxFloors(ODD_PEERS)),
        oddModulus("modPow-e256", draw -> Power.withExponent(draw, draw.number(256)))
            .at(2048, 2203, 3072, 3217, 4096, 6144, 8192, 12_289)
            .mustReach(longExponentFloors()),
        oddModulus("modPow-e65537", draw -> Power.withExponent(draw, BigInteger.valueOf(65_537)))
            .at(1024, 2048, 2203, 3072, 3217, 4096, 8192, 16_384, 40_009)
            .mustReach(Floor.onIfma(2, ODD_PEERS).from(2048)),
        tinyExponent(2),
        tinyExponent(3),
        oddModulus("modPow-sparse", draw -> Power.withExponent(draw, sparse(draw)))
            .at(256, 1279, 2048, 4096),
        Operations.modPow("modPow-negative", ModPowSuite::negative)
            .by(GMP, p -> Gmp.modPow(p.base(), p.exponent(), p.modulus()))
            .at(256, 1279, 2048),
        evenModulus("modPow-even", draw -> draw.number().clearBit(0))
            .at(256, 521, 1024, 1279, 2048, 3217, 4096, 8192),
        evenModulus("modPow-half-even", ModPowSuite::halfEven).at(256, 1279, 2048, 4096),
        evenModulus("modPow-power-of-2", draw -> BigInteger.ONE.shiftLeft(draw.bits() - 1))
            .at(257, 1279, 2049, 4097));
  }

  private static Workload<Power> anyModulus(String name, Function<Draw, Power> operands) {
    return Operations.modPow(name, operands)
        .by(GMP, p -> Gmp.modPow(p.base(), p.exponent(), p.modulus()))
        .by(OPENSSL, p -> OpenSsl.modPow(p.base(), p.exponent(), p.modulus()));
  }

  private static Workload<Power> oddModulus(String name, Function<Draw, Power> operands) {
    return anyModulus(name, operands)
        .by(OPENSSL_CT, p -> OpenSsl.modPowConstantTime(p.base(), p.exponent(), p.modulus()))
        .mustReach(Floor.NEVER_SLOWER.except("portable")); // where constant time comes first
  }

  private static Workload<Power> tinyExponent(int exponent) {
    return oddModulus(
            "modPow-e" + exponent, draw -> Power.withExponent(draw, BigInteger.valueOf(exponent)))
        .at(64, 256, 521, 1024, 2048, 8192)
        .mustReach(
            Floor.onIfma(1, JDK).from(64).upTo(521).aimingAt(2),
            Floor.on("adx", 1, JDK).from(64).upTo(521));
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
