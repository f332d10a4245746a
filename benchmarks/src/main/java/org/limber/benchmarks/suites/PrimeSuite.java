package org.limber.benchmarks.suites;

import static org.limber.benchmarks.peers.Peers.OPENSSL;
import static org.limber.measure.Contender.JDK;
import static org.limber.measure.Contender.LIMBER;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.limber.Limber;
import org.limber.Primes;
import org.limber.benchmarks.peers.OpenSslPrimes;
import org.limber.measure.Call;
import org.limber.measure.Draw;
import org.limber.measure.Floor;
import org.limber.measure.Operations;
import org.limber.measure.Workload;

/**
 * Tests and searches for primes, and the search for shared factors.
 *
 * <p>Limber and OpenSSL both bound a random prime's chance of being composite by 2^-128. OpenSSL
 * runs the 64 rounds that the worst composite needs, and Limber those that a random one needs. In
 * the row "random-prime-64", Limber runs its 65 for the worst case as well.
 */
final class PrimeSuite {
  /** The time of one search is mostly luck, so a call makes this many. */
  private static final int SEARCHES = 16;

  private static final int MODULUS_BITS = 2048;
  private static final SecureRandom RANDOM = new SecureRandom();

  private PrimeSuite() {}

  static List<Workload<?>> workloads() {
    return List.of(
        test("isProbablePrime", 100, Draw::prime).rotating(16),
        test("isProbablePrime-once", 1, Draw::prime).rotating(16),
        test("isProbablePrime-odd", 100, Draw::odd),
        Workload.of("nextProbablePrime", Draw::number)
            .rotating(16)
            .at(8, 30, 64, 90, 256, 1279)
            .by(LIMBER, x -> () -> Limber.nextProbablePrime(x))
            .by(JDK, x -> x::nextProbablePrime)
            .mustReach(Floor.NEVER_SLOWER),
        search("random-prime", false, bits -> Primes.random(bits, RANDOM).bitLength())
            .by(JDK, bits -> several(() -> BigInteger.probablePrime(bits, RANDOM).bitLength()))
            .at(256, 1024, 1279, 2048)
            .mustReach(Floor.onIfma(2, OPENSSL).from(1024)),
        search(
                "random-prime-64",
                false,
                bits -> Primes.isProbablePrime(Primes.random(bits, RANDOM)) ? bits : 0)
            .at(1024, 2048),
        search("safe-prime", true, bits -> Primes.randomSafe(bits, RANDOM).bitLength())
            .at(512, 1024)
            .mustReach(Floor.onIfma(2, OPENSSL).from(1024)),
        // The size is that of all the moduli together: 1,000 and 10,000 of them.
        Workload.of("shared-factors", PrimeSuite::moduli)
            .rotating(1)
            .at(1000 * MODULUS_BITS, 10_000 * MODULUS_BITS)
            .by(LIMBER, moduli -> () -> Primes.sharedFactors(moduli)));
  }

  private static Workload<BigInteger> test(
      String name, int certainty, Function<Draw, BigInteger> numbers) {
    return Operations.isProbablePrime(name, certainty, numbers)
        .at(8, 16, 30, 40, 64, 65, 99, 256, 1279)
        .mustReach(Floor.NEVER_SLOWER);
  }

  private static Workload<Integer> search(String name, boolean safe, IntUnaryOperator limber) {
    return Workload.of(name, Draw::bits)
        .rotating(1)
        .by(LIMBER, bits -> several(() -> limber.applyAsInt(bits)))
        .by(OPENSSL, bits -> several(() -> OpenSslPrimes.generate(bits, safe)));
  }

  private static Call several(IntSupplier search) {
    return () -> IntStream.generate(search).limit(SEARCHES).sum();
  }

  /**
   * Random numbers nearly all share a small factor. They cost what RSA moduli do, and are quick to
   * make.
   */
  private static List<BigInteger> moduli(Draw draw) {
    return Stream.generate(() -> draw.number(MODULUS_BITS).setBit(0))
        .limit(Math.max(draw.bits() / MODULUS_BITS, 1))
        .toList();
  }
}
