package org.limber.benchmarks.suites;

import static org.limber.algorithm.Exponentiation.SLIDING_WINDOW;
import static org.limber.benchmarks.peers.Peers.GMP;
import static org.limber.benchmarks.peers.Peers.TOMMATH;
import static org.limber.measure.Contender.LIMBER;

import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import org.limber.algorithm.Gcd;
import org.limber.algorithm.Multiplication;
import org.limber.algorithm.Reduction;
import org.limber.benchmarks.peers.Gmp;
import org.limber.benchmarks.peers.TomMath;
import org.limber.measure.Call;
import org.limber.measure.Contender;
import org.limber.measure.Floor;
import org.limber.measure.Operations;
import org.limber.measure.Pair;
import org.limber.measure.Power;
import org.limber.measure.Workload;

/**
 * The comparisons of CRYMPIX (Hisil, 2005) and of LibTomMath's manual, and the floors between named
 * algorithms. Where a workload is named after an algorithm, that one runs as "limber".
 */
final class ClassicSuite {
  private static final int[] SIZES = {128, 256, 512, 1024, 2048, 4096, 8192};
  private static final int[] FROM_1024 = {1024, 2048, 4096, 8192};
  private static final int GCD_FLOOR_BITS = 16_384;
  private static final int MILLION = 1_000_000;

  private ClassicSuite() {}

  static List<Workload<?>> workloads() {
    return List.of(
        Operations.multiply("classic-multiply", Pair::balanced)
            .at(SIZES)
            .by(GMP, p -> Gmp.multiply(p.x(), p.y()))
            .by(TOMMATH, p -> TomMath.multiply(p.x(), p.y())),
        Operations.square("classic-square").at(SIZES).by(TOMMATH, TomMath::square),
        Operations.modInverse("classic-inverse", Pair::coprime)
            .at(SIZES)
            .by(TOMMATH, p -> TomMath.modInverse(p.x(), p.y())),
        Operations.modPow("classic-modPow", Power::fullLength)
            .at(SIZES)
            .by(GMP, p -> Gmp.modPow(p.base(), p.exponent(), p.modulus()))
            .by(TOMMATH, p -> TomMath.modPow(p.base(), p.exponent(), p.modulus())),
        Workload.of("recursive_montgomery", Power::fullLength)
            .at(FROM_1024)
            .by(LIMBER, p -> modPow(Reduction.RECURSIVE_MONTGOMERY, p))
            .by(named(Reduction.MONTGOMERY), p -> modPow(Reduction.MONTGOMERY, p)),
        duel(Gcd.DOUBLE_DIGIT_LEHMER, 1.3, Gcd.LEHMER, GCD_FLOOR_BITS, ClassicSuite::gcd)
            .at(FROM_1024)
            .at(GCD_FLOOR_BITS)
            .by(named(Gcd.GENERALIZED_BINARY), p -> gcd(Gcd.GENERALIZED_BINARY, p)),
        duel(Gcd.LEHMER, 3, Gcd.EUCLID, GCD_FLOOR_BITS, ClassicSuite::gcd).at(GCD_FLOOR_BITS),
        duel(
                Multiplication.KARATSUBA,
                2,
                Multiplication.SCHOOLBOOK,
                MILLION,
                ClassicSuite::multiply)
            .at(MILLION),
        duel(Multiplication.NTT, 1.5, Multiplication.KARATSUBA, MILLION, ClassicSuite::multiply)
            .at(MILLION));
  }

  /** One algorithm, which from this size must be this many times as fast as another. */
  private static <E extends Enum<E>> Workload<Pair> duel(
      E subject, double ratio, E rival, int bits, BiFunction<E, Pair, Call> prepare) {
    return Workload.of(named(subject).name(), Pair::balanced)
        .by(LIMBER, p -> prepare.apply(subject, p))
        .by(named(rival), p -> prepare.apply(rival, p))
        .mustReach(Floor.everywhere(ratio, named(rival)).from(bits));
  }

  private static Contender named(Enum<?> algorithm) {
    return Contender.named(algorithm.name().toLowerCase(Locale.ROOT));
  }

  private static Call modPow(Reduction reduction, Power p) {
    return () -> SLIDING_WINDOW.modPow(p.base(), p.exponent(), p.modulus(), reduction);
  }

  private static Call gcd(Gcd method, Pair p) {
    return () -> method.gcd(p.x(), p.y());
  }

  private static Call multiply(Multiplication method, Pair p) {
    return () -> method.multiply(p.x(), p.y());
  }
}
